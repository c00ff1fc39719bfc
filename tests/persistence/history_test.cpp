#include "support/puppet.hpp"

#include <random>
#include <regex>

#include <doctest/doctest.h>

namespace ebertan::test {
namespace {

// Ann and Bob fight. Pip is the game's own, and walks where no replay could guess.
struct Remembering : PuppetStage {
    Remembering() {
        on["Pip"] = [this](Npc npc) {
            ++thinks;
            npc.go_to({static_cast<int32_t>(chance() % 20), 50});
        };
        const std::string fighter = R"(<FSM>BasicFSM</FSM><Actions>Spells</Actions><Respawn seconds="1"/>)";
        load(npc_xml("Ann", {4, 10}, "Adept", fighter) + npc_xml("Bob", {12, 12}, "Novice", fighter) +
             puppet_xml("Pip", {10, 50}));
    }

    void keep(uint64_t most_bytes = 0) {
        world.keep_history(
            history,
            {.size = sizeof(ebt_history_options), .seconds_between_saves = 1, .most_bytes = most_bytes});
        hashes[world.info().tick] = world.hash();
    }

    void play(uint32_t ticks) {
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            if (chance() % 20 == 0) {
                world.set_variable(world.find("Ann"), "mana", static_cast<float>(chance() % 500));
            }
            world.tick();
            hashes[world.info().tick] = world.hash();
        }
    }

    [[nodiscard]] World past_at(uint32_t tick) const {
        World past({.size = sizeof(ebt_world_options), .like = history.get()});
        past.load(
            ebt_load_options{.size = sizeof(ebt_load_options), .history = history.get(), .history_tick = tick});
        while (past.info().tick < tick) {
            past.tick();
        }
        return past;
    }

    void check_the_past() {
        const int thought = thinks;
        const ebt_history_info kept = history.info();
        REQUIRE(kept.last_tick == world.info().tick);
        World past = past_at(kept.first_tick);
        while (past.info().finished == 0) {
            past.tick();
            REQUIRE(past.hash() == hashes.at(past.info().tick));
        }
        CHECK(past.info().tick == kept.last_tick);
        for (int count = 0; count < 4; ++count) {
            const auto tick =
                static_cast<uint32_t>(kept.first_tick + chance() % (kept.last_tick - kept.first_tick + 1));
            CHECK(past_at(tick).hash() == hashes.at(tick));
        }
        CHECK(thinks == thought);
    }

    void weaken_the_spells() {
        const std::string spells = read_file(folder.path() / "actions/Spells.xml");
        folder.write("actions/Spells.xml",
                     std::regex_replace(spells, std::regex(R"(damage="\d+")"), R"(damage="1")"));
        REQUIRE(read_file(folder.path() / "actions/Spells.xml") != spells);
    }

    History history;
    std::map<uint32_t, uint64_t> hashes;
    std::mt19937 chance{5}; // NOLINT(bugprone-random-generator-seed)
    int thinks = 0;
};

} // namespace

TEST_CASE_FIXTURE(Remembering, "another world plays a history without the game's code, as far as it has got") {
    play(7);
    keep();
    play(100);
    CHECK(history.info().first_tick == 7);
    CHECK(history.info(65).save_tick == 60);
    check_the_past();

    World past = past_at(107);
    CHECK_THROWS_WITH(past.tick(), doctest::Contains("end of the history"));
    CHECK_THROWS_WITH(past.suspend(past.find("Ann")), doctest::Contains("playing a recording"));
    play(1);
    past.tick();
    CHECK(past.hash() == world.hash());
    CHECK_THROWS_WITH((void)past_at(6), doctest::Contains("it has no tick 6; its ticks are 7 to 108"));
}

TEST_CASE_FIXTURE(Remembering, "the past keeps the files that it had, whether or not an edit is reloaded") {
    keep();
    play(100);
    const std::string path = (folder.path() / "actions/Spells.xml").string();
    const std::string first = world.read_text(path);
    weaken_the_spells();
    CHECK(world.text_in_use(path) == first);
    check_the_past();

    REQUIRE(world.reload());
    play(200);
    CHECK(world.text_in_use(path) == world.read_text(path));
    std::filesystem::remove_all(folder.path() / "actions");
    std::filesystem::remove(folder.path() / "scenario.xml");
    check_the_past();
    CHECK(past_at(100).text_in_use(path) == first);

    CHECK(world.info().reload_refusal == nullptr);
    CHECK_FALSE(world.reload());
    CHECK(contains(world.info().reload_refusal, "scenario.xml"));
}

TEST_CASE_FIXTURE(Remembering, "a history keeps to its budget, and its saves are densest near the present") {
    const uint64_t budget = 40 * world.save().size();
    keep(budget);
    play(10);
    while (history.info().first_tick == 0) {
        play(1);
        REQUIRE(history.info().bytes <= budget);
    }
    play(50);
    const ebt_history_info kept = history.info();
    CHECK(kept.last_tick - kept.save_tick < 30);
    check_the_past();
}

TEST_CASE_FIXTURE(Remembering, "a restore takes back what it undoes, and a load starts the history anew") {
    const Snapshot older = world.snapshot();
    play(5);
    keep();
    for (int frame = 0; frame < 40; ++frame) {
        const Snapshot confirmed = world.snapshot();
        play(4);
        world.restore(confirmed);
        play(2);
    }
    const uint32_t run = history.info().run;
    CHECK(history.info().first_tick == 5);
    check_the_past();

    const Snapshot fork = world.snapshot();
    play(3);
    const World past = past_at(world.info().tick);
    world.restore(fork);
    play(9);
    CHECK(past.info().finished == 1);

    world.restore(older);
    hashes[0] = world.hash();
    play(40);
    CHECK(history.info().run == run + 1);
    check_the_past();

    world.load("ice");
    CHECK(history.info().run == run + 2);
    CHECK(past_at(0).hash() == world.hash());
}

TEST_CASE_FIXTURE(Remembering,
                  "a world records a file and keeps a history at once, and keeps one while it replays") {
    const std::string file = (folder.path() / "game.rec").string();
    keep();
    world.record(file.c_str());
    play(100);
    world.record(nullptr);
    check_the_past();

    history = {};
    world = World();
    world.load(ebt_load_options{.size = sizeof(ebt_load_options), .recording_file = file.c_str()});
    keep();
    run(100);
    check_the_past();
}

TEST_CASE_FIXTURE(Remembering, "a world in the past takes the history over, and reads the disk again") {
    on["Pip"] = [](Npc npc) { npc.go_to({40, 50}); };
    keep();
    CHECK_THROWS_WITH(keep(), doctest::Contains("already keeps a history"));
    play(100);
    weaken_the_spells();
    World stranger;
    stranger.load("ice");
    CHECK_THROWS_WITH(stranger.keep_history(history), doctest::Contains("is not playing this history"));

    CHECK_THROWS_WITH(past_at(40).keep_history(history), doctest::Contains("lacks a library"));

    PuppetStage other;
    other.on = on;
    other.world.load(
        ebt_load_options{.size = sizeof(ebt_load_options), .history = history.get(), .history_tick = 40});
    other.run(10);
    World earlier = std::exchange(world, std::move(other.world));
    keep();
    earlier.tick();
    CHECK(history.info().last_tick == 40);
    CHECK(world.reload());
    play(100);
    check_the_past();
    world = std::move(earlier); // the other's library ends with it
}

TEST_CASE_FIXTURE(Remembering,
                  "a world that spares itself gives its history up only if the game answers a lot") {
    keep();
    world.spare_history(true);
    play(400);
    CHECK(history.info().last_tick == 400);
    CHECK(history.info().save_tick == 360);

    on["*"] = on["Pip"];
    const ebt_behaviour_options puppet{.size = sizeof(puppet), .name = "Puppet"};
    for (int32_t x = 0; x < 60; ++x) {
        world.add({.size = sizeof(ebt_npc_options), .cell = {x, 60}, .behaviour = &puppet});
    }
    play(100);
    CHECK(history.info().is_empty == 1);
    world.spare_history(false);
    hashes[500] = world.hash();
    play(100);
    CHECK(history.info().first_tick == 500);
    check_the_past();
}

TEST_CASE("the game's bodies reach both a history and a file") {
    const Folder folder;
    const std::string file = (folder.path() / "game.rec").string();
    World world;
    world.load("crowd", {.size = sizeof(ebt_load_options), .npc_count = 200, .game_moves = 1});
    History history;
    world.keep_history(history);
    world.record(file.c_str());
    for (int tick = 0; tick < 40; ++tick) {
        std::vector<ebt_body> bodies;
        for (const ebt_steering& wish : world.steering()) {
            const ebt_point at = world.npc(wish.npc).position;
            bodies.push_back({sizeof(ebt_body),
                              wish.npc,
                              {at.x + wish.velocity.x / 30, at.y, at.z + wish.velocity.z / 30},
                              wish.heading});
        }
        world.report_bodies(bodies);
        world.tick();
    }
    world.record(nullptr);
    for (const ebt_load_options& source :
         {ebt_load_options{.size = sizeof(ebt_load_options), .recording_file = file.c_str()},
          ebt_load_options{.size = sizeof(ebt_load_options), .history = history.get()}}) {
        World past;
        past.load(source);
        while (past.info().finished == 0) {
            past.tick();
        }
        CHECK(past.hash() == world.hash());
    }
}

TEST_CASE("a history can be kept before a load, and tells of each call that has run a tick") {
    World world;
    History history;
    int calls = 0;
    world.keep_history(history, {.size = sizeof(ebt_history_options),
                                 .ticked = [](void* count) { ++*static_cast<int*>(count); },
                                 .ticked_data = &calls});
    CHECK(history.info().is_empty == 1);
    world.load("ice");
    world.tick();
    CHECK(world.advance(0.001) == 0);
    CHECK(world.advance(0.1) == 3);
    CHECK(calls == 2);
    CHECK(history.info().last_tick == 4);
    history = {};
    world.tick();
    CHECK(calls == 2);
}

} // namespace ebertan::test
