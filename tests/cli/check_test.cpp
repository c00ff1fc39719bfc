#include "cli/shell.hpp"

#include <map>

namespace ebertan::test {
namespace {

struct Checker : Shell {
    // The problems of one file that is at fault.
    [[nodiscard]] json problems_of(const std::string& arguments) const {
        const json document = ask("check " + arguments, 1);
        CHECK(document["ok"] == false);
        CHECK(document["files"][0]["ok"] == false);
        return document["files"][0]["problems"];
    }

    void expect_problem(const std::string& arguments, const char* kind, const char* message) const {
        const json problems = problems_of(arguments);
        INFO(problems.dump());
        REQUIRE(problems.size() == 1);
        CHECK(problems[0]["kind"] == kind);
        CHECK(contains(problems[0]["message"].get<std::string>(), message));
    }
};

} // namespace

TEST_CASE_FIXTURE(Checker, "every shipped library passes, and leaves no temporary file") {
    std::string libraries;
    const json plugins = ask("plugins");
    for (const json& library : plugins["libraries"]) {
        libraries += " '" + library["path"].get<std::string>() + "'";
    }
    fs::create_directory(folder.path() / "temporary");
    prelude = "TMPDIR=temporary";
    const Result result = run("check --time-limit 300" + libraries);
    CHECK(result.errors == "");
    CHECK(result.status == 0);
    CHECK(contains(result.out, "patrol.so: ok (library with PatrolFSM and CallingPatrolFSM)"));
    CHECK(fs::is_empty(folder.path() / "temporary"));
}

TEST_CASE_FIXTURE(Checker, "a statechart passes, though it cannot be exported") {
    folder.write("machines/Nested.xml",
                 R"x(<Machine><State name="Outer"><State name="Inner" do="Wait(1)"/></State></Machine>)x");
    CHECK(run("check machines/Nested.xml").out == "machines/Nested.xml: ok (machine)\n");
}

TEST_CASE_FIXTURE(Checker, "an NPC that faults as it starts is a problem, in a scenario and in a lone script") {
    if (!has_lua()) {
        return;
    }
    folder.write("scripts/shy.lua", "function think() end\nfunction start() error('too shy') end");
    scene(npc_xml("Ada", {1, 1}, "Adept", "<Script>shy.lua</Script>"));
    expect_problem("scene.xml", "error", "Ada (shy.lua) faulted: shy.lua:2: too shy");
    expect_problem("scripts/shy.lua", "error", "shy.lua:2: too shy");
    const Result result = run("check scene.xml");
    CHECK(result.status == 1);
    CHECK(result.out == "scene.xml: 1 problem (scenario)\n");
}

TEST_CASE_FIXTURE(Checker, "a task script that faults gives every command that plays it the status 3") {
    if (!has_lua()) {
        return;
    }
    folder.write("scripts/errands.lua", "function story() error('no errands') end");
    folder.write("stories/tale.xml",
                 "<Story><GameState><Name>Thirst</Name><Substates>"
                 "<Substate object='well'>drink</Substate></Substates></GameState></Story>");
    scene("<Object name='well' x='20' z='16'/><Story>tale</Story><TaskScript>errands.lua</TaskScript>" +
          npc_xml("Ada", {4, 16}, "Adept", "<FSM>BasicFSM</FSM>"));
    for (const std::string command : {"run", "compare --swap BasicFSM=BasicFSM", "bench", "sweep --seeds 1"}) {
        const Result result = run(command + " scene.xml --ticks 2");
        INFO(command, ": ", result.errors);
        CHECK(result.status == 3);
        CHECK(contains(result.errors, "no errands"));
    }
}

TEST_CASE_FIXTURE(Checker, "each misdeed of a behaviour is survived and named, and the blameless pass") {
    using Verdict = std::pair<std::string, std::string>; // the kind, and part of the message
    const std::map<std::string, Verdict> expected{
        {"DiesOfHits", {"crash", "SIGABRT"}},
        {"DiesOfMessages", {"crash", "crashes in think at tick 11: SIGABRT"}},
        {"DiesOfNoise", {"crash", "SIGABRT"}},
        {"DiesOfWork", {"crash", "SIGABRT"}},
        {"Loner", {"crash", "SIGABRT"}},
        {"Quitter", {"crash", "exit status 0"}},
        {"Overrunner", {"memory", "at offset 4, though memory_size is 4"}},
        {"Underrunner", {"memory", "4 bytes before its start"}},
        {"Squatter", {"memory", "where a neighbour's lies"}},
        {"Peeker", {"nondeterminism", "a read outside the NPC's memory"}},
        {"Clock", {"nondeterminism", "a clock"}},
        {"Dice", {"nondeterminism", "the result differs between two runs in one process, from tick 1"}},
        {"Hoarder", {"nondeterminism", "its memory differs"}},
        {"Coward", {"fault", "too frightened"}}};
    const json problems = problems_of("--time-limit 300 '" VANDAL_FILE "'");
    CHECK(problems.size() == expected.size());
    for (const json& problem : problems) {
        INFO(problem.dump());
        const Verdict& verdict = expected.at(problem["behaviour"]);
        CHECK(problem["kind"] == verdict.first);
        CHECK(contains(problem["message"].get<std::string>(), verdict.second));
    }
}

TEST_CASE_FIXTURE(Checker, "a hang is cut short") {
    prelude = "VANDAL_HANGS=1";
    expect_problem("'" VANDAL_FILE "' --time-limit 2", "hang", "hangs in think at tick 2: stopped after 2 s");
}

TEST_CASE_FIXTURE(Checker, "a library that crashes as it loads is survived, and does not harm its neighbour") {
    prelude = "VANDAL_DIES_AT_LOAD=1";
    fs::copy(VANDAL_FILE, folder.path());
    fs::copy(IMPOSTOR_FOLDER "/impostor.so", folder.path());
    const Result result = run("check vandal.so impostor.so");
    CHECK(result.status == 1);
    CHECK(contains(result.errors, "vandal.so: crashes while loading: SIGABRT"));
    CHECK(result.out == "vandal.so: 1 problem (library)\nimpostor.so: ok (library with PatrolFSM)\n");
}

TEST_CASE_FIXTURE(Checker, "a library that is missing, half written or forbidden is refused") {
    folder.write("half.so", read_file(VANDAL_FILE).substr(0, 5000));
    expect_problem("half.so", "refused", "refused: ");
    expect_problem("missing.so", "refused", "cannot be read");
    expect_problem("--no-native-mods '" VANDAL_FILE "'", "refused", "not run");
    expect_failure("check", 2, "FILE is required");
}

TEST_CASE_FIXTURE(Checker, "every error of a scenario is reported") {
    scene(npc_xml("Orla", {4, 4}, "Adpet") + "\n" + npc_xml("Brann", {5, 5}, "Adept", "<Actoins/>"));
    const json problems = problems_of("scene.xml");
    INFO(problems.dump());
    CHECK(problems.size() == 2);
    CHECK(contains(problems.dump(), R"(did you mean \"Adept\"?)"));
    CHECK(contains(problems.dump(), R"(did you mean \"Actions\"?)"));
    expect_problem("missing.xml", "error", "missing.xml");
}

TEST_CASE_FIXTURE(Checker, "a missing file is of the kind that its name says") {
    expect_problem("missing.lua", "error", "there is no such file");
    CHECK(ask("check missing.lua", 1)["files"][0]["kind"] == "script");
}

TEST_CASE_FIXTURE(Checker, "a part of a scenario is known by its root, wherever it lies, and checked alone") {
    const std::vector<std::array<std::string, 3>> parts{
        {"character", "<!-- <Actions> -->\n<NPC><Attributes hp='5'", "/></NPC>"},
        {"actions", "\n<Actions><Action name='Bite'", "/></Actions>"},
        {"machine", "\n<BasicFSM", "><State name='Stand'/></BasicFSM>"},
        {"mover", "\n<Mover", "/>"}};
    for (const auto& [kind, start, end] : parts) {
        for (const std::string file : {"R&D.xml", "characters/Part.xml"}) {
            INFO(kind, " in ", file);
            folder.write(file, start + end);
            CHECK(ask("check '" + file + "'")["files"][0]["kind"] == kind);
            folder.write(file, std::string(start).append(" bogus='1'").append(end));
            expect_problem("'" + file + "'", "error", (file + R"(:2: unknown attribute "bogus")").c_str());
        }
    }
}

TEST_CASE_FIXTURE(Checker, "a machine gets the very errors that loading it gives") {
    folder.write("machines/Drawn.xml", R"(<Machine>
        <State name="A"><Enter><Call>ff_Stnad</Call></Enter>
          <Transition to="B" when="hp >"/>
          <Transition to="D"/></State>
        <State name="B" do="Wiat"/>
        <State name="A"><Enter><Call>ff_Stand</Call></Enter></State>
        <State name="C"><Enter><Set name="none" to="1"/></Enter></State></Machine>)");
    scene(npc_xml("Orla", {4, 4}, "Adept", "<FSM>Drawn</FSM>"));
    const std::string at_load = run("run scene.xml").errors;
    INFO(at_load);
    const json problems = problems_of("machines/Drawn.xml");
    REQUIRE(problems.size() == 6);
    for (size_t index = 0; index < problems.size(); ++index) {
        const auto message = problems[index]["message"].get<std::string>();
        CHECK_MESSAGE(message.starts_with("machines/Drawn.xml:" + std::to_string(index + 2) + ": "), message);
        CHECK(contains(at_load, message));
    }
}

TEST_CASE_FIXTURE(Checker, "a warning is told, and is no problem") {
    folder.write("machines/Drawn.xml", R"(<Machine><State name="A"><Enter><Call>ff_Stand</Call></Enter></State>
        <State name="B"><Enter><Call>ff_Stand</Call></Enter><Transition to="A"/></State></Machine>)");
    scene(npc_xml("Orla", {4, 4}, "Adept", "<FSM>Drawn</FSM>"));
    const std::string warning = R"(machines/Drawn.xml:2: the state "B" cannot be reached from "A")";
    const json document = ask("check machines/Drawn.xml scene.xml");
    CHECK(document["files"][0]["warnings"] == json::array({warning}));
    CHECK(document["files"][1]["warnings"] == json::array({warning}));
    const Result result = run("check machines/Drawn.xml");
    CHECK(result.out == "machines/Drawn.xml: ok, 1 warning (machine)\n");
    CHECK(result.errors == "warning: " + warning + "\n");
}

TEST_CASE_FIXTURE(Checker, "a script may be a behaviour, a folder of states or a task script") {
    if (!has_lua()) {
        return;
    }
    folder.write("tasks.lua", "function story(turn, director) end");
    CHECK(ask("check scripts/hothead.lua scripts/sentry/ tasks.lua")["files"].size() == 3);
    folder.write("broken.lua", "\nfunction think(");
    expect_problem("broken.lua", "error", "broken.lua:2:");
}

TEST_CASE_FIXTURE(Checker,
                  "shipped names, characters, actions, machines, dialogues, movers, stories and maps pass") {
    const Result result =
        run("check movers meadow.pgm story.xml '" SHIPPED_CONFIG "'/characters/*.xml '" SHIPPED_CONFIG
            "'/actions/*.xml '" SHIPPED_CONFIG "'/machines/*.xml '" SHIPPED_CONFIG
            "'/dialogues/*.xml '" SHIPPED_CONFIG "'/movers/*.xml");
    CHECK(result.errors == "");
    CHECK(result.status == 0);
}

} // namespace ebertan::test
