// A recording replays without the game that made it.
#include "persistence/workshop.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Recording : Workshop {
    // To its end, from its start or from a save.
    World replayed(const std::string& save = "") const {
        World player;
        player.load({.size = sizeof(ebt_load_options),
                     .save = save.empty() ? nullptr : save.data(),
                     .save_size = save.size(),
                     .recording_file = path.c_str()});
        while (player.info().finished == 0) {
            player.tick();
        }
        return player;
    }

    std::string path = (folder.path() / "run.recording").string();
};

} // namespace

TEST_CASE_FIXTURE(Recording,
                  "a recording holds the game's own ground, and the files that it supplies, early or late") {
    std::vector<float> obstacles(400);
    std::fill_n(obstacles.begin() + 200, 18, 2.0F);
    const ebt_ground_source ground{
        .size = sizeof(ground), .width = 20, .depth = 20, .obstacles = obstacles.data()};
    world.supply("pack/level.xml", "<Scenario>" +
                                       npc_xml("Ann", {1, 1}, "Hero",
                                               R"(<FSM>GuardFSM</FSM><Task><Place x="1" z="18"/></Task>)") +
                                       "</Scenario>");
    world.supply("pack/characters/Hero.xml", R"(<NPC><Attributes hp="50"/></NPC>)");
    world.load("pack/level.xml", {.size = sizeof(ebt_load_options), .ground = &ground});
    world.record(path.c_str());
    run(50);
    world.supply("pack/characters/Late.xml", R"(<NPC><Attributes hp="60"/></NPC>)");
    world.add({.size = sizeof(ebt_npc_options), .cell = {5, 5}, .character = "Late"});
    run(50);
    world.supply("pack/characters/Hero.xml", R"(<NPC><Attributes hp="70"/></NPC>)");
    CHECK(failure_of_reload() == "");
    run(50);
    world.record(nullptr);
    CHECK(replayed().hash() == world.hash());
}

TEST_CASE_FIXTURE(Recording,
                  "a recording holds each edition of a file that is reloaded, wherever it is moved to") {
    const std::string ann = npc_xml("Ann", {1, 1}, "Guard", "<FSM>GuardFSM</FSM>");
    load(ann);
    world.record(path.c_str());
    run(10);
    edit("scenario.xml", ann,
         ann + npc_xml("Bob", {5, 1}, "Novice", "<FSM>BeastFSM</FSM><Actions>Spells</Actions>"));
    CHECK(failure_of_reload() == "");
    run(40);
    const std::string halfway = world.save();
    run(5);
    folder.write("characters/guard.xml", R"(<NPC><Attributes hp="77"/></NPC>)");
    edit("actions/Spells.xml", "395", "3");
    CHECK(failure_of_reload() == "");
    run(40);
    edit("actions/Spells.xml", "<", "broken <");
    CHECK(failure_of_reload() != "");
    run(40);
    world.record(nullptr);

    const Folder elsewhere;
    std::filesystem::rename(folder.path(), elsewhere.path() / "moved");
    path = (elsewhere.path() / "moved/run.recording").string();
    CHECK(replayed().hash() == world.hash());
    CHECK(replayed(halfway).hash() == world.hash());
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(Recording, "a recording holds the reloads of a script") {
    folder.write("scripts/talk.lua", script_saying("one"));
    load(npc_xml("Ann", {1, 1}, "Adept", "<Script>talk.lua</Script>"));
    world.record(path.c_str());
    for (const char* word : {"two", "three"}) {
        run(3);
        rewrite("scripts/talk.lua", script_saying(word));
        CHECK(failure_of_reload() == "");
    }
    world.record(nullptr);
    CHECK(replayed().hash() == world.hash());
}
#endif

TEST_CASE_FIXTURE(Recording, "a recording plays the run that stands after its restores") {
    load_fray(*this, 4);
    const Snapshot before_recording = world.snapshot();
    play(world, 5);
    world.record(path.c_str());
    play(world, 5);
    world.restore(before_recording);
    play(world, 20);
    const Snapshot fork = world.snapshot();
    world.remove(world.find("Warden"));
    play(world, 20);
    world.set_variable(world.find("Rival1"), "mana", 3);
    const Snapshot branch = world.snapshot();
    world.restore(fork);
    play(world, 45);
    world.restore(branch);
    play(world, 19);
    world.tick();
    world.record(nullptr);
    const World player = replayed();
    CHECK(player.info().tick == 60);
    CHECK(player.hash() == world.hash());
}

TEST_CASE_FIXTURE(Recording, "a replay goes back to a snapshot, and plays on from there") {
    load_fray(*this, 4);
    world.record(path.c_str());
    play(world, 59);
    world.tick();
    world.record(nullptr);
    World player;
    player.load({.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
    player.tick();
    const Snapshot snapshot = player.snapshot();
    for (int time = 0; time < 2; ++time) {
        player.restore(snapshot);
        while (player.info().finished == 0) {
            player.tick();
        }
        CHECK(player.hash() == world.hash());
    }
}
