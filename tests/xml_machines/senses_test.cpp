#include "xml_machines/machine_stage.hpp"

using namespace ebertan::test;

namespace {

// At Ada's second think. At her first she has seen Foe, and has taken a step from (4, 5) towards (9, 6).
bool holds_on_the_way(const std::string& condition) {
    MachineStage stage;
    stage.play(doing("<Call>ff_Approach(1)</Call><Call>ff_RunTo(9, 6)</Call>",
                     "time_in_state > 0 and (" + condition + ")"),
               2, npc_xml("Foe", {7, 9}, "Novice"));
    return stage.state("Ada") == "Done";
}

std::string error_of_sense(const std::string& condition) {
    const std::vector<std::string> errors = MachineStage().errors(doing(saying("no"), condition));
    REQUIRE(errors.size() == 1);
    return errors.front();
}

} // namespace

TEST_CASE("a condition reads each kind of sense, and the intent") {
    for (const char* condition : {"senses.hp = senses.max_hp",
                                  "senses.enemy_distance = ff_EnemyDistance",
                                  "senses.enemies = 1",
                                  "SENSES.Cell.X = 5",
                                  "senses.target_cell.z = 9",
                                  "senses.target_seen",
                                  "senses.target_seen = 1",
                                  "not senses.happened.hit",
                                  "senses.target",
                                  "not senses.hit_by",
                                  "senses.target = senses.nearest_enemy",
                                  "senses.self <> senses.target",
                                  "senses.movement = 'under_way'",
                                  "senses.movement <> 'Idle'",
                                  "not senses.cast",
                                  "senses.casting <> 'Heal'",
                                  "not senses.task",
                                  "senses.maxima.MANA = 600",
                                  "senses.variables.mana = mana",
                                  "senses.time > 0.06 and senses.time < 0.07",
                                  "senses.tick = 2",
                                  "senses.tick_rate = 30",
                                  "intent.move = 'to'",
                                  "intent.pace = 'run'",
                                  "intent.goal.z = 6",
                                  "intent.target = senses.target",
                                  "intent.damage_scale = 1"}) {
        INFO(std::string(condition));
        CHECK(holds_on_the_way(condition));
        CHECK_FALSE(holds_on_the_way("not (" + std::string(condition) + ")"));
    }
}

TEST_CASE_FIXTURE(MachineStage, "a condition tells one action under way from another") {
    play(doing("<Call>ff_Cast('Fireball')</Call>",
               "senses.casting = 'fireball' and senses.casting <> 'Heal' and senses.cast = 'ok'"),
         2, npc_xml("Foe", {7, 9}, "Novice"));
    CHECK(state("Ada") == "Done");
}

TEST_CASE_FIXTURE(MachineStage, "a variable may have the name of a sense") {
    folder.write("characters/Odd.xml", R"(<NPC><Name>Odd</Name><Side>1</Side><Type>Guard</Type>
        <Attributes hp="10"/><Variable name="attackers" max="7"/><Variable name="senses" max="3"/></NPC>)");
    write(doing(saying("no"), "attackers = 7 and senses.attackers = 0 and senses = 3"));
    load(npc_xml("Ada", {4, 5}, "Odd", "<FSM>Test</FSM>"));
    run(1);
    CHECK(state("Ada") == "Done");
}

TEST_CASE("a sense that is misused is told why") {
    CHECK(error_of_sense("senses.atackers > 1") ==
          R"(2: unknown sense "senses.atackers"; did you mean "senses.attackers"?)");
    CHECK(error_of_sense("senses.cell.y > 1") == R"(2: senses.cell is a place, which has no "y")");
    CHECK(error_of_sense("senses.hp") == R"(2: senses.hp must be compared, as in "senses.hp > 0")");
    CHECK(error_of_sense("senses.hp() > 1").ends_with("takes no brackets"));
    CHECK(error_of_sense("senses.hp = 'idle'").starts_with("2: senses.hp is not a name"));
    CHECK(error_of_sense("senses.movement = 'bloked'") ==
          R"(2: unknown movement "bloked"; did you mean "blocked"?)");
    CHECK(error_of_sense("senses.casting = 'Hael'") == R"(2: unknown action "Hael"; did you mean "Heal"?)");
    CHECK(error_of_sense("senses.movement < 'idle'").starts_with("2: senses.movement has no order"));
    CHECK(error_of_sense("senses.movement = 2").starts_with("2: senses.movement cannot be compared"));
    CHECK(error_of_sense("senses.movement = intent.move").starts_with("2: senses.movement cannot be compared"));
    CHECK(error_of_sense("1 = senses.target").starts_with("2: senses.target cannot be compared"));
    CHECK(error_of_sense("senses.maxima > 1").starts_with("2: senses.maxima needs a variable"));
    CHECK(error_of_sense("senses.maxima.manna > 1") == R"(2: unknown variable "manna"; did you mean "mana"?)");
}

TEST_CASE_FIXTURE(MachineStage, "a sense needs no prefix, unless a variable has its name") {
    play(doing(saying("no"), "attackers = 0 and cell.x = 4 and not target_seen"), 1);
    CHECK(state("Ada") == "Done");
    CHECK(warnings().empty());

    folder.write("characters/Odd.xml",
                 R"(<NPC><Name>Odd</Name><Side>1</Side><Type>Guard</Type><Attributes hp="10"/>
        <Variable name="heading" max="900" start="700"/><Variable name="flee" max="9" start="2"/></NPC>)");
    write(doing(saying("no"), "heading = 700 and senses.heading < 360 and flee = 2"));
    load(npc_xml("Otto", {4, 5}, "Odd", "<FSM>Test</FSM>"));
    run(1);
    CHECK(state("Otto") == "Done");
}
