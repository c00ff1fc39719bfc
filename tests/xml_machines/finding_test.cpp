#include "xml_machines/machine_stage.hpp"

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(MachineStage, "a machine is found as an FSM, or as a script of its engine") {
    write(doing(saying("here")));
    folder.write("scripts/Test/State.lua", "");
    for (const char* mind :
         {"<FSM>Test</FSM>", "<FSM>test.xml</FSM>", R"(<Script engine="machine">Test</Script>)",
          R"(<Script engine="machine">Test.xml</Script>)", "<Script>machines/Test.xml</Script>"}) {
        CAPTURE(mind);
        load(ada(mind));
        run(1);
        CHECK(speech() == "here");
    }
}

TEST_CASE_FIXTURE(MachineStage, "a swap, and a game, can name a machine") {
    const std::string path = write(doing(saying("here"))).string();
    folder.write("scripts/Test/State.lua", "");
    for (const char* name : {"Test", "Test.xml", "machine:Test", path.c_str()}) {
        CAPTURE(name);
        load(ada("<FSM>GuardFSM</FSM>"));
        const ebt_behaviour_options behaviour{.size = sizeof(behaviour), .name = name};
        world.set_behaviour(world.find("Ada"), &behaviour);
        run(1);
        CHECK(speech() == "here");

        const ebt_swap swap{sizeof(swap), "GuardFSM", name};
        world.load(
            (folder.path() / "scenario.xml").string(),
            {.size = sizeof(ebt_load_options), .swap_count = 1, .swaps = &swap, .swap_stride = sizeof(swap)});
        run(1);
        CHECK(state("Ada") == "Doing");
    }
}

TEST_CASE_FIXTURE(MachineStage, "a library hides a machine, and a scenario's machine hides a shipped one") {
    const std::string text = read_file(write(doing(saying("mine"))));
    folder.write("machines/GuardFSM.xml", text);
    folder.write("machines/Patrol.xml", text);
    load(ada("<FSM>GuardFSM</FSM>") + npc_xml("Bo", {9, 9}, "Adept", "<FSM>Patrol</FSM>"));
    run(1);
    CHECK(speech().empty());
    CHECK(speech("Bo") == "mine");
}

TEST_CASE_FIXTURE(MachineStage, "a misspelt FSM may mean a machine, but never a behaviour's settings") {
    folder.write("machines/AbsentFSM.xml", R"(<AbsentFSM leash="3"/>)");
    CHECK(contains(refusal(ada("<FSM>Patorl</FSM>")), R"(unknown FSM "Patorl"; did you mean "Patrol"?)"));
    CHECK(contains(refusal(ada("<FSM>AbsentFSM</FSM>")), R"(unknown FSM "AbsentFSM")"));
    CHECK_FALSE(contains(refusal(ada("<FSM>AbsentFMS</FSM>")), "AbsentFSM"));
}

TEST_CASE_FIXTURE(MachineStage, "a machine that is no well-formed machine is told so at its own line") {
    folder.write("machines/Test.xml", "\n<Machin/>");
    CHECK(contains(refusal(ada()), "Test.xml:2: the root element must be <Machine>"));
    folder.write("machines/Test.xml", "<Machine>\n<State name=A/></Machine>");
    CHECK(contains(refusal(ada()), "Test.xml:2: "));
}
