#include "support/puppet.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Saga : PuppetStage {
    Saga() {
        on["*"] = [](Npc npc) { npc.follow_task(Pace::Run); };
    }

    void write_story(const std::string& body) { folder.write("tale.xml", "<Story>\n" + body + "</Story>"); }

    std::string story_refusal(const std::string& body) {
        write_story(body);
        return refusal(shrines + "<Story>tale</Story>");
    }

    [[nodiscard]] std::string told(uint32_t type) const {
        std::string all;
        for (const Happening& event : events(type)) {
            all += event.npc + ":" + event.name + " ";
        }
        return all;
    }

    const std::string shrines =
        R"(<Object name="northShrine" x="10" z="2"/><Object name="southShrine" x="10" z="20"/>)";
    const std::string warden = npc_xml("Warden", {60, 60}, "Novice");
};

std::string state_xml(const std::string& name, const std::string& substates,
                      const std::string& followers = "") {
    return "<GameState><Name>" + name + "</Name><Substates>" + substates + "</Substates><Followers>" +
           followers + "</Followers></GameState>\n";
}

const char* const north = R"(<Substate object="northShrine">north</Substate>)";
const char* const south = R"(<Substate object="southShrine">south</Substate>)";

} // namespace

TEST_CASE_FIXTURE(Saga, "the sample story goes through its substates in order, and ends with a death") {
    load(
        shrines + "<Story>story</Story>" + warden +
        puppet_xml(
            "Ann", {10, 24}, "Adept",
            R"(<Task><Place object="southShrine"/><Place object="northShrine"/><Place x="10" z="21"/></Task>)"));
    CHECK(std::string(world.info().story) == "Shrines");
    run(60);
    CHECK(told(EBT_EVENT_SUBSTATE).empty()); // the south shrine does not count before the north one
    REQUIRE(run_until([&] { return std::string(world.info().story) == "Pass"; }, 600));
    CHECK(told(EBT_EVENT_SUBSTATE) == "Ann:northVisited Ann:bothVisited ");
    CHECK(told(EBT_EVENT_STORY) == ":Shrines Ann:Pass ");
    CHECK(world.info().finished == 0);

    world.set_variable(world.find("Warden"), "hp", 0);
    run(1);
    CHECK(world.info().finished == 1);
    CHECK(told(EBT_EVENT_END) == ":Pass ");
}

TEST_CASE_FIXTURE(Saga, "heroes each get their substates as tasks, and the first to end the story wins") {
    write_story(state_xml("Both", std::string(north) + south, "<Follower>Home</Follower>") +
                state_xml("Home", north));
    load(shrines + R"(<Story heroes="Far; Near">tale</Story>)" + puppet_xml("Far", {60, 2}) +
         puppet_xml("Near", {10, 24}));
    REQUIRE(run_until([&] { return world.info().finished == 1; }, 900));
    CHECK(told(EBT_EVENT_SUBSTATE) == "Near:south Near:north Near:north ");
    CHECK(world.info().winner == world.find("Near"));
    CHECK(std::string(npc("Far").story) == "Both");
    CHECK(world.goals(world.find("Far")).size() == 2);
    CHECK_THROWS_AS((void)world.goals(), Error);
    CHECK(std::string(world.info().story) == "Home");
}

TEST_CASE_FIXTURE(Saga, "the game raises an event, and the substate that it meets chooses the follower") {
    write_story(
        state_xml("Fork", std::string(north) + R"(<Substate object="southShrine" event="use">used</Substate>)",
                  R"(<Follower condition="north">Left</Follower><Follower condition="used">Right</Follower>)") +
        state_xml("Left", south) + state_xml("Right", north));
    load(shrines + "<Story>tale</Story>" + warden);
    CHECK_THROWS_WITH(world.raise("southShrin", "use"),
                      R"(ebt_world_raise: unknown object "southShrin"; did you mean "southShrine"?)");
    world.raise("northShrine", "use");
    run(1);
    CHECK(std::string(world.info().story) == "Fork");
    world.raise("southShrine", "use", world.find("Warden"));
    run(1);
    CHECK(told(EBT_EVENT_STORY) == ":Fork Warden:Right ");
}

TEST_CASE_FIXTURE(Saga, "a task script turns each state into tasks, and its failure is told once") {
    static auto script = defaults<ebt_task_script>();
    static const ebt_task_script* const scripts = &script;
    static auto library = defaults<ebt_library>();
    script.name = "Errands";
    script.enter = [](void* /*data*/, ebt_story_turn* turn) -> ebt_status {
        const ebt_task_place place{sizeof(place), turn->goals->cell};
        const ebt_task task{sizeof(task), 1, &place, sizeof(place)};
        const ebt_npc runner = std::string(turn->state) == "One" ? turn->host->find_npc(turn->host, "Ann") : 0;
        turn->failure = turn->director->give_task(turn->host, runner, &task, EBT_GIVE_INSTEAD);
        return turn->failure == nullptr ? EBT_OK : EBT_FAILED;
    };
    library.id = "errands";
    library.task_scripts = &scripts;
    library.task_script_count = 1;
    world.register_library(&library);
    write_story(state_xml("One", north, "<Follower>Two</Follower>") + state_xml("Two", south));
    load(shrines + "<Story>tale</Story><TaskScript>Errands</TaskScript>" + puppet_xml("Ann", {20, 2}));
    run(200);
    CHECK(std::string(world.info().story) == "Two");
    REQUIRE(events(EBT_EVENT_FAULT).size() == 1);
    CHECK(contains(events(EBT_EVENT_FAULT)[0].text, "the handle 0 is stale"));
}

TEST_CASE_FIXTURE(Saga, "a faulty story is refused at load, with its line") {
    CHECK(
        contains(story_refusal(state_xml("One", north, "<Follower>Twoo</Follower>") + state_xml("Two", south)),
                 R"(tale.xml:2: unknown story state "Twoo"; did you mean "Two"?)"));
    CHECK(contains(story_refusal(state_xml("One", north, R"(<Follower condition="nort">One</Follower>)")),
                   R"(tale.xml:2: unknown substate "nort"; did you mean "north"?)"));
    CHECK(contains(story_refusal(state_xml("One", R"(<Substate object="northShine">north</Substate>)")),
                   R"(tale.xml:2: unknown object "northShine"; did you mean "northShrine"?)"));
    CHECK(contains(story_refusal(state_xml("One", north) + state_xml("Two", south)),
                   R"(tale.xml:3: the story state "Two" cannot be reached)"));
    CHECK(contains(story_refusal(state_xml("One", north) + state_xml("One", south)),
                   "tale.xml:3: there is already"));
    CHECK(contains(story_refusal(state_xml(
                       "One", north, R"(<Follower condition="north">One</Follower><Follower>One</Follower>)")),
                   "one is always taken before the other"));
    CHECK(contains(refusal(shrines + R"(<Story heroes="Wardn">story</Story>)" + warden),
                   R"(scenario.xml:1: unknown NPC "Wardn")"));
    CHECK(contains(refusal(R"(<Object name="far" x="64" z="0"/>)"),
                   "scenario.xml:1: the object at 64,0 is off the map"));
}

TEST_CASE_FIXTURE(Saga, "the story does not depend on how many ticks a frame runs") {
    const std::string slain = R"(<Substate object="Warden" event="kill">slain</Substate>)";
    write_story(state_xml("One", slain, "<Follower>Two</Follower>") + state_xml("Two", slain));
    folder.write("actions/Doom.xml", R"(<Actions><Action name="Doom" damage="1e6" speed="0"/></Actions>)");
    const auto hash_after = [&](const std::function<void()>& three_ticks) {
        load("<Story>tale</Story>" + warden + npc_xml("Ann", {58, 60}, "Adept", "<Actions>Doom</Actions>"));
        world.cast(world.find("Ann"), "Doom", world.find("Warden"));
        three_ticks();
        CHECK(world.info().finished == 1);
        return world.hash();
    };
    CHECK(hash_after([&] { run(3); }) == hash_after([&] { world.advance(0.1); }));
}

TEST_CASE_FIXTURE(Saga, "a hero's name, and that of a story's object, mean who bears them now") {
    const auto replace = [&](const char* name, Cell cell) {
        world.remove(world.find(name));
        world.add({.size = sizeof(ebt_npc_options), .cell = cell, .name = name});
    };
    write_story(
        state_xml("Quest", std::string(north) + R"(<Substate object="Warden" event="kill">slain</Substate>)"));
    load(shrines + R"(<Story heroes="Ann">tale</Story>)" + warden + npc_xml("Ann", {40, 40}, "Adept"));
    run(1);
    replace("Ann", {10, 2});
    replace("Warden", {50, 50});
    const std::string saved = world.save();
    world.load((folder.path() / "scenario.xml").string(),
               {.size = sizeof(ebt_load_options), .save = saved.data(), .save_size = saved.size()});
    run(2);
    CHECK(told(EBT_EVENT_SUBSTATE) == "Ann:north ");

    world.set_variable(world.find("Warden"), "hp", 0);
    run(2);
    CHECK(told(EBT_EVENT_END) == "Ann:Quest ");
}

TEST_CASE_FIXTURE(Saga, "a task's target in XML is who bears the name now, and again after a respawn") {
    const auto add_warden = [&](Cell cell) {
        world.add({.size = sizeof(ebt_npc_options), .cell = cell, .name = "Warden"});
    };
    load(warden + puppet_xml("Ann", {10, 10}, "Adept", R"(<Task target="Warden"/><Respawn seconds="1"/>)"));
    run(1);
    world.remove(world.find("Warden"));
    add_warden({2, 10});
    run(100);
    CHECK(npc("Ann").cell.x == 3);

    world.remove(world.find("Warden"));
    world.set_variable(world.find("Ann"), "hp", 0);
    run(5);
    add_warden({20, 10});
    run(200);
    CHECK(npc("Ann").cell.x == 19);
}
