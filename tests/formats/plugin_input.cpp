// What the host parses on a plugin's behalf: parameters, and XML files of its own.
#include "assembly/parameter_values.hpp"
#include "formats/desk.hpp"
#include "formats/xml/plugin_xml.hpp"

#include <array>

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;

namespace {

constexpr std::array<ebt_parameter, 6> declared{{
    {sizeof(ebt_parameter), EBT_TYPE_NUMBER, "leash", "12", "", 1, 50},
    {sizeof(ebt_parameter), EBT_TYPE_NUMBER, "mood"},
    {sizeof(ebt_parameter), EBT_TYPE_NAME, "greeting"},
    {sizeof(ebt_parameter), EBT_TYPE_PLACE, "post"},
    {sizeof(ebt_parameter), EBT_TYPE_PLACE | EBT_TYPE_LIST, "round", ""},
    {sizeof(ebt_parameter), EBT_TYPE_NPC, "leader"},
}};

struct GuardDesk : Desk {
    ParameterValues values_of(const std::string& attributes) {
        const auto find_npc = [](std::string_view name, const Source& asker) -> ebt_npc {
            return name == "Brann" ? 7 : throw InputError(asker, "no such NPC");
        };
        const auto scenario = read(R"(<Map width="10" depth="20"/>)" +
                                   npc("A", "<FSM>Guard</FSM><Parameters " + attributes + "/>"));
        const Terrain terrain(scenario.map);
        const Space space(terrain, scenario);
        return {declared, *scenario.groups.at(0).behaviour, {&space, find_npc}, diagnostics};
    }
};

} // namespace

TEST_CASE_FIXTURE(GuardDesk, "parameters arrive typed, in the order declared") {
    const auto given =
        values_of(R"(leader="Brann" round="4 16; 9,16;9, 19;" POST="1 2" greeting="Halt; who?" mood="-2,5")");
    REQUIRE(errors().empty());
    const ebt_value* values = given.data();
    CHECK(values[0].as.number == 12);
    CHECK(values[1].as.number == -2.5);
    CHECK(std::string(values[2].as.name) == "Halt; who?");
    CHECK(values[3].as.place == Cell{1, 2});
    CHECK(values[4].type == declared[4].type);
    REQUIRE(values[4].count == 3);
    CHECK(values[4].as.items[1].type == EBT_TYPE_PLACE);
    CHECK(values[4].as.items[1].as.place == Cell{9, 16});
    CHECK(values[4].as.items[2].as.place == Cell{9, 19});
    CHECK(values[5].as.npc == 7);
}

TEST_CASE_FIXTURE(GuardDesk, "a parameter with neither a value nor a fallback has no type") {
    const auto given = values_of("");
    CHECK(given.data()[1].type == EBT_TYPE_NONE);
    CHECK(given.data()[4].type == declared[4].type);
    CHECK(given.data()[4].count == 0);
}

TEST_CASE_FIXTURE(GuardDesk, "every bad parameter is reported at its line") {
    values_of(R"(leesh="3" mood="1" MOOD="2"
        leash="51" post="10 0"
        round="1 2 3 4" leader="Nobody")");
    CHECK(errors() == R"(scenario.xml:1: unknown parameter "leesh"; did you mean "leash"?
scenario.xml:1: the parameter "MOOD" is repeated
scenario.xml:2: leash "51" is out of range: it must be from 1 to 50
scenario.xml:2: post "10 0" is off the map, which is 10 by 20 cells
scenario.xml:3: round "1 2 3 4" is not a place; write "x z", with ";" between the places of a list
scenario.xml:3: no such NPC)");
}

TEST_CASE_FIXTURE(Desk, "a plugin reads its XML as the host does, and what it leaves is reported") {
    const auto path = folder.write("machine.xml", R"(<machine>
        <State name="Go" speed="1,5"> Stand </State><Note/>
        <state NAME="Stop" speed="9" sped="1"/></machine>)");
    PluginXml xml(files, diagnostics);
    const ebt_xml_reader reader = PluginXml::element_functions();
    ebt_xml* root = xml.open(path, "Machine", {});
    ebt_xml* first = reader.child(root, "State", nullptr);
    ebt_xml* second = reader.child(root, "State", first);
    REQUIRE(second != nullptr);
    CHECK(reader.child(root, "State", second) == nullptr);
    CHECK(std::string(reader.text(first, "name")) == "Go");
    CHECK(std::string(reader.text(first, nullptr)) == "Stand");
    CHECK(std::string(reader.text(second, "name")) == "Stop");
    CHECK(reader.text(second, nullptr) == nullptr);
    CHECK(reader.text(second, "colour") == nullptr);
    CHECK(reader.number(first, "speed", 2, 0, 5) == 1.5);
    CHECK(reader.number(first, "weight", 2, 0, 5) == 2);
    CHECK(reader.number(second, "speed", 2, 0, 5) == 2);
    reader.report(first, EBT_LOG_ERROR, "it leads nowhere");
    reader.report(first, EBT_LOG_WARNING, "it is slow");
    xml.report_unread();
    CHECK(diagnostics.warnings().size() == 1);
    CHECK(errors() == R"(machine.xml:2: it leads nowhere
machine.xml:2: unknown element "Note"; the choices are State
machine.xml:3: speed "9" is out of range: it must be from 0 to 5
machine.xml:3: unknown attribute "sped"; did you mean "speed"?)");
}

TEST_CASE_FIXTURE(Desk, "a plugin's misuse of the XML reader is an error, never a crash") {
    const auto path = folder.write("machine.xml", "<Machine><State/></Machine>");
    PluginXml xml(files, diagnostics);
    const ebt_xml_reader reader = PluginXml::element_functions();
    ebt_xml* wrong = xml.open(path, "Story", {});
    CHECK(wrong == nullptr);
    CHECK(reader.child(wrong, "State", nullptr) == nullptr);
    ebt_xml* root = xml.open(path, "Machine", {});
    CHECK(reader.child(root, "State", root) == nullptr);
    CHECK(diagnostics.error_count() == 2);
}
