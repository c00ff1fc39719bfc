#include "cli/shell.hpp"

#include <png.h>

#include <map>

namespace ebertan::test {
namespace {

constexpr const char* run_with_unruly = "run scene.xml --plugins '" UNRULY_FOLDER "'";

} // namespace

TEST_CASE_FIXTURE(Shell,
                  "run's document has the published keys, and describes the world that the library makes") {
    ambush();
    const json document = ask("run scene.xml --ticks 300");
    CHECK(keys_of(document) == Keys{"ticks", "hash", "winner", "story", "npcs", "timing"});
    CHECK(keys_of(document["timing"]["tick_ms"]) == Keys{"mean", "p50", "p99", "max"});
    CHECK(keys_of(document["timing"]["behaviours"][0]) ==
          Keys{"name", "npcs", "think_ns", "whole_think_ns", "tick_ms", "share"});
    CHECK(document["timing"]["tick_ms"]["p50"] <= document["timing"]["tick_ms"]["max"]);
    CHECK(document["ticks"] == 300);
    CHECK(document["npcs"][1]["behaviour"].is_null());

    Stage stage;
    stage.load_file(folder.path() / "scene.xml");
    stage.run(300);
    CHECK(std::stoull(document["hash"].get<std::string>(), nullptr, 16) == stage.world.hash());
    const json& orla = document["npcs"][0];
    CHECK(keys_of(orla) ==
          Keys{"name", "behaviour", "state", "x", "z", "hp", "mana", "energy", "alive", "fault"});
    CHECK(orla["state"] == stage.state("Orla"));
    CHECK(orla["x"] == stage.npc("Orla").cell.x);
    CHECK(orla["mana"].get<float>() == stage.variable("Orla", "mana"));
}

TEST_CASE_FIXTURE(Shell, "a run ends at the time limit unless --ticks says otherwise") {
    ambush();
    CHECK(ask("run scene.xml")["ticks"] == 60 * 30);
    CHECK(ask("run scene.xml --ticks 2000")["ticks"] == 2000);
    CHECK(ask("run scene.xml --ticks 0")["ticks"] == 0);
    CHECK(contains(run("run scene.xml --ticks 0").out, "No tick was timed"));
}

TEST_CASE_FIXTURE(Shell, "the warm-up is left out of the timing") {
    ambush();
    const json all = ask("run scene.xml --ticks 5 --warm-up 5")["timing"];
    CHECK(all["tick_ms"]["mean"].is_null());
    CHECK(all["behaviours"][0]["think_ns"].is_null());
    const json last_tick = ask("run scene.xml --ticks 5 --warm-up 4")["timing"]["tick_ms"];
    CHECK(last_tick["mean"] > 0);
    CHECK(last_tick["mean"] == last_tick["max"]);
}

TEST_CASE_FIXTURE(Shell, "the seed changes the hash, and the number of threads does not") {
    const std::string crowd = "run patrol --npcs 3001 --ticks 20 ";
    const json alone = ask(crowd + "--seed 0");
    CHECK(alone["npcs"].size() == 3001);
    CHECK(alone["npcs"][0]["mana"].is_null());
    CHECK(ask(crowd + "--seed 0 --threads 4")["hash"] == alone["hash"]);
    CHECK(ask(crowd + "--seed 18446744073709551615")["hash"] != alone["hash"]);
}

TEST_CASE_FIXTURE(Shell, "the events file has the published keys, and agrees with the end of the run") {
    ambush();
    const json npcs = ask("run scene.xml --events events.jsonl")["npcs"];
    std::map<std::string, json> last;
    uint32_t tick = 1;
    for (const json& event : read_lines("events.jsonl")) {
        REQUIRE(event.at("tick") >= tick);
        tick = event.at("tick");
        last[event.at("npc").get<std::string>() + " " + event.at("type").get<std::string>()] = event;
    }
    CHECK(keys_of(last["Orla state"]) == Keys{"tick", "type", "npc", "from", "to", "animation"});
    CHECK(keys_of(last["Orla cast"]) == Keys{"tick", "type", "npc", "action", "target"});
    CHECK(keys_of(last["Brann hit"]) == Keys{"tick", "type", "npc", "action", "by", "damage"});
    CHECK(last["Orla state"]["to"] == npcs[0]["state"]);
    CHECK(last["Orla move"]["x"] == npcs[0]["x"]);
    CHECK(last["Orla move"]["z"] == npcs[0]["z"]);
    CHECK(last["Orla task"]["status"] == "done");
    CHECK(last["Brann death"]["by"] == "Orla");
    CHECK(npcs[1]["alive"] == false);
}

TEST_CASE_FIXTURE(Shell, "the account tells who meets whom, who falls, and what gets done, in order") {
    ambush();
    const std::string out = run("run scene.xml").out;
    size_t place = 0;
    for (const char* part :
         {"Orla meets Brann", "Brann falls to Orla's Fire", "Orla completes a task at (28, 16)",
          "At 1:00.0 (1,800 ticks", "dead", "decision", "whole think"}) {
        place = out.find(part, place);
        REQUIRE_MESSAGE(place != std::string::npos, part, " in ", out);
    }
}

TEST_CASE_FIXTURE(Shell, "one who shoots in the tick of their death still falls to the enemy") {
    REQUIRE(run("run patrol --npcs 500 --ticks 10 --events events.jsonl").status == 0);
    size_t deaths = 0;
    for (const json& event : read_lines("events.jsonl")) {
        if (event["type"] == "death") {
            ++deaths;
            CHECK(event["by"] != event["npc"]);
        }
    }
    CHECK(deaths > 10);
}

TEST_CASE_FIXTURE(Shell, "a crowd's account fits on a screen") {
    const Result result = run("run patrol --npcs 1000 --ticks 200");
    CHECK(std::ranges::count(result.out, '\n') < 50);
    CHECK(contains(result.out, "1,000 NPCs"));
    CHECK(contains(result.out, "deaths"));
    CHECK(result.errors.empty());
}

TEST_CASE_FIXTURE(Shell, "what an NPC says stays text, on a terminal and in JSON") {
    scene(npc_xml("Bab", {4, 4}, "Adept", "<FSM>Babbler</FSM>"));
    const std::string out = run(std::string(run_with_unruly) + " --events events.jsonl").out;
    CHECK(contains(out, R"(Żółw {npc} "\x1b[2J)"));
    CHECK(out.find_first_of("\x1b\xff") == std::string::npos);
    CHECK(std::ranges::count(out, '\n') < 80);
    CHECK(read_lines("events.jsonl").back()["text"] == "Żółw {npc} \"\x1b[2J\uFFFD\n1800");
}

TEST_CASE_FIXTURE(Shell, "a fault lets the run finish, with status 3") {
    scene(npc_xml("Tom", {4, 4}, "Adept", "<FSM>Thrower</FSM>") +
          npc_xml("Bab", {6, 4}, "Adept", "<FSM>Babbler</FSM>"));
    const json document = ask(std::string(run_with_unruly) + " --ticks 10", 3);
    CHECK(document["ticks"] == 10);
    CHECK(contains(document["npcs"][0]["fault"].get<std::string>(), "out of ideas"));
    CHECK(document["npcs"][1]["fault"].is_null());
    CHECK(run("bench scene.xml --plugins '" UNRULY_FOLDER "'").status == 3);
    expect_failure(std::string(run_with_unruly) + " --no-native-mods", 1, R"("Thrower")");
}

TEST_CASE_FIXTURE(Shell, "bad input ends with status 1, and names the file and the cause") {
    scene(npc_xml("Orla", {4, 16}, "Adept", "<FSM>BasicFMS</FSM>"));
    expect_failure("run scene.xml --json", 1,
                   R"(scene.xml:2: unknown FSM "BasicFMS"; did you mean "BasicFSM"?)");
    expect_failure("run absent.xml", 1, "absent.xml");
    expect_failure("bench absent.xml", 1, "absent.xml");
    expect_failure("run patrol --npcs 2 --json --events absent/events", 1, "absent/events: cannot be written");
    expect_failure("map story.xml", 1, "story.xml");
    expect_failure("map meadow.pgm --at -1,0", 1, "meadow.pgm: -1,0 is off the map");
    expect_failure("map meadow.pgm --at 0,32", 1, "meadow.pgm: 0,32 is off the map");
}

TEST_CASE_FIXTURE(Shell, "bad usage ends with status 2, and says what was expected") {
    expect_failure("", 2, "run, replay, bench");
    expect_failure("rnu", 2, R"("rnu" is no command; did you mean "run"?)");
    expect_failure("new scirpt Mine", 2, R"(did you mean "script"?)");
    expect_failure("benchmark", 2, R"(did you mean "bench"?)");
    expect_failure("dance", 2, "takes: run, replay, bench");
    expect_failure("new", 2, "plugin");
    expect_failure("new plugin", 2, "NAME");
    expect_failure("run --tikcs 5", 2, R"(run has no option --tikcs; did you mean "--ticks"?)");
    expect_failure("run patrol surplus", 2, "surplus");
    expect_failure("map meadow.pgm --at 4", 2, "4,16");
    for (const char* option : {"--ticks -5", "--ticks 1e3", "--ticks 4294967296", "--threads 0", "--npcs 0"}) {
        expect_failure(std::string("run ") + option, 2, "takes a whole number");
    }
    const Result help = run("run --help");
    CHECK(help.status == 0);
    CHECK(contains(help.out, "--warm-up"));
}

TEST_CASE_FIXTURE(Shell, "new plugin refuses a bad name, and leaves an existing folder alone") {
    for (const char* name : {"''", "../Up", "'Two words'", "9Lives", "all"}) {
        expect_failure(std::string("new plugin ") + name, 1, "cannot name a plugin");
    }
    folder.write("Mine/Mine.cpp", "precious");
    expect_failure("new plugin Mine", 1, "already exists");
    CHECK(read("Mine/Mine.cpp") == "precious");
}

TEST_CASE_FIXTURE(Shell, "a new script runs at once, in each language that is installed") {
    const std::string loaders = run("plugins --json").out;
    for (const std::string language : {"lua", "csharp"}) {
        const std::string name = "Shy_" + language;
        REQUIRE(run("new script " + name + (" --language " + language)).status == 0);
        if (contains(loaders, R"("kind":"loader","name":")" + language + '"')) {
            const Result result = run("run " + name + "/scenario.xml --events events.jsonl");
            CHECK_MESSAGE(result.status == 0, result.errors);
            CHECK(contains(read("events.jsonl"), R"("npc":"Pip","from":"Calm","to":"Flee")"));
        }
    }
    const fs::path definitions = json::parse(read("Shy_lua/.luarc.json"))["workspace.library"][0];
    CHECK(definitions.is_absolute());
    CHECK(fs::exists(definitions / "ebertan.lua"));
    expect_failure("new script Shy_lua", 1, "already exists");
    expect_failure("new script ../Up", 1, "cannot name a script");
    expect_failure("new script Shy --language cshrap", 2, R"(did you mean "csharp"?)");
}

TEST_CASE_FIXTURE(Shell, "plugins gives each named function's types") {
    const std::string out = run("plugins").out;
    CHECK(contains(out, "ff_CanSeeEnemy() -> boolean"));
    CHECK(contains(out, ": name) -> number"));
    CHECK(contains(run("plugins --json").out, R"("result":null,"intent_only":true)"));
}

TEST_CASE_FIXTURE(Shell, "plugins lists what each library offers, and why a file was refused") {
    folder.write("mods/notes.so", "not a library");
    std::map<std::string, json> by_file;
    const json document = ask("plugins --plugins mods --plugins '" UNRULY_FOLDER "'");
    for (const json& library : document["libraries"]) {
        by_file[fs::path(library["path"].get<std::string>()).stem().string()] = library;
    }
    CHECK(by_file["notes"]["refused"].is_string());
    CHECK(by_file["unruly"]["offers"][1]["name"] == "Babbler");
    CHECK(by_file["patrol"]["offers"][0]["states"] == json{"Patrol", "Attack", "RunAway", "Refill"});
    CHECK(by_file["beast"]["offers"][0]["fields"] == json{"den", "wait_until"});
    const std::string out = run("plugins --plugins mods").out;
    CHECK(contains(out, by_file["notes"]["refused"].get<std::string>()));
    CHECK(contains(out, "Patrol, Attack, RunAway, Refill"));
}

TEST_CASE_FIXTURE(Shell, "map gives the raw samples") {
    folder.write("small.pgm", "P2 3 2 999\n7 20 30\n40 50 600\n");
    CHECK(ask("map small.pgm --at 0,1") ==
          json{{"width", 3}, {"depth", 2}, {"min", 7}, {"max", 600}, {"at", 40}});
    CHECK(contains(run("map small.pgm").out, "3 × 2 cells"));
}

constexpr const char* room = "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n.@.@.\n...@.\n";

TEST_CASE_FIXTURE(Shell, "path goes round a wall, and says when there is no way") {
    folder.write("room.map", room);
    for (const std::string algorithm : {"exact", "exact --prepare", "fast", "dijkstra", "greedy"}) {
        const json route = ask("path room.map --from 0,0 --to 2,0 --algorithm " + algorithm);
        CHECK(route["cost"] == 6);
        CHECK(route["cells"] == json::parse("[[0,0],[0,1],[0,2],[1,2],[2,2],[2,1],[2,0]]"));
        CHECK(route["way_points"] == json::parse("[[0,0],[0,2],[2,2],[2,0]]"));
        CHECK(route["expanded"] > 0);
    }
    for (const std::string ends : {"0,0 --to 4,0", "0,0 --to 1,0", "1,0 --to 0,0", "1,0 --to 1,0"}) {
        CHECK(ask("path room.map --from " + ends)["cost"].is_null());
    }
    const json stay = ask("path room.map --from 2,1 --to 2,1");
    CHECK(stay["cost"] == 0);
    CHECK(stay["cells"] == json::parse("[[2,1]]"));
    CHECK(contains(run("path room.map --from 0,0 --to 4,0").out, "no path"));
    expect_failure("path room.map --from 0,0 --to 5,0", 1, "room.map: the goal 5,0 is off the map");
    expect_failure("path room.map --from -1,0 --to 0,0", 1, "the start -1,0 is off the map");
    expect_failure("path room.map --from 0,0", 2, "either --from and --to, or --queries");
    expect_failure("path room.map --from 0,0 --to 0,0 --mover Rover", 2, "needs a scenario");
}

TEST_CASE_FIXTURE(Shell, "path weighs slopes by its flags, or by a scenario's mover") {
    folder.write("step.pgm", "P2 2 1 10\n0 5\n");
    const std::string step = "path step.pgm --from 0,0 --to 1,0 --height-scale 4 ";
    CHECK(ask(step + "--slope-cost 1.5 --max-step 2")["cost"] == 4);
    CHECK(ask(step + "--max-step 1.9")["cost"].is_null());
    CHECK(run(step + "--slope-cost -1").status == 1);
    CHECK(run(step + "--slope-cost nan").status == 1);

    folder.write("step.xml", R"(<Scenario><Map heights="step.pgm"><Terrain name="forest" above="0.4"/>
        <Terrain name="plain"/></Map><Mover file="Rover"/><Mover file="Flyer"/></Scenario>)");
    const json routes =
        ask("path step.xml --from 0,0 --to 1,0 --mover Rover --mover Flyer --picture a.png")["routes"];
    CHECK(routes[0]["cost"] == 4);
    CHECK(routes[1]["cost"].is_null());
    CHECK(ask("map step.xml --at 1,0 --picture b.png")["at"] == 0.5);
    CHECK(read("a.png") != read("b.png"));
    expect_failure("path step.xml --from 0,0 --to 1,0 --mover Rovre", 1, R"(did you mean "Rover"?)");
}

TEST_CASE_FIXTURE(Shell, "path answers a file of queries, and names the line of a bad one") {
    folder.write("room.map", room);
    folder.write("a.scen",
                 "version 1.0\r\n0 my room.map 5 3 0 0 2 0 6.00\r\n\r\n0\tr\t5\t3\t0\t0\t4\t0\t4\r\n");
    CHECK(ask("path room.map --queries a.scen")["costs"] == json::parse("[6, null]"));
    CHECK(contains(run("path room.map --queries a.scen").out, "1 of 2 agree"));
    for (const auto& [text, message] : std::map<std::string, std::string>{
             {"version 2\n", "bad.scen:1: a .scen file starts with"},
             {"version 1\n\n0 r 5 3 0 0 2 0\n", "bad.scen:3: a query has 9 fields"},
             {"version 1\n0 r 5 3 0 x 2 0 6\n", R"(bad.scen:2: the start y "x" is not a whole number)"},
             {"version 1\n0 r 5 3 0 0 2 3 6\n", "bad.scen:2: the goal 2,3 is off the map"}}) {
        folder.write("bad.scen", text);
        expect_failure("path room.map --queries bad.scen", 1, message);
    }
}

TEST_CASE_FIXTURE(Shell, "the picture of a ridge is lit from the west") {
    folder.write("ridge.pgm", "P2 8 1 9\n0 2 4 6 6 4 2 0\n");
    REQUIRE(run("map ridge.pgm --picture ridge.png").status == 0);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    REQUIRE(png_image_begin_read_from_file(&image, (folder.path() / "ridge.png").c_str()) != 0);
    image.format = PNG_FORMAT_GRAY;
    std::vector<uint8_t> greys(size_t{image.width} * image.height);
    REQUIRE(png_image_finish_read(&image, nullptr, greys.data(), 0, nullptr) != 0);
    CHECK(image.width == 8 * image.height);
    CHECK(greys[image.width / 4] > greys[image.width * 3 / 4] + 20);
}

TEST_CASE_FIXTURE(Shell, "all four patrol states are still well populated after a minute") {
    const json document = ask("run patrol --npcs 500 --ticks 1800");
    for (const char* state : {"Patrol", "Attack", "RunAway", "Refill"}) {
        const auto is_in_state = [&](const json& npc) { return npc["alive"] == true && npc["state"] == state; };
        CHECK_MESSAGE(std::count_if(document["npcs"].begin(), document["npcs"].end(), is_in_state) > 50, state);
    }
}

TEST_CASE_FIXTURE(Shell, "1,000 mixed NPCs live on a real height map" * doctest::skip(!has_shared_data())) {
    fs::copy(shared_data("heightmaps/panda3d_heightfield.png"), folder.path());
    folder.write("crowd.xml", R"(<Scenario format="1" timeLimit="20">
        <Map heights="panda3d_heightfield.png" heightScale="20"/>
        <Spawn count="300"><Name>Rival</Name><FSM>BasicFSM</FSM><Character>Ton</Character>
          <Actions>Spells</Actions><Task><Place x="128" z="128"/></Task></Spawn>
        <Spawn count="300"><Name>Guard</Name><FSM>GuardFSM</FSM><Character>Guard</Character>
          <Actions>Spells</Actions></Spawn>
        <Spawn count="400"><Name>Wolf</Name><FSM>BeastFSM</FSM><Character>Wolf</Character>
          <Actions>Fangs</Actions></Spawn>
      </Scenario>)");
    const json document = ask("run crowd.xml");
    std::set<std::pair<int, int>> taken;
    size_t living = 0;
    for (const json& npc : document["npcs"]) {
        if (npc["alive"] == true) {
            ++living;
            taken.emplace(npc["x"], npc["z"]);
        }
    }
    CHECK(document["npcs"].size() == 1000);
    CHECK(document["timing"]["behaviours"].size() == 3);
    CHECK(living < 1000);
    CHECK(taken.size() == living);
    CHECK(ask("run crowd.xml --threads 2")["hash"] == document["hash"]);
}

} // namespace ebertan::test
