#include "xml_machines/machine_stage.hpp"

using namespace ebertan::test;

namespace {

constexpr const char* declarations =
    R"(<Parameter name="leash" default="12" min="1" max="50"/><Parameter name="post" type="place"/>)"
    R"(<Parameter name="round" type="place" list="true"/><Parameter name="friend" type="npc"/><Variable name="alarms" start="leash / 4"/>)"
    R"(<Variable name="home" start="senses.cell"/><Variable name="word" start="'hi'"/><Variable name="foe" type="npc"/><Variable name="spot" type="point" start="1.5 0 2"/>)";

// What Ada says of it, or why she faults.
std::string value_of(const std::string& expression, const std::string& steps = "") {
    MachineStage stage;
    stage.write(declarations + ("<State name='A'><Enter>" + steps + "<Call><![CDATA[ff_Say('' .. (" +
                                expression + "))]]></Call></Enter></State>"));
    stage.load(MachineStage::ada(R"(<FSM>Test</FSM><Parameters round="1 2; 7 9" friend="Bo"/>)") +
               npc_xml("Bo", {9, 9}, "Adept"));
    stage.run(1);
    const std::vector<Happening> faults = stage.events(EBT_EVENT_FAULT);
    return faults.empty() ? stage.speech() : faults.front().text;
}

std::string first_error(const std::string& contents) {
    const std::vector<std::string> errors = MachineStage().errors(contents);
    return errors.empty() ? "" : errors.front();
}

std::string error_of_step(const std::string& step) {
    return first_error(declarations + ("<State name='A'><Enter>" + step + "</Enter></State>"));
}

} // namespace

TEST_CASE("arithmetic binds as usual") {
    for (const auto& [expression, value] : std::initializer_list<std::pair<const char*, const char*>>{
             {"1 + 2 * mana", "1201"},
             {"(1 + 2) * -mana", "-1800"},
             {"mana - 1 - 2", "597"},
             {"mana / 8 / 2", "37.5"},
             {"-mana % 7", "2"},
             {"1,5 * leash", "18"},
             {"min(mana, 5) + max(1, leash)", "17"},
             {"clamp(mana, 0, leash)", "12"},
             {"floor(-leash / 5) + ceil(leash / 5)", "0"},
             {"sqrt(abs(-leash * 3))", "6"},
             {"if(mana > leash * 2, 'rich', 'poor')", "rich"},
             {"ff_EnemyDead + 1", "2"},
             {"1e5 * leash", "1200000"}}) {
        CAPTURE(expression);
        CHECK(value_of(expression) == value);
    }
}

TEST_CASE("parameters and variables hold places, lists, names and NPCs") {
    for (const auto& [expression, value] : std::initializer_list<std::pair<const char*, const char*>>{
             {"ALARMS", "3"},
             {"home", "4 5"},
             {"home.z", "5"},
             {"spot", "1.5 0 2"},
             {"round[1]", "7 9"},
             {"round[count(round) - 2].z", "2"},
             {"distance(home, round[1])", "5"},
             {"ff_DistanceTo(round[1])", "5"},
             {"ff_DistanceTo(home.x + 3, 9)", "5"},
             {"home = place(4, 2 + alarms)", "true"},
             {"word = 'hi'", "true"},
             {"friend", "Bo"},
             {"foe = nobody and not foe and friend", "true"},
             {"has(post)", "false"},
             {"intent.move", "stand"}}) {
        CAPTURE(expression);
        CHECK(value_of(expression) == value);
    }
}

TEST_CASE("sets run in order with calls, and reach the intent") {
    CHECK(
        value_of(
            "alarms",
            R"(<Set name="alarms" to="alarms + 1"/><Call>ff_Say('is ' .. alarms)</Call><Set name="alarms" to="alarms * 2"/>)") ==
        "is 4 8");
    CHECK(value_of("word .. foe", R"(<Set name="word" to="word .. ' '"/><Set name="foe" to="friend"/>)") ==
          "hi Bo");
    CHECK(value_of("home", R"(<Set name="home" to="spot"/>)") == "1 2");
    CHECK(value_of("intent.pace .. intent.goal",
                   R"(<Call>ff_GoTo(round[0])</Call><Set name="intent.pace" to="'run'"/>)") == "run1 2");
}

TEST_CASE("a value that cannot be had faults the NPC, at its line") {
    CHECK(value_of("post") == R"(Test.xml:2: the parameter "post" is not set)");
    CHECK(value_of("round[2]") == "Test.xml:2: there is no item 2 in a list of 2; the first is 0");
    CHECK(value_of("place(mana / 0, 1)") == "Test.xml:2: there is no place at inf 1");
    CHECK(contains(value_of("1", "<Call>ff_Wander(mana / 0)</Call>"), "must be a finite number"));
    std::string doublings;
    for (int time = 0; time < 7; ++time) {
        doublings += R"(<Set name="word" to="word .. word"/>)";
    }
    CHECK(value_of("1", doublings) == R"(Test.xml:2: "word" holds at most 255 bytes)");
}

TEST_CASE("a value of the wrong type is told at load") {
    CHECK(error_of_step(R"(<Set name="alarms" to="home"/>)") ==
          R"(2: what is assigned to "alarms" must be a number)");
    CHECK(error_of_step(R"(<Set name="alrams" to="1"/>)") ==
          R"(2: unknown variable "alrams"; did you mean "alarms"?)");
    CHECK(error_of_step(R"(<Set name="leash" to="1"/>)") == R"(2: "leash" can only be read)");
    CHECK(error_of_step(R"(<Set name="mana" to="1"/>)").ends_with("which ff_SetVariable sets"));
    CHECK(error_of_step(R"(<Set name="intent.pace" to="'rnu'"/>)").ends_with(R"(did you mean "run"?)"));
    CHECK(error_of_step(R"(<Set name="alarms" to="word + 1"/>)") ==
          R"(2: word, as a part of "+", must be a number)");
    CHECK(error_of_step(R"(<Set name="alarms" to="leash[0]"/>)") == "2: leash is a number, and no list");
    CHECK(error_of_step("<Call>ff_Wander(home)</Call>").ends_with(R"(the argument "cells" must be a number)"));
    CHECK(error_of_step("<Call>WalkTo(home)</Call>").starts_with("2: WalkTo is a lasting action"));
    CHECK(first_error(R"(<Variable name="two words"/><State name="A"/>)")
              .starts_with(R"(2: "two words" cannot be a name)"));
    CHECK(first_error(R"(<Variable name="a"/><Parameter name="A"/><State name="A"/>)") ==
          R"(2: two parameters or variables are named "A")");
    CHECK(first_error(R"(<Variable name="a" type="cell"/><State name="A"/>)")
              .starts_with(R"(2: type "cell" must be one of number,)"));
}

TEST_CASE_FIXTURE(MachineStage, "a point that is given for a place means the cell under it") {
    write(std::string(declarations) + "<State name='A'><Enter><Call>ff_Say('' .. post)</Call></Enter></State>");
    CHECK(contains(refusal(ada(R"(<FSM>Test</FSM><Parameters post="9000 0 2.25"/>)")), "is off the map"));
    load(ada(R"(<FSM>Test</FSM><Parameters post="1.25 7 2.25"/>)"));
    run(1);
    CHECK(speech() == "1 2");
}

TEST_CASE_FIXTURE(MachineStage, "the host checks a parameter's range") {
    write(declarations + talking_state("A"));
    CHECK(contains(refusal(ada(R"(<FSM>Test</FSM><Parameters leash="51"/>)")), "from 1 to 50"));
}
