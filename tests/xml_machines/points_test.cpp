#include "support/two_floors.hpp"
#include "xml_machines/machine_stage.hpp"

#include <ebertan/plugin.hpp>

using namespace ebertan::test;

namespace {

// Ada is upstairs, in the cell -2, 2.
struct UpstairsStage : MachineStage {
    void begin(const std::string& states, const std::string& others = "") {
        write(states);
        load_two_floors(*this, npc_at("Ada", "-3.5 4 5", "Adept", "<Actions>Spells</Actions><FSM>Test</FSM>") +
                                   others);
    }
};

bool holds_upstairs(const std::string& condition) {
    UpstairsStage stage;
    stage.begin(doing("<Call>ff_Approach(1)</Call><Call>ff_RunTo(2.5, 0, -1)</Call><Call>ff_SetSpeed(3)</Call>",
                      "time_in_state > 0 and (" + condition + ")"),
                npc_at("Foe", "-3.5 0 2", "Novice"));
    stage.run(2);
    return stage.state("Ada") == "Done";
}

void tell_both(ebertan::Npc npc, ebertan::Point point, double number, ebertan::Cell cell) {
    std::string text;
    for (const double each : {double{point.x}, double{point.y}, double{point.z}, number}) {
        text += std::to_string(static_cast<int>(each)) + ' ';
    }
    npc.say((text + std::to_string(cell.x)).c_str());
}

void tell_speed(ebertan::Npc npc, double /*speed*/) {
    npc.say("ours");
}

const ebt_library* functions_of_points() {
    static const std::array functions{ebertan::command<tell_both>("Tell", "", "point", "number", "cell"),
                                      ebertan::command<tell_speed>("ff_SetSpeed", "", "speed")};
    static const ebt_library library = ebertan::with_functions(ebertan::library_of<>("game", "1"), functions);
    return &library;
}

} // namespace

TEST_CASE("a condition reads points, and distances in three dimensions") {
    for (const char* condition :
         {"senses.position.x = -3.5", "senses.position.y = 4", "senses.cell.x = -2",
          "senses.target_position.z = 2", "senses.last_enemy_position.y < senses.position.y",
          "intent.move = 'to_point'", "intent.goal_position.x = 2.5", "intent.speed = 3",
          "ff_DistanceTo(-3.5, 0, 2) = 2.5", "ff_DistanceTo(-5, -2) = 5", "not ff_WasInterrupted",
          "not senses.happened.interrupted"}) {
        INFO(std::string(condition));
        CHECK(holds_upstairs(condition));
        CHECK_FALSE(holds_upstairs("not (" + std::string(condition) + ")"));
    }
}

TEST_CASE_FIXTURE(UpstairsStage, "a machine walks to a point downstairs") {
    begin(doing("<Call>ff_GoTo(2.25, 0, -1.5)</Call>", "ff_Arrived"));
    run_with_routes(*this, 200);
    CHECK(state("Ada") == "Done");
    CHECK(gap_between(*this, "Ada", {2.25F, 0, -1.5F}) < near_enough);
}

TEST_CASE_FIXTURE(UpstairsStage, "a machine walks to a negative cell, on its own floor") {
    begin(doing("<Call>ff_GoTo(-4, -1)</Call>", "ff_Arrived"));
    run_with_routes(*this, 200);
    CHECK(npc("Ada").cell.x == -4);
    CHECK(npc("Ada").cell.z == -1);
    CHECK(npc("Ada").position.y == 4);
}

TEST_CASE_FIXTURE(UpstairsStage, "a machine learns that the game broke off its action") {
    begin(doing("<Call>ff_Cast('Heal')</Call>", "ff_WasInterrupted"));
    run(3);
    CHECK(state("Ada") == "Doing");
    world.interrupt(world.find("Ada"));
    run(1);
    CHECK(state("Ada") == "Done");
}

TEST_CASE_FIXTURE(UpstairsStage, "a game's function gets what it declares, and keeps its name") {
    world.register_library(functions_of_points());
    begin(doing("<Call>Tell(-1, 3, 8, -6, 0)</Call><Call>Tell(1, 2, 3, 8, -6, 0, "
                "0)</Call><Call>ff_SetSpeed(1)</Call>"));
    run(1);
    CHECK(speech() == "-1 4 7 8 -6 1 2 3 8 -3 ours");
}

TEST_CASE_FIXTURE(UpstairsStage, "variables may be called position and speed") {
    folder.write("characters/Odd.xml", R"(<NPC><Name>Odd</Name><Side>1</Side><Type>Guard</Type>
        <Attributes hp="10"/><Variable name="position" max="7"/><Variable name="speed" max="3"/></NPC>)");
    write(doing(saying("no"), "position = 7 and speed = 3 and senses.position.y = 4 and intent.speed = 0"));
    load_two_floors(*this, npc_at("Ada", "0 4 0", "Odd", "<FSM>Test</FSM>"));
    run(1);
    CHECK(state("Ada") == "Done");
}
