// The calls that an editor makes.
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Editor : Stage {
    // A line for each problem, with its parts between bars.
    std::string problems_in(const std::string& path, ebt_check_options options) {
        options.size = sizeof(options);
        std::string lines;
        for (const ebt_problem& problem : world.check_file(path, options)) {
            lines += problem.level == EBT_LOG_ERROR ? "error|" : "warning|";
            lines +=
                std::string(problem.file) + '|' + std::to_string(problem.line) + '|' + problem.cause + '\n';
            CHECK(std::string(problem.message).starts_with(problem.file));
            CHECK(std::string(problem.message).ends_with(problem.cause));
        }
        return lines;
    }
};

} // namespace

TEST_CASE("a name is suggested only if it is near") {
    const std::vector<std::string> names{"Patrol", "Chase", "Flee"};
    CHECK(suggest("Chsae", names) == 1U);
    CHECK_FALSE(suggest("Sleep soundly", names));
    CHECK_FALSE(suggest("Chase", {}));
}

TEST_CASE_FIXTURE(Editor, "each kind of file is checked alone, and its fault has a file, a line and a cause") {
    struct Sample {
        ebt_check_options options;
        const char* start;
        const char* end;
    };
    for (const auto& [options, start, end] : std::vector<Sample>{
             {{.kind = EBT_FILE_SCENARIO}, "<Scenario", "><Map width='2' depth='2'/></Scenario>"},
             {{.kind = EBT_FILE_CHARACTER}, "<NPC", "><Attributes hp='5'/></NPC>"},
             {{.kind = EBT_FILE_ACTIONS}, "<Actions", "><Action name='Bite'/></Actions>"},
             {{.kind = EBT_FILE_MOVER}, "<Mover", "/>"},
             {{.kind = EBT_FILE_STORY},
              "<Story",
              "><GameState><Name>A</Name><Substates><Substate object='far'>there</Substate>"
              "</Substates></GameState></Story>"},
             {{.kind = EBT_FILE_SCRIPT},
              "<Machine",
              "><State name='A'><Enter><Call>ff_Stand</Call></Enter><Transition to='B'/></State>"
              "<State name='B'><Enter><Call>ff_Stand</Call></Enter></State></Machine>"},
             {{.kind = EBT_FILE_SETTINGS, .behaviour = "BasicFSM", .parameter = "machine"},
              "<BasicFSM",
              "><State name='Stand'/></BasicFSM>"}}) {
        for (const std::string path : {"part.xml", "level: 1/movers/part.xml"}) {
            INFO(start, " in ", path);
            world.supply(path, std::string("\n") + start + end);
            CHECK(problems_in(path, options) == "");
            world.supply(path, std::string("\n") + start + " bogus='1'" + end);
            const std::string problems = problems_in(path, options);
            CHECK_MESSAGE(problems.starts_with("error|" + path + R"(|2|unknown attribute "bogus")"), problems);
            CHECK(problems.find('\n') == problems.size() - 1);
        }
    }
}

TEST_CASE_FIXTURE(Editor, "a fault in a file that the checked one names is told at its own place") {
    world.supply("game/characters/Crab.xml", "<NPC><Attributes hp='5'/><Mover>Sidle</Mover></NPC>");
    world.supply("game/movers/Sidle.xml", "\n\n<Mover hooks='Nowhere'/>");
    CHECK(problems_in("game/characters/Crab.xml", {.kind = EBT_FILE_CHARACTER})
              .starts_with(R"(error|game/movers/Sidle.xml|3|unknown mover hooks "Nowhere")"));
}

TEST_CASE_FIXTURE(Editor, "a file may name the variables of its neighbours, or else those that are given") {
    const std::string path = "game/actions/Roar.xml";
    world.supply("game/characters/Lion.xml", "<NPC><Variable name='courage' max='2'/></NPC>");
    world.supply(path,
                 "<Actions>\n<Action name='Roar'><Cost variable='courag' amount='1'/></Action></Actions>");
    CHECK(problems_in(path, {.kind = EBT_FILE_ACTIONS}) ==
          "warning|" + path + "|2|unknown variable \"courag\"; did you mean \"courage\"?\n");
    const std::array given{"courag"};
    CHECK(problems_in(path, {.kind = EBT_FILE_ACTIONS, .variables = given.data(), .variable_count = 1}) == "");
}

TEST_CASE_FIXTURE(Editor,
                  "a caller's own reader reports through the host, and its problems come in line order") {
    world.supply("quest.txt", "slay");
    const auto read = [](void* text, const ebt_host* host, const char* path) {
        *static_cast<std::string*>(text) = host->read_text(host, path, nullptr);
        host->report(host, EBT_LOG_ERROR, path, 7, "slay whom?\nSay it");
        host->report(host, EBT_LOG_WARNING, path, 2, "it is short");
        return ebt_status{EBT_OK};
    };
    std::string text;
    CHECK(problems_in("quest.txt", {.kind = EBT_FILE_CUSTOM, .read = read, .read_data = &text}) ==
          "warning|quest.txt|2|it is short\nerror|quest.txt|7|slay whom?\n  Say it\n");
    CHECK(text == "slay");
}

TEST_CASE_FIXTURE(Editor, "a check leaves the world in play as it was, and logs nothing") {
    load(npc_xml("Ann", {9, 9}, "Adept", "<FSM>BeastFSM</FSM>"));
    run(20);
    const std::string save = world.save();
    const std::string scenario = world.info().scenario;
    world.supply("slot", save);
    world.supply("cut.sav", save.substr(0, save.size() - 1));
    CHECK(problems_in(scenario, {}) == "");
    CHECK(problems_in("slot", {.kind = EBT_FILE_SAVE, .scenario = scenario.c_str()}) == "");
    CHECK(problems_in("cut.sav", {.kind = EBT_FILE_SAVE}) ==
          "error|cut.sav|0|cannot be loaded: it is truncated\n");
    CHECK(problems_in("ebertam", {}) == "error||0|unknown scenario \"ebertam\"; did you mean \"ebertan\"?\n");
    CHECK((world.save() == save));
    CHECK(log.empty());
}

TEST_CASE_FIXTURE(Editor, "a check that is asked for wrongly fails") {
    world.supply("a.xml", "");
    CHECK_THROWS_WITH(problems_in("a.xml", {.kind = 99}), "ebt_world_check_file: there is no kind of file 99");
    CHECK_THROWS_WITH(problems_in("a.xml", {.kind = EBT_FILE_CUSTOM}), "ebt_world_check_file: read is null");
    CHECK_THROWS_WITH(problems_in("a.xml", {.kind = EBT_FILE_SETTINGS, .parameter = "machine"}),
                      "ebt_world_check_file: behaviour is null");
    CHECK_THROWS_WITH(problems_in("a.xml", {.kind = EBT_FILE_STORY, .action_count = 1}),
                      "ebt_world_check_file: actions is null, but its size or count is 1");
}

TEST_CASE_FIXTURE(Editor, "a text is read as UTF-8 with plain line ends") {
    world.supply("wide.xml", std::string("\xff\xfe\x0d\x01\r\0\n\0", 8));
    CHECK(world.read_text("wide.xml") == "č\n");
    CHECK_THROWS_AS((void)world.read_text("absent.xml"), Error);
}

TEST_CASE_FIXTURE(Editor, "a world lists the files that it has read, also for a load that failed") {
    const auto has_read = [&](const std::string& name) {
        return std::ranges::any_of(world.files_read(), [&](const std::string& path) {
            return std::filesystem::path(path) == folder.path() / name;
        });
    };
    CHECK_FALSE(has_read("flat.pgm"));
    load(npc_xml("Ada", {1, 1}, "Adept"));
    CHECK(has_read("scenario.xml"));
    CHECK(has_read("flat.pgm"));
    CHECK(has_read("characters/Adept.xml"));
    CHECK_FALSE(has_read("characters/Novice.xml"));

    CHECK(refusal(npc_xml("Ada", {-1, 1}, "Novice")) != "");
    CHECK(has_read("characters/Novice.xml"));
    CHECK(has_read("characters/Adept.xml"));
    const std::vector<std::string> read = world.files_read();
    for (const ebt_library_info& library : world.libraries()) {
        CHECK(std::ranges::count(read, library.path) == 1);
    }
}

TEST_CASE_FIXTURE(Editor, "a behaviour is described by its name, with no NPC that has it") {
    folder.write("machines/Sleeper.xml", "<Machine start='Asleep'><Parameter name='hours' default='8'/>"
                                         "<State name='Asleep' do='Wait(hours)'/></Machine>");
    load("");
    const uint64_t before = world.hash();
    const ebt_behaviour& sleeper = world.describe_behaviour("Sleeper", folder.path().string());
    REQUIRE(sleeper.parameter_count == 2); // every machine has checkEvery first
    const auto& hours = *EBT_AT(const ebt_parameter, sleeper.parameters, sleeper.parameter_stride, 1);
    CHECK(std::string(hours.name) == "hours");
    CHECK(std::string(hours.fallback) == "8");
    CHECK(std::string(sleeper.states[0]) == "Asleep");
    CHECK(world.describe_behaviour("GuardFSM", folder.path().string()).parameter_count > 1);
    CHECK_THROWS_WITH(static_cast<void>(world.describe_behaviour("Sleper", folder.path().string())),
                      doctest::Contains(R"(did you mean "Sleeper"?)"));
    CHECK(world.hash() == before);
}

TEST_CASE_FIXTURE(Editor,
                  "the names that a scenario could use are its folder's and the shipped ones, in order") {
    folder.write("trees/Ambler.xml", "");
    const auto offers = [&](const char* kind, const char* name) {
        const std::vector<std::string> names = world.names(kind, folder.path().string());
        CHECK(std::ranges::is_sorted(names));
        return std::ranges::count(names, name) == 1;
    };
    CHECK(offers("behaviours", "Ambler"));
    CHECK(offers("behaviours", "GuardFSM"));
    CHECK(offers("behaviours", "Patrol")); // both a machine and a tree
    CHECK(offers("characters", "Adept"));
    CHECK(offers("movers", "Flyer"));
    CHECK_FALSE(offers("actions", "Adept"));
    CHECK_THROWS_WITH(offers("charcters", ""), doctest::Contains(R"(did you mean "characters"?)"));
}
