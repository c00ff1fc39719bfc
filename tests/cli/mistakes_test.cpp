// What a newcomer gets wrong, and what the program says to it.
#include "cli/shell.hpp"

namespace ebertan::test {
namespace {

struct Newcomer : Shell {
    Newcomer() {
        REQUIRE(run("new scenario Vale").status == 0);
        REQUIRE(run("run Vale/scenario.xml --ticks 2 --save slot --record game.rec").status == 0);
    }

    void expect_errors(const std::string& arguments, const std::string& errors, int status = 1) const {
        const Result result = run(arguments);
        INFO(arguments);
        CHECK(result.status == status);
        CHECK(result.errors == errors + '\n');
    }
};

} // namespace

TEST_CASE_FIXTURE(Newcomer, "every command says what a file of another kind is, and what to do with it") {
    struct Kind {
        std::string file;
        std::string noun;
        std::string advice;
    };
    fs::copy(VANDAL_FILE, folder.path() / "mine.so");
    const std::vector<Kind> kinds{
        {"Vale/scenario.xml", "a scenario", "ebertan run Vale/scenario.xml"},
        {"Vale/characters/Ranger.xml", "a character", "ebertan check Vale/characters/Ranger.xml"},
        {"Vale/machines/Ranger.xml", "a machine", "<FSM>"},
        {"scripts/hothead.lua", "a script", "<Script>"},
        {"meadow.pgm", "a map", "ebertan map meadow.pgm"},
        {"slot", "a save", "ebertan run SCENARIO --load slot"},
        {"game.rec", "a recording", "ebertan replay game.rec"},
        {"mine.so", "a library", "--plugins"},
        {"Vale/actions", "a folder", "name a file in it"}};
    fs::create_directory(folder.path() / "Vale/actions");
    const std::vector<std::pair<std::string, std::string>> wants{{"run ", "a scenario"},
                                                                 {"bench ", "a scenario"},
                                                                 {"sweep --seeds 1..2 ", "a scenario"},
                                                                 {"compare --swap A=B ", "a scenario"},
                                                                 {"check slot --scenario ", "a scenario"},
                                                                 {"replay game.rec --scenario ", "a scenario"},
                                                                 {"run Vale/scenario.xml --load ", "a save"},
                                                                 {"replay ", "a recording"},
                                                                 {"export --out out ", "a machine"},
                                                                 {"map ", "a map"},
                                                                 {"path --from 0,0 --to 1,1 ", "a map"}};
    for (const auto& [command, wanted] : wants) {
        for (const Kind& kind : kinds) {
            if (kind.noun == wanted || (wanted == "a map" && kind.noun == "a scenario")) {
                continue;
            }
            const Result result = run(command + kind.file);
            INFO(result.errors);
            CHECK(result.status == 1);
            CHECK(result.errors.starts_with(kind.file + ": this is " + kind.noun + ", not " + wanted + "; "));
            CHECK(contains(result.errors, kind.advice));
        }
    }
    expect_errors("run game.rec",
                  "game.rec: this is a recording, not a scenario; play it with: ebertan replay game.rec");
    expect_failure("export BasicFSM --out out", 1, "this is a file of settings for BasicFSM, not a machine");
    expect_failure("compare Vale/scenario.xml --swap Ranger=mine.so", 1,
                   "mine.so: this is a library, not a script");
    expect_failure("run Vale/scenario.xml slot", 2,
                   "too many for run; continue it with: ebertan run SCENARIO --load slot");
    expect_failure("game.rec", 2, "is no command; play it with: ebertan replay game.rec");
}

TEST_CASE_FIXTURE(Newcomer,
                  "for a folder the scenario in it is suggested, and a folder hides no shipped name") {
    const std::string cause = R"(: this is a folder, not a scenario; did you mean "Vale/scenario.xml"?)";
    expect_errors("run Vale", "Vale" + cause);
    expect_errors("check Vale/", "Vale/" + cause);
    expect_errors("check characters", "characters: this is a folder, not a scenario; name a file in it");
    folder.write("Vale/stray.lua", "");
    expect_errors("check Vale", "Vale" + cause);
    folder.write("Vale/Mine.cpp", "");
    CHECK(contains(run("check Vale/Mine.cpp").errors, "this is a plugin's source, not a library; build it"));

    fs::create_directory(folder.path() / "movers");
    fs::create_directory(folder.path() / "Patrol");
    for (const char* command :
         {"run movers --ticks 1", "check movers", "map movers", "export Patrol --out Patrol"}) {
        CHECK_MESSAGE(run(command).status == 0, command);
    }
}

TEST_CASE_FIXTURE(Newcomer, "a scenario is known under any extension") {
    fs::copy(folder.path() / "Vale/scenario.xml", folder.path() / "Vale/first.map");
    CHECK(run("run Vale/first.map --ticks 1").status == 0);
    CHECK(run("check Vale/first.map").out == "Vale/first.map: ok (scenario)\n");
}

TEST_CASE_FIXTURE(Newcomer, "an option that lacks its own file does not write over the scenario or the map") {
    const std::string scenario = read("Vale/scenario.xml");
    for (const std::string command :
         {"run --save", "run --record", "run --events", "run --picture", "run --trace", "bench --csv",
          "bench --svg", "sweep patrol --seeds 1 --csv"}) {
        expect_failure(command + " Vale/scenario.xml", 2,
                       "would write over Vale/scenario.xml, which is a scenario");
    }
    CHECK(read("Vale/scenario.xml") == scenario);
    expect_failure("replay game.rec --events game.rec", 2, "--events writes JSON Lines");
}

TEST_CASE_FIXTURE(Newcomer, "a picture replaces an earlier picture, and never a height map") {
    fs::copy_file(sample("../fuzz/world/maps/grey16.png"), folder.path() / "hills.png");
    expect_failure("run Vale/scenario.xml --picture hills.png", 2,
                   "would write over hills.png, which is a map");
    expect_failure("run Vale/scenario.xml --record meadow.pgm", 2,
                   "would write over meadow.pgm, which is a map");
    CHECK(run("map meadow.pgm --picture drawn.png").status == 0);
    CHECK(run("map hills.png --picture drawn.png").status == 0);
    expect_failure("map drawn.png --channel red --picture ./drawn.png", 2, "which is the input drawn.png");
    expect_failure("path drawn.png --channel red --from 0,0 --to 1,1 --picture drawn.png", 2,
                   "which is an input");
}

TEST_CASE_FIXTURE(Newcomer, "a mover is named in any letter case, as in XML") {
    CHECK(ask("path movers --from 8,40 --to 9,40 --mover flyer")["cost"] > 0);
}

TEST_CASE_FIXTURE(Newcomer, "no message names a C function") {
    expect_errors("path movers --from 8,40 --to 9,40 --mover Flier",
                  R"(unknown mover "Flier"; did you mean "Flyer"?)");
    CHECK(
        run("path meadow.pgm --from 0,0 --to 1,1 --max-step -1").errors.starts_with("the highest step is -1"));
}

TEST_CASE_FIXTURE(Newcomer, "what is not found comes with where it was looked for") {
    REQUIRE(run("new plugin Deserter").status == 0);
    for (const char* command : {"run Deserter/scenario.xml", "check Deserter/scenario.xml",
                                "compare Vale/scenario.xml --swap Ranger=Deserter"}) {
        CHECK_MESSAGE(contains(run(command).errors, "\nnote: libraries are looked for in each --plugins DIR"),
                      command);
    }
    folder.write("Vale/Deserter/CMakeLists.txt", "");
    folder.write("Vale/Deserter/scenario.xml", "<Scenario/>");
    CHECK(run("compare Vale/scenario.xml --swap Ranger=Deserter").errors.starts_with("unknown behaviour"));
    expect_failure("export Ranger --out out", 1, R"(unknown machine "Ranger"; looked in "machines", ")");
    expect_failure("run --load slot", 1,
                   "a save does not name its scenario; continue it with: ebertan run SCENARIO");
    folder.write("mine.lua", "");
    expect_failure("compare Vale/scenario.xml --swap Ranger=mine.lua", 1, "write --swap Ranger=./mine.lua");
}

TEST_CASE_FIXTURE(Newcomer, "a line break or an escape in an argument is spelt out") {
    for (const char* command :
         {"", "run ", "run --ticks ", "run --bad", "run --plugins ", "check ", "replay ", "map ./",
          "new script ", "compare Vale/scenario.xml --swap Ranger=", "check slot --plugins "}) {
        const std::string errors = run(command + std::string("'one\ntwo\x1b'")).errors;
        INFO(errors);
        CHECK(contains(errors, R"(one\x0atwo\x1b)"));
        CHECK(!contains(errors, "one\n"));
    }
}

TEST_CASE_FIXTURE(Shell, "a typo in the options is told in plain words") {
    expect_failure("run --ticks", 2, "--ticks needs a value\n");
    expect_failure("run --ticks 1 --ticks 2", 2, "--ticks is given more than once\n");
    expect_failure("--json run", 2, "options come after the command");
    expect_failure("version", 2, R"(did you mean "--version"?)");
    expect_failure("path movers --algorithm Fast", 2, R"(did you mean "fast"?)");
    expect_failure("compare movers", 2, "--swap OLD=NEW is required");
    CHECK(contains(run("compare --help").out, "NEW drives every NPC that has OLD"));
}

} // namespace ebertan::test
