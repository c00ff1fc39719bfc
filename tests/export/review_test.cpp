#include "machine/file_names.hpp"
#include "machine/lua_words.hpp"
#include "machine/review.hpp"
#include "support/folder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <sstream>

namespace ebertan::test {
namespace {

// A line for each.
std::string remarks_of(const std::string& machine, const cli::ReviewSettings& settings = {}) {
    std::string lines;
    for (const auto& [level, line, text, message] : cli::review_machine("Drawn", machine, settings).remarks) {
        lines +=
            fmt::format("{} {}: {}\n", level == cli::Remark::Level::Error ? "error" : "warning", line, text);
    }
    return lines;
}

std::string two_states(const std::string& call, const std::string& condition) {
    return fmt::format(R"(<Machine start="Go">
        <State name="Wait"><Exit><Call>ff_Stand</Call></Exit></State>
        <State name="Go" animation="stride"><Enter><Call>{}</Call></Enter>
          <Transition to="Wait" when="{}"/></State></Machine>)",
                       call, condition);
}

} // namespace

TEST_CASE("a state's file reads as a person would write it") {
    const std::string machine = two_states("ff_goto(4, 16)", "NOT ff_IsMoving and (hp = 1 or ff_Random > .50)");
    const cli::Review review = cli::review_machine("Drawn", machine, {});
    CHECK(review.remarks.empty());
    REQUIRE(review.files.size() == 2);
    const auto& [name, text] = review.files[1];
    CHECK(name == "Go.lua");
    CHECK(text.substr(text.find('\n') + 1) == R"(-- A state of the machine "Drawn".
-- luacheck: no global

IsStart = true
Animation = "stride"

function OnEnter()
  ff_GoTo({ x = 4, z = 16 })
end

function ChangeState()
  if not ff_IsMoving() and (senses.variables.hp == 1 or ff_Random() > 0.5) then return "Wait" end
end
)");
}

TEST_CASE("a point is exported as a table with a y") {
    const std::string machine = two_states("ff_GoTo(-4.1, 3, 16)", "senses.position.y > 2");
    const cli::Review review = cli::review_machine("Drawn", machine, {});
    REQUIRE(review.files.size() == 2);
    const auto& [name, text] = review.files[1];
    CHECK(text.find("ff_GoTo({ x = -4.1, y = 3, z = 16 })") != std::string::npos);
    CHECK(text.find("if senses.position.y > 2 then") != std::string::npos);
}

TEST_CASE("a review gives the machine's errors, the host's and the warnings in line order, and then no files") {
    const std::string machine = R"(<Machine>
        <State name="A" colour="red"><Enter><Call>ff_Stand</Call></Enter>
          <Transition to="B" when="hp >"/></State>
        <State name="B"><Enter><Call>ff_Stnad</Call></Enter></State>
        <State name="C"><Enter><Call>ff_Stand</Call></Enter><Transition to="A"/></State>
        <State name="two&#10;lines"><Enter><Call>ff_Stand</Call></Enter></State></Machine>)";
    const cli::Review review = cli::review_machine("Drawn", machine, {});
    CHECK(review.files.empty());
    const std::vector<std::string> expected{R"(unknown attribute "colour")", "does not parse",
                                            R"(did you mean "ff_Stand"?)", "cannot be reached",
                                            "lines\" cannot be reached"};
    REQUIRE_MESSAGE(review.remarks.size() == expected.size(), remarks_of(machine));
    for (size_t index = 0; index < expected.size(); ++index) {
        const auto& [level, line, text, message] = review.remarks[index];
        CHECK(line == index + 2);
        CHECK_MESSAGE(contains(text, expected[index]), text);
        CHECK((level == cli::Remark::Level::Warning) == (line >= 5));
    }
}

TEST_CASE("what is no machine gets an error, and no exception") {
    for (const std::string& bytes :
         std::vector<std::string>{"", "<Machine", "<NPC/>", "<Machine/>", {'\xff', '\0', 'a'}}) {
        const std::string remarks = remarks_of(bytes);
        CHECK_MESSAGE(remarks.starts_with("error "), remarks);
        CHECK_MESSAGE(!contains(remarks, "(review)"), remarks);
    }
}

TEST_CASE("variables and actions are the scenario's, or else those of the files beside it") {
    const std::string machine = two_states("ff_Cast('Yodel')", "courage > 1");
    const std::string unknown = "warning 3: unknown action \"Yodel\"\n"
                                "warning 4: unknown variable \"courage\"\n";
    Folder folder;
    CHECK(remarks_of(machine, {.scenario_folder = folder.path()}) == unknown);
    CHECK(remarks_of(machine, {.variables = {"courage"}, .actions = {"Yodel"}}) == "");

    folder.write("characters/Broken.xml", "<NPC");
    folder.write("characters/Cub.xml", R"(<NPC><Variable name="courage" max="2"/></NPC>)");
    folder.write("actions/Cub.xml", R"(<Actions><Action name="Yodel"/></Actions>)");
    CHECK(remarks_of(machine, {.scenario_folder = folder.path()}) == "");
    CHECK(remarks_of(machine, {.scenario_folder = folder.path(), .variables = {"hp"}, .actions = {"Nip"}}) ==
          unknown);
}

TEST_CASE("a state's file has its name only if every file system allows that") {
    CHECK(cli::file_stem_of("Run_Away2", 3) == "Run_Away2");
    CHECK(cli::file_stem_of("../a b", 3) == "___a_b-3");
    CHECK(cli::file_stem_of("Com1", 3) == "Com1-3");
    CHECK(cli::file_stem_of("Дозор", 3) == "Дозор-3");
    CHECK(cli::file_stem_of("a\xff", 3) == "a_-3");
    CHECK(cli::file_stem_of(std::string(63, 'a') + "é", 3) == std::string(63, 'a') + "-3");
}

TEST_CASE("an export never takes a function of the script API for a named one") {
    std::istringstream definitions(read_file(SOURCE_FOLDER "/config/scripts/definitions/ebertan.lua") +
                                   read_file(SOURCE_FOLDER "/config/scripts/definitions/npc.lua"));
    size_t count = 0;
    for (std::string word; definitions >> word;) {
        if (word == "function" && definitions >> word && contains(word, "(")) {
            CHECK_MESSAGE(!cli::is_free_lua_global(word.substr(0, word.find('('))), word);
            ++count;
        }
    }
    CHECK(count > 20);
}

} // namespace ebertan::test
