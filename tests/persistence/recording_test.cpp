#include "persistence/fray.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr size_t end_bytes = 12; // an empty block

// 200 ticks of the fray, recorded from its 50th.
struct Recorded : Stage {
    Recorded() {
        load_fray(*this, 9);
        play(world, 50);
        world.record(path.c_str());
        play(world, 199);
        world.tick();
        world.record(nullptr);
    }

    // The message with which it fails, or nothing.
    std::string replay() {
        std::string failure =
            failure_of(player, "", {.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
        while (failure.empty() && player.info().finished == 0) {
            failure = ebt_world_tick(player.get()) == EBT_OK ? "" : ebt_error_message();
        }
        return failure;
    }

    std::string path = (folder.path() / "fray.recording").string();
    World player;
};

} // namespace

TEST_CASE_FIXTURE(Recorded, "a recording reproduces the run, the game's inputs included") {
    CHECK(replay() == "");
    CHECK(player.info().tick == 250);
    CHECK((player.save() == world.save()));
}

TEST_CASE_FIXTURE(Recorded, "a recording moves with its scenario") {
    const Folder elsewhere;
    std::filesystem::rename(folder.path(), elsewhere.path() / "moved");
    path = (elsewhere.path() / "moved" / "fray.recording").string();
    CHECK(replay() == "");
    CHECK(player.hash() == world.hash());
}

TEST_CASE_FIXTURE(Recorded, "a recording plays on from a save that was made while it played") {
    ebt_load_options options{.size = sizeof(ebt_load_options), .recording_file = path.c_str()};
    player.load(options);
    while (player.info().tick < 137) {
        player.tick();
    }
    std::string save = player.save();
    options.save = save.data();
    options.save_size = save.size();
    player.load(options);
    CHECK(player.info().tick == 137);
    while (player.info().finished == 0) {
        player.tick();
    }
    CHECK((player.save() == world.save()));

    world.tick();
    save = world.save();
    options.save = save.data();
    options.save_size = save.size();
    CHECK(contains(failure_of(player, "", options),
                   "the save is of tick 251, but the recording runs from tick 50 to 250"));
}

TEST_CASE_FIXTURE(Recorded, "a recording takes no orders while it plays") {
    player.load({.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
    CHECK(player.info().tick_limit == 250);
    CHECK(ebt_npc_remove(player.get(), player.find("Beast1")) == EBT_WRONG_PHASE);
}

TEST_CASE_FIXTURE(Recorded, "a recording that is cut short plays up to the cut") {
    const std::string whole = read_file(path);
    folder.write("fray.recording", whole.substr(0, whole.size() - end_bytes - 1));
    CHECK(replay() == "");
    CHECK(player.info().tick == 249);
    folder.write("fray.recording", whole.substr(0, 100));
    CHECK(contains(replay(), "truncated before its first tick"));
}

TEST_CASE("a recording is cut short until a load or its world's destruction ends it") {
    Stage game;
    const std::string path = (game.folder.path() / "recording").string();
    const auto warnings = [&] {
        Stage player;
        player.world.load({.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
        return player.log;
    };
    load_fray(game, 9);
    game.world.record(path.c_str());
    game.world.tick();
    CHECK(warnings() == std::vector{path + ": it is cut short, and ends after tick 1"});
    load_fray(game, 9);
    CHECK(warnings().empty());

    game.world.record(path.c_str());
    CHECK(warnings().size() == 1);
    game.world = World();
    CHECK(warnings().empty());
}

TEST_CASE_FIXTURE(Recorded, "nothing may follow a recording's end") {
    folder.write("fray.recording", read_file(path) + "more");
    CHECK(contains(replay(), "there are bytes after its end"));
}

TEST_CASE_FIXTURE(Recorded, "a replay names the first tick that differs, and the file that has changed") {
    std::string spells = read_file(folder.path() / "actions/Spells.xml");
    folder.write("actions/Spells.xml", spells.replace(spells.find("395"), 3, "396"));
    const std::string failure = replay();
    CHECK(contains(failure, "tick " + std::to_string(player.info().tick) + " differs from the recording"));
    CHECK(contains(failure, "Not as recorded: Spells.xml"));
    bool has_a_hit = false;
    for (const ebt_event& event : player.events()) {
        has_a_hit = has_a_hit || event.type == EBT_EVENT_HIT;
    }
    CHECK(has_a_hit);
}
