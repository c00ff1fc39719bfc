// Numbers, encodings, XML and file names, as people type and save them.
#include "files/encoding.hpp"
#include "formats/desk.hpp"
#include "foundation/values.hpp"

#include <cmath>

#include <doctest/doctest.h>

using namespace ebertan::core;
using namespace ebertan::test;
using namespace std::string_literals;

namespace {

std::string number_fault(std::string_view text, Range range = signed_amounts) {
    return failure_of([&] { parse_number(text, range); });
}

std::string utf16(std::u16string_view text, bool is_big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(is_big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(is_big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

} // namespace

TEST_CASE("a number means the same however it is typed") {
    for (const char* text : {"1.8", "1,8", " 1.8\t", "+1.8", "18e-1", "0,18E1", "1,80", "\u00A01.8\u00A0"}) {
        CHECK_MESSAGE(parse_number(text, amounts) == 1.8, text);
    }
    CHECK(parse_number("0,125", amounts) == 0.125);
    CHECK(parse_number("\u22122", signed_amounts) == -2);
    CHECK(parse_whole_number("1e3", amounts) == 1000);
    CHECK(parse_whole_number("007,0", amounts) == 7);
    CHECK_FALSE(std::signbit(parse_number("-0", amounts)));
}

TEST_CASE("what is not plainly a number in range is refused") {
    for (const char* text : {"", "12abc", "nan", "inf", "-inf", "0x10", "1 000", "1.000,5", "+-1", "5%"}) {
        CHECK(number_fault(text) == '"' + std::string(text) + "\" is not a number");
    }
    CHECK(number_fault("1,000") == R"("1,000" is ambiguous; write 1000 or 1.000)");
    CHECK(number_fault("-5", {0, 10}) == R"("-5" is out of range: it must be from 0 to 10)");
    CHECK(contains(number_fault("1e999"), "out of range"));
    CHECK(contains(number_fault("1e-60", above_zero(1)), "must be above 0"));
    CHECK(failure_of([] { parse_whole_number("2.5", amounts); }) == R"("2.5" is not a whole number)");
}

TEST_CASE("a seed keeps all of its 64 bits") {
    CHECK(parse_seed("18446744073709551615") == UINT64_MAX);
    CHECK(parse_seed("1e3") == 1000);
    CHECK_THROWS_AS(parse_seed("18446744073709551616"), BadValue);
    CHECK_THROWS_AS(parse_seed("-1"), BadValue);
}

TEST_CASE("yes and no have their usual spellings") {
    for (const char* text : {"true", "YES", " 1 ", "On"}) {
        CHECK(parse_yes_no(text));
    }
    for (const char* text : {"False", "no", "0", "off"}) {
        CHECK_FALSE(parse_yes_no(text));
    }
    CHECK_THROWS_AS(parse_yes_no("maybe"), BadValue);
}

TEST_CASE("every encoding and line end gives the same text") {
    const std::string clean = "<a>\nŻółw 😀\n";
    CHECK(decode_text("\xEF\xBB\xBF<a>\r\nŻółw 😀\r", "f") == clean);
    for (const bool is_big_endian : {false, true}) {
        CHECK(decode_text(utf16(u"\uFEFF<a>\r\nŻółw 😀\r\n", is_big_endian), "f") == clean);
        CHECK(decode_text(utf16(u"<a>\nŻółw 😀\n", is_big_endian), "f") == clean);
    }
    const auto declared = [](const std::string& encoding, const std::string& bytes) {
        const std::string declaration = "<?xml version='1.0' encoding = '" + encoding + "'?>";
        return decode_text(declaration + bytes, "f").substr(declaration.size());
    };
    CHECK(declared("windows-1250", "\xAF\xF3\xB3w") == "Żółw");
    CHECK(declared("Windows-1252", "\x80\xE9") == "€é");
    CHECK(declared("windows-1257", "\xD0\xFE") == "Šž");
    CHECK(declared("windows-1258", "a") == "a");
    CHECK(declared("utf-16", "Żółw") == "Żółw");
}

TEST_CASE("an encoding is never guessed") {
    const auto fault = [](const std::string& bytes) { return failure_of([&] { decode_text(bytes, "f"); }); };
    CHECK(fault("one\r\ntw\xF3\r\n") ==
          "f:2: this line is not valid UTF-8; save the file as UTF-8, or declare its encoding");
    CHECK(contains(fault(R"(<?xml encoding="runes"?>)"), R"(f:1: unknown encoding "runes")"));
    CHECK(contains(fault("ab\nc\0d"s), "f:2: this is not text"));
    CHECK(contains(fault("\xFF\xFE<\0a"s), "not valid UTF-16LE"));
}

TEST_CASE("the first bytes come before a declaration, and a declaration is believed") {
    const std::string declaration = "<?xml encoding='windows-1250'?>\n";
    CHECK(decode_text("\xEF\xBB\xBF" + declaration + "Ż", "f") == declaration + "Ż");
    CHECK(decode_text(declaration + "P\xD3\xA3NOC", "f") == declaration + "PÓŁNOC"); // also valid as UTF-8
}

TEST_CASE("a script's first line names its encoding in one way") {
    for (const std::string line : {"-- coding: windows-1250", "//  coding:\tcp1250 "}) {
        CHECK(decode_text(line + "\r\n\xAF", "f") == line + "\nŻ");
    }
    for (const std::string line :
         {"-- Coding: Martin", "-- coding: no tabs", "-- -*- coding: cp1250 -*-", "-- coding:"}) {
        CHECK(decode_text(line + "\nt[1] = 'Ż'", "f") == line + "\nt[1] = 'Ż'");
    }
}

TEST_CASE_FIXTURE(Desk, "a DOCTYPE is passed over, whatever it holds, and keeps its lines") {
    for (const std::string doctype :
         {"<!DOCTYPE Scenario>\n", "<!DOCTYPE Scenario SYSTEM\n\"it's>.dtd\">",
          "<!DOCTYPE a [<!ENTITY b '><Scenario>'><!-- it's > -->\n<!ATTLIST a c CDATA #IMPLIED> ]>"}) {
        const std::string start = "<?xml version='1.0'?>" + doctype + "<Scenario><Map width='3' depth='2'/>";
        CHECK(errors_of_whole(start + "</Scenario>") == "");
        CHECK(errors_of_whole(start + "<Mop/></Scenario>").starts_with("scenario.xml:2: unknown element"));
    }
}

TEST_CASE_FIXTURE(Desk, "names of elements, attributes and files may be in any case") {
    folder.write("Maps/Hill.PGM", "P2 1 1 9 4");
    const auto scenario = read_whole(R"(<SCENARIO TICKRATE=" 60 " xmlns:xsi="x" xsi:schemaLocation="y">
        <map Heights="maps\hill.pgm"/>
        <npc><name> Or<!-- ! -->la &amp; &#x17B;<![CDATA[&lt;]]> & co </name><position><x>4</x><z>5</z></position>
        <CHARACTER>adept.XML</CHARACTER><script>HOTHEAD.lua</script></npc></SCENARIO>)");
    REQUIRE(errors().empty());
    CHECK(scenario.tick_rate == 60);
    CHECK(scenario.map.heights.samples == std::vector<float>{4});
    CHECK(scenario.groups[0].name == "Orla & Ż&lt; & co");
    CHECK(scenario.characters[0].name == "Adept");
    CHECK(equivalent(scenario.groups[0].behaviour->script, sample("scripts/hothead.lua")));
}

TEST_CASE_FIXTURE(Desk, "a dot in a file's name may or may not start an extension") {
    const auto dotted = folder.write("machines/St.Anne.xml", "");
    const auto other = folder.write("machines/old.fsm", "");
    CHECK(files.find("machines", "St.Anne", ".xml", {}) == dotted);
    CHECK(files.find("machines", "old.fsm", ".xml", {}) == other);
}

TEST_CASE_FIXTURE(Desk, "all that is misspelt, repeated or stray is reported at once, each at its line") {
    CHECK(errors_of(R"(<Combat eveness="3"/>
        <Rating wounds="1"
                WOUNDS="2"/>
        <Combat/>
        <Spwan><Anything/></Spwan>
        hello
        <Seed>3</Seed>)") == R"(scenario.xml:1: unknown attribute "eveness"; did you mean "evenness"?
scenario.xml:3: the attribute "WOUNDS" is repeated in <Rating>
scenario.xml:4: the element "Combat" is repeated in <Scenario>
scenario.xml:5: unknown element "Spwan"; did you mean "Spawn"?
scenario.xml:6: stray text "hello" in <Scenario>
scenario.xml:7: "Seed" must be an attribute of <Scenario>, not an element)");
}

TEST_CASE_FIXTURE(Desk, "a file must be one well-formed tree") {
    const std::string good = R"(<Scenario><Map width="1" depth="1"/></Scenario>)";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "1: this file holds no XML element"},
        {"<?xml version='1.0'?><!-- only this -->", "1: this file holds no XML element"},
        {good + "\n<Scenario/>", "2: <Scenario> is a second root"},
        {good + "\n\nleft over", "3: stray text outside the root"},
        {good + "\n</Scenario><NPC/>", "2: </Scenario> has no opening tag"},
        {"\n<!DOCTYPE Scenario " + good, "2: a <!DOCTYPE is never closed"},
        {"\n<?xml version='1.0'>" + good, "2: a <? is never closed"},
        {"<!DOCTYPE a [<!ENTITY b 'c'>]>\n<Scenario title='&b;'/>", R"(2: unknown entity "&b;")"},
        {"<!DOCTYPE a [<!ATTLIST Scenario seed CDATA '3'>]>" + good, "1: this <!DOCTYPE> gives an attribute"},
        {"<Scenario>\n<NPC>\n</Scenario>", "2: <NPC> has no matching closing tag"},
        {"\n<Scenario>\n<NPC/>\n", "2: a tag is malformed, or an element is never closed"},
        {"<Scenario>\n<Map a='1' a='2'/></Scenario>", "2: <Map> has an attribute that is repeated"},
        {"<Scenario>\n<!-- never closed", "2: a comment is never closed"},
        {"<Scenario title='a&nbsp;b'/>", R"(1: unknown entity "&nbsp;")"},
        {"<Scenario title='a&#0;b'/>", R"(1: unknown entity "&#0;")"},
        {"<NPC/>", "1: the root element must be <Scenario>, not <NPC>"}};
    for (const auto& [text, fault] : faults) {
        const std::string found = errors_of_whole(text);
        CHECK_MESSAGE(found.starts_with("scenario.xml:" + fault), found);
    }
}

TEST_CASE_FIXTURE(Desk, "a missing file is reported once, with the nearest that exists") {
    CHECK(errors_of(npc("A", "", "Adpet") + npc("B", "<Actions>Spell</Actions>", "Adpet") +
                    npc("C", "<Script>hothead</Script>")) ==
          R"(scenario.xml:1: unknown character file "Adpet"; did you mean "Adept"?
scenario.xml:2: unknown action file "Spell"; did you mean "Spells"?
scenario.xml:3: unknown script file "hothead"; did you mean "hothead.lua"?)");
    CHECK(contains(errors_of(npc("A", "", "Dragon")), R"("Dragon"; looked in "characters", ")"));
    folder.write("maps/hill.pgm", "");
    CHECK(errors_of(R"(<Map heights="maps/hil.pgm"/>)") ==
          R"(scenario.xml:1: unknown map file "maps/hil.pgm"; did you mean "maps/hill.pgm"?)");
    CHECK(errors_of(R"(<Map heights="maps"/>)") == R"(scenario.xml:1: cannot read "maps": it is a folder)");
}

TEST_CASE_FIXTURE(Desk, "files beside the scenario hide the installed ones") {
    folder.write("characters/Adept.xml", R"(<NPC><Name>Mine</Name><Attributes hp="1"/></NPC>)");
    folder.write("cast/Extra.xml", R"(<NPC><Attributes hp="1"/></NPC>)");
    const auto script = folder.write("hothead.lua", "");
    const auto scenario = read(npc("A", "<Script>hothead.lua</Script>") + npc("B", "", "cast\\Extra"));
    REQUIRE(errors().empty());
    CHECK(scenario.characters[0].name == "Mine");
    CHECK(scenario.characters[1].name == "Extra");
    CHECK(scenario.groups[0].behaviour->script == script);
}

TEST_CASE_FIXTURE(Desk, "errors in a scenario that was named by a relative path have relative paths") {
    folder.write("characters/Weak.xml", R"(<NPC><Attributes hp="0"/></NPC>)");
    read(npc("A", "", "Weak"));
    const auto path = std::filesystem::relative(folder.path());
    Diagnostics faults;
    read_scenario(path / "scenario.xml", Files({path}), 0, faults);
    CHECK(
        failure_of([&] { faults.throw_if_failed(); }).starts_with(to_utf8(path / "characters/Weak.xml:1: hp")));
}
