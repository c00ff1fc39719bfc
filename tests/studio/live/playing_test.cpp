#include "viewer.hpp"

#include <thread>

namespace ebertan::test {

TEST_CASE_FIXTURE(Viewer, "a breakpoint pauses at the tick in which its state is entered") {
    start_duel();
    run(2000);
    const Happening entry = events(EBT_EVENT_STATE, "Ann").at(1);
    const json breakpoints = {{{"behaviour", "BasicFSM"}, {"state", entry.name}, {"npc", world.find("Ann")}}};
    send({{"do", "breakpoints"}, {"breakpoints", breakpoints}});
    const json paused = play_until_paused();
    CHECK(paused["tick"] == entry.tick);
    CHECK(paused["notice"] == json{{"text", "Ann entered " + entry.name + "."}, {"npc", world.find("Ann")}});
    CHECK(paused["breakpoints"] == breakpoints);
    CHECK(play_until_paused()["tick"] > entry.tick);

    seek(0);
    seek(entry.tick + 1);
    CHECK(frame()["tick"] == entry.tick + 1);
    CHECK(frame()["notice"].is_null());
}

TEST_CASE_FIXTURE(Viewer, "a breakpoint pauses however its state comes to be entered") {
    folder.write("machines/First.xml", R"(<Machine><State name="Wait"><Transition to="Rest" after="1"/></State>
        <Parallel name="Rest"><State name="Legs"/>
          <State name="Arms"><State name="Down"><Transition to="Up" after="1"/></State><State name="Up"/></State>
        </Parallel></Machine>)");
    folder.write("machines/Brief.xml", R"(<Machine><State name="Wait"><Transition to="Gone"/></State>
        <State name="Gone"/></Machine>)");
    folder.write("machines/Still.xml", R"(<Machine><State name="Wait"/></Machine>)");
    start(npc_xml("Ann", {4, 10}, "Adept", "<FSM>First</FSM>") +
          npc_xml("Bob", {30, 30}, "Novice", R"(<FSM>Still</FSM><Respawn seconds="1"/>)") +
          npc_xml("Foe", {40, 30}, "Adept",
                  R"(<FSM>BasicFSM</FSM><Actions>Spells</Actions><Task><Place x="31" z="30"/></Task>)"));
    const ebt_npc ann = world.find("Ann");
    const auto stop_at = [&](const char* behaviour, const char* state, ebt_npc npc) {
        send({{"do", "breakpoints"},
              {"breakpoints", {{{"behaviour", behaviour}, {"state", state}, {"npc", npc}}}}});
    };
    SUBCASE("in a second region") {
        stop_at("First", "Up", 0);
        CHECK(play_until_paused()["notice"]["text"] == "Ann entered Up.");
    }
    SUBCASE("with another machine, which may leave it at once") {
        stop_at("First", "Wait", ann);
        for (const char* machine : {"Still", "Brief"}) {
            const uint32_t tick = frame()["tick"];
            send({{"do", "assign"}, {"npc", ann}, {"machine", machine}});
            const json paused = play_until_paused();
            CHECK(paused["notice"]["text"] == "Ann entered Wait.");
            CHECK(paused["tick"] == tick + 1);
        }
    }
    SUBCASE("by a respawn") {
        stop_at("Still", "Wait", 0);
        REQUIRE(run_until([&] { return !events(EBT_EVENT_DEATH).empty(); }, 3000));
        REQUIRE(run_until([&] { return npc("Bob").alive == 1; }, 100));
        CHECK(play_until_paused()["tick"] == world.info().tick);
    }
}

TEST_CASE_FIXTURE(Viewer, "it pauses when the story ends, and can then go on") {
    folder.write("tale.xml", R"(<Story><GameState><Name>Pilgrimage</Name>
        <Substates><Substate object="shrine">there</Substate></Substates></GameState></Story>)");
    start(R"(<Object name="shrine" x="10" z="2"/><Story>tale</Story>)" +
          npc_xml("Ann", {10, 12}, "Adept", R"(<FSM>BasicFSM</FSM><Task><Place object="shrine"/></Task>)"));
    REQUIRE(run_until([&] { return world.info().finished == 1; }, 600));
    const json paused = play_until_paused();
    CHECK(paused["tick"] == world.info().tick);
    CHECK(paused["story"] == "Pilgrimage");
    CHECK(paused["notice"]["text"] == "The story has ended in Pilgrimage. Ann has won.");
    step(1);
    CHECK(frame()["notice"].is_null());
}

TEST_CASE_FIXTURE(Viewer, "several threads can watch and steer a world that plays") {
    start_duel();
    send({{"do", "speed"}, {"speed", 100}});
    send({{"do", "play"}});
    std::thread watcher([&, ann = world.find("Ann")] {
        for (int count = 0; count < 50; ++count) {
            (void)session->frame(0, ann);
            (void)session->scene();
        }
    });
    while (frame()["tick"] < 200) {
        (void)session->project();
    }
    std::thread scrubber([&] { seek(59); });
    seek(179);
    scrubber.join();
    watcher.join();

    const json last = frame();
    CHECK(last["playing"] == false);
    CHECK((last["tick"] == 59 || last["tick"] == 179));
    run(last["tick"]);
    CHECK(session->hash() == world.hash());
}

TEST_CASE_FIXTURE(Viewer, "a restart begins again, and another scenario opens only if it is sound") {
    start_duel();
    const json first = scene();
    step(20);
    send({{"do", "restart"}});
    CHECK(session->hash() == world.hash());
    CHECK(frame()["lastTick"] == 0);
    CHECK(scene()["groundVersion"] == first["groundVersion"]);

    step(5);
    CHECK_THROWS_WITH(session->open(folder.write("broken.xml", "<Scenario").string()),
                      doctest::Contains("broken.xml:1"));
    CHECK(frame()["tick"] == 5);
    session->open("ice");
    CHECK(frame()["tick"] == 0);
    CHECK(frame()["sceneVersion"] != first["version"]);
    CHECK(scene()["groundVersion"] != first["groundVersion"]);
    CHECK_THROWS(start_with({.path = "no such scenario"}));
}

TEST_CASE_FIXTURE(Viewer, "the size and the seed hold for the first scenario alone") {
    start_with({.path = "crowd", .npc_count = 200, .seed = 9});
    world.load("crowd", {.size = sizeof(ebt_load_options), .has_seed = 1, .seed = 9, .npc_count = 200});
    CHECK(session->hash() == world.hash());
    session->open("ice");
    world.load("ice");
    CHECK(session->hash() == world.hash());
}

TEST_CASE_FIXTURE(Viewer, "a bad control is refused with its cause, and changes nothing") {
    start_duel();
    step(10);
    const uint64_t before = session->hash();
    const std::vector<std::pair<const char*, const char*>> cases{
        {"[1]", "a control must be a JSON object"},
        {"{", "a control must be a JSON object"},
        {"{}", R"(a control lacks "do")"},
        {R"({"do": 3})", R"("do" must be a text)"},
        {R"({"do": "dance"})", R"(unknown control "dance")"},
        {R"({"do": "speed", "speed": 0})", R"("speed" must be a number from 0.015625 to 1024)"},
        {R"({"do": "seek", "tick": -1})", R"("tick" must be a number from 0 to 4294967295)"},
        {R"({"do": "seek", "tick": 1.5})", R"("tick" must be a whole number)"},
        {R"({"do": "seek", "tick": 11})", "there is no tick 11; there are 0 to 10"},
        {R"({"do": "breakpoints", "breakpoints": {}})", R"("breakpoints" must be a list)"},
        {R"({"do": "breakpoints", "breakpoints": [{}]})", R"(a breakpoint lacks "behaviour")"},
        {R"({"do": "breakpoints", "breakpoints": [{"behaviour": "X", "state": "Y", "npc": 0}]})",
         R"(the world has no behaviour "X")"},
        {R"({"do": "breakpoints", "breakpoints": [{"behaviour": "BasicFSM", "state": "Y", "npc": 0}]})",
         R"(BasicFSM has no state "Y")"},
        {R"({"do": "possess", "npc": 999})", "there is no NPC 999"},
        {R"({"do": "walk", "x": 1, "z": 1})", "take over an NPC first"},
        {R"({"do": "cast", "action": "Heal", "target": 0})", "take over an NPC first"},
        {R"({"do": "assign", "npc": 1, "machine": "../elsewhere.lua"})",
         R"("machine" must be a name, and no path)"},
    };
    for (const auto& refused : cases) {
        CHECK_THROWS_WITH(session->control(refused.first), refused.second);
    }
    CHECK(session->hash() == before);
}

} // namespace ebertan::test
