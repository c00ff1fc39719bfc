// What is ambiguous or repeated is refused at its line, and what only looks so is read.
#include "support/stage.hpp"

#include <doctest/doctest.h>

using namespace ebertan::test;

namespace {

struct Typist : Stage {
    std::string refusal_of(const std::string& behaviour, const std::string& character = "Adept") {
        return refusal(npc_xml("A", {4, 4}, character, behaviour));
    }

    std::string refusal_of_machine(const std::string& condition, const std::string& call = "ff_Stand") {
        folder.write("machines/Gate.xml", "<Machine><State name='Shut'><Enter><Call>" + call +
                                              "</Call></Enter>\n<Transition to='Open' when='" + condition +
                                              "'/></State><State name='Open'><Enter><Call>ff_Stand</Call>"
                                              "</Enter></State></Machine>");
        return refusal_of("<FSM>Gate</FSM>");
    }

    // Whether a file system can hold both.
    bool write_twins(const std::u8string& one, const std::u8string& other, const std::string& text) {
        return !equivalent(folder.write(one, text), folder.write(other, text));
    }
};

bool holds(const std::string& condition) {
    Typist typist;
    REQUIRE(typist.refusal_of_machine(condition) == "");
    typist.run(2);
    return typist.state("A") == "Open";
}

constexpr const char* plain_character = "<NPC><Attributes hp='7'/></NPC>";

} // namespace

TEST_CASE_FIXTURE(Typist, "a file's name may be in any case of any script") {
    folder.write(u8"characters/Żółw Οδός Ёж.xml", plain_character);
    REQUIRE(refusal_of("", "żÓŁW ΟΔΌΣ ёЖ") == "");
    CHECK(variable("A", "hp") == 7);
    CHECK(contains(Typist().refusal_of("", "Zolw"), "unknown character file"));
}

TEST_CASE_FIXTURE(Typist, "of two files that differ only in case, neither is guessed") {
    if (write_twins(u8"characters/Ёж.xml", u8"characters/ёж.xml", plain_character)) {
        CHECK(contains(refusal_of("", "ЁЖ"), R"(scenario.xml:1: "ЁЖ.xml" could mean "Ёж.xml" or "ёж.xml")"));
        CHECK(refusal_of("", "ёж") == "");
    }
}

TEST_CASE_FIXTURE(Typist, "a closing tag in another case is matched, and what only looks like a tag is left") {
    CHECK(contains(refusal("<Combat>\n</Rating>"), ":1: <Combat> has no matching closing tag"));
    load(R"(<!-- <a> it's --><Object name="</object>" x='1' z="1"></OBJECT >)" +
         npc_xml("<![CDATA[<b></NAME>]]>", {4, 4}, "Adept", "<Task><Place object='&lt;/object>'/></task>"));
    CHECK(world.find("<b></NAME>") != 0);
}

TEST_CASE_FIXTURE(Typist, "a list is refused where a comma or a gap leaves its items in doubt") {
    const auto given = [&](const std::string& behaviour, const std::string& attribute) {
        return refusal_of("<FSM>" + behaviour + "</FSM>\n<Parameters " + attribute + "/>");
    };
    CHECK(contains(given("VillagerFSM", "hours='1,8'"), R"(xml:2: hours "1,8" is ambiguous in a list)"));
    CHECK(contains(given("GuardFSM", "round='1,0 2,0'"), R"(xml:2: round "1,0 2,0" is not a place)"));
    for (const std::string list : {"1 2;;3 4", ";1 2", "1 2; ;"}) {
        CHECK(contains(given("GuardFSM", "round='" + list + "'"), "has an empty item"));
    }
    CHECK(given("GuardFSM", "round='1,0; 2, 0;'") == "");
}

TEST_CASE("a condition takes numbers and truths as attributes do") {
    for (const char* condition : {"1,8 = 1.8", "not (1,8 > +1.9)", "1e3\u00A0=\u00A01000", "hp\u00A0> 0,125",
                                  "Yes", "ff_DistanceTo(4,4) &lt; 0,5"}) {
        CHECK_MESSAGE(holds(condition), std::string(condition));
    }
    CHECK_FALSE(holds("1,8 > 1,85"));
    CHECK_FALSE(holds("no"));
}

TEST_CASE_FIXTURE(Typist, "a machine's comma that could mean two things is refused") {
    CHECK(contains(refusal_of_machine("hp > 1,000"),
                   R"(Gate.xml:2: the condition does not parse: "1,000" is ambiguous; write 1000 or 1.000)"));
    CHECK(contains(refusal_of_machine("", "ff_Wander(1,8)"), "not 2; a comma separates arguments"));
}

TEST_CASE_FIXTURE(Typist, "what BasicFSM's file or a dialogue repeats is refused") {
    folder.write("machines/BasicFSM.xml", R"(<BasicFSM><State name="Go"><AllActions/>
        <AllActions/></State><State name="Stand"><Successor>Go</Successor><Action>Heal</Action>
        <Successor>Go</Successor>
        <Action>Heal</Action></State></BasicFSM>)");
    const std::string machine = refusal_of("<FSM>BasicFSM</FSM><Actions>Spells</Actions>");
    CHECK(contains(machine, R"(BasicFSM.xml:2: the element "AllActions" is repeated in <State>)"));
    CHECK(contains(machine, R"(BasicFSM.xml:3: a second <Successor> named "Go")"));
    CHECK(contains(machine, R"(BasicFSM.xml:4: a second <Action> named "Heal")"));

    folder.write("dialogues/Echo.xml", R"(<Dialogue extends="Villager"><Place object="mill">the mill</Place>
        <Place object="mill">the ruin</Place><Where here="9">near</Where>
        <Where here="3">here</Where></Dialogue>)");
    const std::string dialogue = refusal_of("<FSM>VillagerFSM</FSM><Parameters dialogue='Echo'/>");
    CHECK(contains(dialogue, R"(Echo.xml:2: a second <Place> for the object "mill")"));
    CHECK(contains(dialogue, "Echo.xml:3: this is never said"));
}

TEST_CASE_FIXTURE(Typist, "a name with a line break cannot pass for a second error") {
    CHECK(contains(refusal_of("", "X&#10;other.xml:1: forged"), "\"X\n  other.xml:1: forged\""));
}

TEST_CASE_FIXTURE(Typist, "an instruction to an editor may stand anywhere, and keeps its lines") {
    folder.write("characters/Old.xml",
                 "<?xml version='1.0'?><!-- c --><?xml-model\nhref='e.xsd'?><NPC><?fold?>\n<Sied/></NPC>");
    CHECK(contains(refusal_of("", "Old"), R"(Old.xml:3: unknown element "Sied")"));
}

TEST_CASE_FIXTURE(Typist, "a typo is told by its own cause, and once") {
    CHECK(contains(refusal_of_machine("hp > 1", "ff_Say(“Wolves!”)"), "in place of a curly quotation mark"));
    CHECK(refusal("<Object name='well' x='1' z='1'/>" +
                  npc_xml("A", {4, 4}, "Adept", "<Task><Place x='2' z='2' object='well'/></Task>"))
              .ends_with(R"(scenario.xml:1: a <Place> has either "object", or "x" and "z")"));
    folder.write("actions/Odd.xml", "<Actions><Action name='A' success='1.85' backfire='0.03'/></Actions>");
    const std::string errors = refusal_of("<Actions>Odd</Actions>");
    CHECK(contains(errors, "1.85"));
    CHECK_FALSE(contains(errors, "add up to"));
}

#ifdef EBERTAN_HAS_LUA
TEST_CASE_FIXTURE(Typist, "a module is found in any case of any script, and is no state") {
    folder.write("scripts/den/Doze.Lua", "local word = require('żÓŁW') .. require('Deep.word')\n"
                                         "function OnEnter(handle) ff_Say(handle, word) end");
    folder.write(u8"scripts/den/Żółw.LUA", "return 'slow'");
    folder.write("scripts/den/deep/Word.lua", "return 'ly'");
    REQUIRE(refusal_of("<Script>den</Script>") == "");
    run(1);
    CHECK(events(EBT_EVENT_SAY).at(0).text == "slowly");
    CHECK(contains(refusal_of("<Script start='Żółw'>den</Script>"), "unknown state"));
}

TEST_CASE_FIXTURE(Typist, "of two modules that differ only in case, neither is guessed") {
    folder.write("scripts/main.lua", "\nlocal twin = require('TWIN')\nfunction think() end");
    if (write_twins(u8"scripts/Twin.lua", u8"scripts/twin.lua", "return 1")) {
        CHECK(contains(refusal_of("<Script>main.lua</Script>"),
                       R"(main.lua:2: "TWIN" could mean "Twin.lua" or "twin.lua")"));
    }
}

TEST_CASE_FIXTURE(Typist, "a module's path may have backslashes, and an engine's name any letter case") {
    folder.write("scripts/lib/util.lua", "return { word = 'hello' }");
    folder.write("scripts/main.lua",
                 R"(local util = require("Lib\\Util") function think() say(util.word) end)");
    REQUIRE(refusal_of("<Script engine='LUA'>main.lua</Script>") == "");
    run(1);
    CHECK(events(EBT_EVENT_SAY).at(0).text == "hello");
}

TEST_CASE_FIXTURE(Typist, "a script's long error is cut only after a word or a character") {
    for (const std::string piece : {"wording ", "猫"}) {
        folder.write("scripts/loud.lua", "function think() error(string.rep('" + piece + "', 999), 0) end");
        REQUIRE(refusal_of("<Script>loud.lua</Script>") == "");
        run(1);
        CHECK(contains(npc("A").fault, piece + piece + "..."));
    }
}

TEST_CASE_FIXTURE(Typist, "a script's legacy encoding is declared on its first line, or refused") {
    const std::string body = "\nfunction think() say('\xAF\xF3\xB3w') end";
    folder.write("scripts/old.lua", "-- Encoding: is hard to guess" + body);
    CHECK(contains(refusal_of("<Script>old.lua</Script>"), "old.lua:2: this line is not valid UTF-8"));
    folder.write("scripts/old.lua", "-- coding: windows-1250" + body);
    REQUIRE(refusal_of("<Script>old.lua</Script>") == "");
    run(1);
    CHECK(events(EBT_EVENT_SAY).at(0).text == "Żółw");
}
#endif
