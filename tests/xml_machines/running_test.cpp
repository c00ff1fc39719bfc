#include "xml_machines/machine_stage.hpp"

using namespace ebertan::test;

TEST_CASE_FIXTURE(MachineStage, "a think enters the first state, and then either switches or executes") {
    play(talking_state("A", transition("B", "time_in_state > 0")) + talking_state("B"), 3);
    CHECK(speech() == "+A A -A +B B");
    CHECK(state("Ada") == "B");
}

TEST_CASE_FIXTURE(MachineStage, "the first transition that holds is taken, and only one in a think") {
    play(talking_state("A", transition("B", "false") + transition("C", "hp > 0") + transition("D", "hp > 0")) +
             talking_state("B") + talking_state("C", transition("D")) + talking_state("D"),
         1);
    CHECK(speech() == "+A -A +C");
}

TEST_CASE_FIXTURE(MachineStage, "a transition to its own state leaves it, enters it, and restarts its time") {
    play(talking_state("A", transition("B", "false") + transition("A", "time_in_state > 0.04")) +
             talking_state("B"),
         5);
    CHECK(speech() == "+A A A -A +A A -A +A");
}

TEST_CASE_FIXTURE(MachineStage, "an NPC starts where its own XML says, or else where the machine does") {
    write(talking_state("A", transition("B")) + talking_state("B", transition("C")) +
              talking_state("C", transition("A")),
          R"(start="B")");
    load(ada() + npc_xml("Bo", {9, 9}, "Adept", R"(<FSM start="C">Test</FSM>)"));
    run(3);
    CHECK(speech() == "+B -B +C -C +A -A +B");
    CHECK(speech("Bo") == "+C -C +A -A +B -B +C");
}

TEST_CASE_FIXTURE(MachineStage, "checkEvery spaces out the transitions, and the state executes between them") {
    write(talking_state("A", transition("B")) + talking_state("B", transition("A")));
    load(ada(R"(<FSM>Test</FSM><Parameters checkEvery="3"/>)"));
    run(5);
    CHECK(speech() == "+A -A +B B B -B +A A");
}

TEST_CASE_FIXTURE(MachineStage, "between two checks, a machine still hears a noise, and knows where it was") {
    write(
        R"(<State name="Wait"><Enter><Call>ff_Stand</Call></Enter><Transition to="Look" when="ff_HeardNoise"/></State>
             <State name="Look"><Enter><Call>ff_GoToNoise</Call></Enter></State>)");
    for (uint32_t ticks = 1; ticks <= 5; ++ticks) {
        load(ada(R"(<FSM>Test</FSM><Parameters checkEvery="5"/>)"));
        run(ticks);
        world.stimulate({sizeof(ebt_stimulus), 0, "pebble", {6, 5}, 9});
        run(60);
        CHECK(npc("Ada").cell.x == 6);
    }
}

TEST_CASE_FIXTURE(MachineStage, "between two checks, a machine still feels a hit") {
    write(doing("<Call>ff_Stand</Call>", "ff_WasHit"));
    folder.write("actions/Jab.xml",
                 R"(<Actions><Action name="Jab" damage="1" speed="0" success="1"/></Actions>)");
    load(ada(R"(<FSM>Test</FSM><Parameters checkEvery="50"/>)") +
         npc_xml("Bob", {5, 5}, "Novice", "<Actions>Jab</Actions>"));
    run(3);
    REQUIRE(world.cast(world.find("Bob"), "Jab") == EBT_CAST_OK);
    run(3);
    CHECK(state("Ada") == "Done");
}

TEST_CASE_FIXTURE(MachineStage, "between two checks, a machine still learns the answer to a cast") {
    write(R"xml(<State name="Try"><Enter><Call>ff_Cast("FireDrop")</Call></Enter>
                  <Transition to="Done" when="senses.cast = 'no_target'"/></State><State name="Done"><Enter><Call>ff_Stand</Call></Enter></State>)xml");
    load(ada(R"(<FSM>Test</FSM><Parameters checkEvery="50"/>)"));
    run(3);
    CHECK(state("Ada") == "Done");
}

TEST_CASE_FIXTURE(MachineStage, "a machine counts more enemies than it lists") {
    play(
        doing("<Call>ff_Stand</Call>", "senses.enemies = 20 and ff_CountEnemies = 20 and senses.attackers = 0"),
        1,
        R"(<Spawn count="20"><Name>Foe</Name><Character>Novice</Character><Area x="5" z="5" width="6" depth="6"/></Spawn>)");
    CHECK(state("Ada") == "Done");
}

TEST_CASE_FIXTURE(MachineStage, "a state's event names its animation") {
    play(talking_state("A", transition("B")) + R"(<State name="B" animation="bow"><Enter>)" + saying("") +
             "</Enter></State>",
         1);
    CHECK(events(EBT_EVENT_STATE).back().animation == "bow");
}

TEST_CASE_FIXTURE(MachineStage, "an NPC that respawns enters the first state afresh") {
    write(talking_state("A", transition("B")) + talking_state("B"));
    load(ada(R"(<FSM>Test</FSM><Respawn seconds="0.1"/>)"));
    run(1);
    world.set_variable(world.find("Ada"), "hp", 0);
    run(10);
    CHECK(contains(speech().substr(1), "+A -A +B B"));
}

TEST_CASE_FIXTURE(MachineStage, "a call that fails stops its own NPC there, and no other") {
    write("<State name=\"A\"><Execute>" + saying("well") + "</Execute>" + transition("B", "mana = 300") +
          "</State><State name=\"B\"><Enter>" + saying("before") + "<Call>ff_Cast('Firebal')</Call>" +
          saying("after") + "</Enter></State>");
    load(npc_xml("Bo", {40, 40}, "Novice", "<FSM>Test</FSM>") + ada());
    run(2);
    CHECK(speech("Bo") == "before");
    REQUIRE(events(EBT_EVENT_FAULT).size() == 1);
    CHECK(contains(npc("Bo").fault, R"(unknown action "Firebal"; did you mean "Fireball"?)"));
    CHECK(speech() == "well well");
}

TEST_CASE_FIXTURE(MachineStage, "variables and actions may be in any letter case, in any script") {
    folder.write("characters/Own.xml", "<NPC><Attributes hp='1'/><Variable name='siła' max='3'/></NPC>");
    folder.write("actions/Own.xml", "<Actions><Action name='Удар'/></Actions>");
    write(doing(saying("no"), "SIŁA = 3 and ff_CanCast('удар')"));
    load(npc_xml("Ada", {4, 5}, "Own", "<Actions>Own</Actions><FSM>Test</FSM>"));
    run(1);
    CHECK(warnings() == "");
    CHECK(state("Ada") == "Done");
}

TEST_CASE_FIXTURE(MachineStage,
                  "a variable that no character has faults its reader, unless one has joined with it") {
    play(doing(saying("no"), "courage = 0"), 1);
    CHECK(contains(npc("Ada").fault, R"(unknown variable "courage")"));

    folder.write("characters/Cub.xml", "<NPC><Attributes hp='1'/><Variable name='Courage' max='3'/></NPC>");
    load(ada());
    auto cub = ebertan::defaults<ebt_npc_options>();
    cub.name = "Cub";
    cub.character = "Cub";
    world.add(cub);
    run(1);
    CHECK(state("Ada") == "Done");
}

TEST_CASE("the shipped patrol machines act exactly as the native one") {
    const auto hash_with = [](const std::string& behaviour) {
        Stage stage;
        stage.load(patrollers("<FSM>" + behaviour + "</FSM>", 70));
        stage.run(400);
        CHECK(stage.log.empty());
        CHECK_FALSE(stage.events(EBT_EVENT_DEATH).empty());
        return stage.world.hash();
    };
    const uint64_t native = hash_with("PatrolFSM");
    CHECK(hash_with("Patrol") == native);
    CHECK(hash_with("CallingPatrol") == native);
}
