#include "village.hpp"

#include <doctest/doctest.h>

#include <set>

namespace ebertan::test {
namespace {

// `body` starts on line 2.
std::string own_dialogue_xml(Village& village, const std::string& body) {
    village.folder.write("dialogues/Own.xml",
                         "<Dialogue extends=\"Villager\" story=\"Obelisks; Gorge\">\n" + body + "</Dialogue>");
    return idler_xml("Oda", {20, 20}, R"(dialogue="Own")");
}

std::string story_xml(Village& village) {
    village.folder.write("stories/race.xml", R"(<Story>
        <GameState><Name>Obelisks</Name><Followers><Follower>Gorge</Follower></Followers>
          <Substates><Substate object="stone">read</Substate></Substates></GameState>
        <GameState><Name>Gorge</Name><Followers><Follower>Book</Follower></Followers>
          <Substates><Substate object="gorge">passed</Substate></Substates></GameState>
        <GameState><Name>Book</Name><Substates><Substate object="cave">found</Substate></Substates></GameState>
        </Story>)");
    return R"(<Object name="stone" x="1" z="60"/><Object name="gorge" x="9" z="60"/>
              <Object name="cave" x="19" z="60"/><Story>race</Story>)";
}

void advance_story(Village& village, const char* object) {
    village.world.raise(object, "arrive", village.world.find("Asker"));
    village.run(2);
}

TEST_CASE("a topic's line depends on the story, and is found by any of its names in any case") {
    Village village;
    village.settle(story_xml(village) + own_dialogue_xml(village, R"(<Topic name="the book; tome">
        <Line story="Gorge">East, {asker}.</Line><Line>{who}? {self} cannot read.</Line></Topic>)"));
    CHECK(village.ask("Oda", "TOME").text == "The book? Oda cannot read.");
    advance_story(village, "stone");
    CHECK(village.ask("Oda", "the book").text == "East, Asker.");
}

TEST_CASE("a topic's name may be in any letter case in any script") {
    Village village;
    village.settle(own_dialogue_xml(village, R"(<Topic name="żółw; ΟΔΌΣ"><Line>Slow.</Line></Topic>)"));
    CHECK(village.ask("Oda", "ŻÓŁW").text == "Slow.");
    CHECK(village.ask("Oda", "οδός").text == "Slow.");
    CHECK(village.ask("Oda", "żółć").text != "Slow.");
}

TEST_CASE("lines with the same conditions take turns, and a topic with none that fits falls to the person") {
    Village village;
    village.settle(puppet_xml("Ton", {60, 60}) + own_dialogue_xml(village, R"(
        <Topic name="rain"><Line>Wet.</Line><Line>Cold.</Line></Topic>
        <Topic name="Ton; the tall one"><Line memory="saw">Him again.</Line></Topic>)"));
    std::set<std::string> said;
    for (int time = 0; time < 20; ++time) {
        said.insert(village.ask("Oda", "rain").text);
    }
    CHECK(said == std::set<std::string>{"Cold.", "Wet."});
    CHECK(village.ask("Oda", "the tall one").text == "I haven't seen Ton, nor heard a word.");
}

TEST_CASE("a dialogue names a place in its own words, and is warned of a misspelt object") {
    Village village;
    village.settle(R"(<Object name="well" x="24" z="20"/><Object name="windmill" x="60" z="60"/>)" +
                   puppet_xml("Ton", {25, 20}) +
                   own_dialogue_xml(village, R"(<Place object="well">our dry old well</Place>
                                                <Place object="windmil">the mill</Place>)"));
    CHECK(contains(village.ask("Oda", "Ton").text, "by our dry old well"));
    REQUIRE(village.log.size() == 1);
    CHECK(contains(village.log[0],
                   R"(Own.xml:3: the scenario has no object "windmil"; did you mean "windmill"?)"));
}

TEST_CASE("a line that grows too long is cut between two letters") {
    std::string name = "x";
    for (int letter = 0; letter < 100; ++letter) {
        name += "ż";
    }
    Village village;
    village.settle(puppet_xml(name, {60, 60}) +
                   own_dialogue_xml(village, "<Person><Line>!{who}{who}{who}{who}{who}!{who}</Line></Person>"));
    const std::string text = village.ask("Oda", "", name).text;
    CHECK(text.size() == 1022);
    CHECK(text.ends_with("ż"));
}

TEST_CASE("the people of Ebertan have something new to say of each topic in each state of the story") {
    Village village;
    village.settle(story_xml(village) + idler_xml("Oda", {20, 20}, R"(dialogue="Ebertan")"));
    std::set<std::string> said{village.ask("Oda", "the weather").text};
    for (const char* object : {"stone", "gorge", "cave"}) {
        for (const char* topic : {"", "Matheel", "the book", "the obelisks", "the gorge"}) {
            CHECK(said.insert(village.ask("Oda", topic).text).second);
        }
        advance_story(village, object);
    }
    CHECK(village.log.empty());
}

TEST_CASE("each fault of a dialogue is reported with its file, its line and the nearest name") {
    const auto line = [](const std::string& rest) { return "<Person><Line" + rest + "</Line></Person>"; };
    const std::vector<std::pair<std::string, std::string>> cases{
        {line(">{woh}"), R"(unknown placeholder "woh"; did you mean "who"?)"},
        {line(">{where}"), R"({where} has no value here; it needs a <Line> with memory="saw")"},
        {line(R"( memory="saw">{teller})"),
         R"({teller} has no value here; it needs a <Line> with memory="told")"},
        {line(R"( memory="saw">{way})"), R"({way} has no value here; it needs a <Line> with doing="walking")"},
        {line(">{who"), "a brace is not matched"},
        {line(">who}"), "a brace is not matched"},
        {line(">"), "its text must be from 1 to 500 bytes long"},
        {line(R"( memory="tolld">Hm.)"), R"(unknown memory "tolld"; did you mean "told"?)"},
        {line(R"( doing="x">Hm.)"),
         R"(unknown doing "x"; it can be "walking", "standing", "fighting", "dead")"},
        {line(R"( story="Gorje">Hm.)"), R"(unknown story state "Gorje"; did you mean "Gorge"?)"},
        {line(R"( memroy="saw">Hm.)"), R"(unknown attribute "memroy"; did you mean "memory"?)"},
        {line(R"( memory="none" doing="dead">Hm.)"), R"(with memory="none" the villager cannot know)"},
        {line(R"(>A.</Line><Line memory="saw">B.)"), "this line is never said"},
        {line(">A.") + line(">B."), R"(the element "Person" is repeated in <Dialogue>)"},
        {"<Topic><Line>A.</Line></Topic>", R"(<Topic> needs the attribute "name")"},
        {R"(<Topic name="a"/>)", "<Topic> needs a <Line>"},
        {R"(<Topic name="a"><Line>A.</Line></Topic><Topic name="b; A"><Line>B.</Line></Topic>)",
         R"(a second <Topic> named "A")"},
        {"<Topik/>", R"(unknown element "Topik"; did you mean "Topic"?)"},
        {"<Where>by {place}</Where>", "{place} has no value here"},
        {R"(<When within="9">a</When><When within="3">b</When>)", "this is never said"},
        {"<Place>the well</Place>", R"(<Place> needs the attribute "object")"},
        {R"(<Words compass="up; down" someone="one"/>)", "compass must list eight directions"},
    };
    Village village;
    for (const auto& [body, cause] : cases) {
        const std::string refusal = village.refusal(own_dialogue_xml(village, body));
        CHECK_MESSAGE(contains(refusal, "Own.xml:2: " + cause), refusal);
    }
}

TEST_CASE("a dialogue that is missing, extends itself or leaves a case without a line is refused") {
    Village village;
    const auto refusal_of = [&](const std::string& file) {
        village.folder.write("dialogues/Own.xml", file);
        return village.refusal(villager_xml("Oda", {20, 20}, R"(dialogue="Own")"));
    };
    CHECK(contains(village.refusal(villager_xml("Oda", {20, 20}, R"(dialogue="Ebretan")")),
                   R"(did you mean "Ebertan"?)"));
    CHECK(contains(refusal_of(R"(<Dialogue extends="Vilager"/>)"), R"(did you mean "Villager"?)"));
    CHECK(contains(refusal_of(R"(<Dialogue extends="Own"/>)"),
                   R"(Own.xml:1: the dialogue "Own" extends itself)"));
    const std::string gaps = refusal_of(R"(<Dialogue><Person><Line memory="none">No.</Line>
                                           <Line memory="saw">Yes.</Line></Person></Dialogue>)");
    CHECK(contains(gaps, R"(a line in <Person> that fits memory="told")"));
    for (const char* lacking : {"<Greeting>", "<Unknown>", "<Afraid>", "<Where>", "<When>", "<Words>"}) {
        CHECK(contains(gaps, lacking));
    }
}

TEST_CASE("hours that are too few or out of order are refused") {
    Village village;
    for (const std::string hours : {"6; 8", "6; 8; 7; 20; 22"}) {
        CHECK(contains(village.refusal(villager_xml("Oda", {20, 20}, "hours=\"" + hours + '"')),
                       "scenario.xml:1: hours must list five in order"));
    }
}

} // namespace
} // namespace ebertan::test
