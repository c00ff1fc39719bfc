// A recording replays without the game that made it.
#include "persistence/workshop.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Recording : Workshop {
    // To its end, from its start or from a save.
    [[nodiscard]] World replayed(const std::string& save = "") const {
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

TEST_CASE_FIXTURE(Recording, "a recording holds a file that is edited at its end, or before its start") {
    folder.write("scripts/talk.lua", script_saying("one"));
    load(npc_xml("Ann", {1, 1}, "Guard", "<Script>talk.lua</Script>"));
    world.record(path.c_str());
    run(3);
    uint64_t hash = world.hash();
    SUBCASE("a reload that no tick follows") {
        rewrite("scripts/talk.lua", script_saying("two"));
        CHECK(world.reload());
    }
    SUBCASE("an edit that has yet to settle") {
        rewrite("scripts/talk.lua", script_saying("two"));
        CHECK_FALSE(world.reload(1000));
    }
    SUBCASE("an edit that is refused") {
        rewrite("scripts/talk.lua", "oops(");
        CHECK(failure_of_reload() != "");
        SUBCASE("during the recording") {}
        SUBCASE("before it") {
            world.record(nullptr);
            world.record(path.c_str());
        }
        run(3);
        hash = world.hash();
    }
    SUBCASE("a new file that is refused") {
        rewrite("characters/guard.xml", "<broken");
        CHECK(failure_of_reload() != "");
        hash = world.hash();
    }
    world.record(nullptr);
    CHECK(replayed().hash() == hash);
}

TEST_CASE_FIXTURE(Recording, "an edit is reloaded though play has read the file again, and so it is replayed") {
    folder.write("scripts/words.lua", "return { word = 'old' }");
    for (const char* script : {"scripts/first.lua", "scripts/second.lua"}) {
        folder.write(script, "local words = require('words')\nfunction think() say(words.word) end");
    }
    load(npc_xml("Ann", {1, 1}, "Adept", "<Script>first.lua</Script>"));
    world.record(path.c_str());
    run(1);
    edit("scripts/words.lua", "old", "new");
    const ebt_behaviour_options second{.size = sizeof(second), .name = "second.lua"};
    world.add({.size = sizeof(ebt_npc_options), .cell = {5, 5}, .behaviour = &second});
    run(1);
    REQUIRE(world.reload());
    world.tick();
    std::vector<std::string> said;
    for (const ebt_event& event : world.events()) {
        if (event.type == EBT_EVENT_SAY) {
            said.emplace_back(event.text);
        }
    }
    CHECK(said == std::vector<std::string>{"new", "new"});
    CHECK_FALSE(world.reload());
    world.record(nullptr);
    CHECK(replayed().hash() == world.hash());
}

TEST_CASE_FIXTURE(Recording, "a file that is written again as it was remakes nothing") {
    folder.write("scripts/talk.lua", script_saying("one"));
    load(npc_xml("Ann", {1, 1}, "Adept", "<Script>talk.lua</Script>"));
    world.record(path.c_str());
    run(3);
    edit("scripts/talk.lua", "one", "one");
    edit("scenario.xml", "Ann", "Ann");
    CHECK(failure_of_reload() == "");
    CHECK(world.costs().at(0).thinks == 4);
    CHECK_FALSE(world.reload());
    world.record(nullptr);
    CHECK(replayed().hash() == world.hash());
}

TEST_CASE_FIXTURE(Recording, "a recording holds the mods that come and go") {
    folder.write("plugins/early/scripts/talk.lua", script_saying("early"));
    folder.write("plugins/last/scripts/talk.lua", script_saying("last"));
    load(npc_xml("Ann", {1, 1}, "Adept", "<Script>talk.lua</Script>"));
    world.record(path.c_str());
    run(3);
    std::filesystem::remove_all(folder.path() / "plugins/early");
    CHECK(failure_of_reload() == "");
    CHECK(events(EBT_EVENT_SAY).back().text.starts_with("last"));
    folder.write("plugins/added/scripts/talk.lua", script_saying("added"));
    CHECK(failure_of_reload() == "");
    CHECK(events(EBT_EVENT_SAY).back().text.starts_with("added"));
    folder.write("plugins/a_broken_one/scripts/talk.lua", "oops(");
    CHECK(failure_of_reload() != "");
    world.record(nullptr);
    CHECK(replayed().hash() == world.hash());
}
#endif

TEST_CASE_FIXTURE(Recording, "poses and goals outlive a replayed reload") {
    load_fray(*this, 4);
    world.record(path.c_str());
    run(1);
    edit("movers/Hiker.xml", "3", "4");
    CHECK(failure_of_reload() == "");
    world.record(nullptr);
    World player;
    player.load({.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
    player.tick();

    const ebt_pose* poses = nullptr;
    const ebt_goal* goals = nullptr;
    uint32_t count = 0;
    uint32_t stride = 0;
    REQUIRE(ebt_world_poses(player.get(), &poses, &count, &stride) == EBT_OK);
    REQUIRE(ebt_world_goals(player.get(), player.find("Rival1"), &goals, &count, &stride) == EBT_OK);
    REQUIRE(count > 0);
    const std::string name = goals->name;
    const std::string object = goals->object;
    player.tick();
    CHECK(poses->npc == player.find("Warden"));
    CHECK(goals->name == name);
    CHECK(goals->object == object);
}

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
