// sweep, compare and bench. One file, as nlohmann's header is slow to compile.
#include "cli/shell.hpp"

#include <cmath>
#include <map>

namespace ebertan::test {
namespace {

const std::string with_unruly = " --plugins '" UNRULY_FOLDER "'";

std::string driven_by(const std::string& behaviour) {
    return "<FSM>" + behaviour + "</FSM><Actions>Spells</Actions>";
}

// Two equals, who throw Fireballs until one or both fall.
void write_duel(Shell& shell, const std::string& first_name = "Orla") {
    shell.scene(npc_xml(first_name, {10, 16}, "Novice", driven_by("Brawler") + "<Side>1</Side>") +
                npc_xml("Brann", {14, 16}, "Novice", driven_by("Brawler") + "<Side>2</Side>"));
}

size_t count_lines(const std::string& text) {
    return static_cast<size_t>(std::ranges::count(text, '\n'));
}

// What holds however the clock runs.
void check_figures(const json& rows, const json& row) {
    CHECK(row["think_ns"] > 0);
    CHECK(row["whole_think_ns"] > row["think_ns"]);
    const json index = std::find(rows.begin(), rows.end(), row) - rows.begin();
    for (const char* key : {"think_ns", "whole_think_ns", "tick_ns"}) {
        CHECK(row["spread"][key][0] <= row[key]);
        CHECK(row["spread"][key][1] >= row[key]);
        for (const size_t other : row["too_close_to"][key]) {
            const json& theirs = rows.at(other)["too_close_to"][key];
            CHECK(other != index);
            CHECK(std::count(theirs.begin(), theirs.end(), index) == 1);
        }
    }
}

} // namespace

TEST_CASE_FIXTURE(Shell, "a sweep counts what single runs of its seeds give, and a sole survivor wins") {
    write_duel(*this);
    std::map<std::string, int> wins;
    std::map<std::string, int> survived;
    for (int seed = 5; seed <= 20; ++seed) {
        const json npcs = ask("run scene.xml --seed " + std::to_string(seed) + with_unruly)["npcs"];
        for (size_t npc = 0; npc < 2; ++npc) {
            survived[npcs[npc]["name"]] += npcs[npc]["alive"] == true ? 1 : 0;
            wins[npcs[npc]["name"]] += npcs[npc]["alive"] == true && npcs[1 - npc]["alive"] == false ? 1 : 0;
        }
    }
    REQUIRE(wins["Orla"] * wins["Brann"] > 0);

    const json document = ask("sweep scene.xml --seeds 5..20" + with_unruly);
    CHECK(document["runs"] == 16);
    CHECK(document["undecided"] == 16 - wins["Orla"] - wins["Brann"]);
    CHECK(document["ticks"]["max"] == 60 * 30);
    for (const json& npc : document["npcs"]) {
        CHECK(npc["wins"] == wins[npc["name"]]);
        CHECK(npc["survived"] == survived[npc["name"]]);
    }
}

TEST_CASE_FIXTURE(Shell, "with a story, a run of a sweep ends with it, and whoever ends it wins") {
    folder.write("dash.xml", R"(<Story><GameState><Name>Dash</Name>
        <Substates><Substate object="post">there</Substate></Substates></GameState></Story>)");
    scene(R"(<Object name="post" x="12" z="16" radius="1"/><Allied sides="1 2"/>
             <Story heroes="Far; Near">dash</Story>)" +
          npc_xml("Far", {28, 16}, "Adept", driven_by("BasicFSM")) +
          npc_xml("Near", {8, 16}, "Adept", driven_by("BasicFSM")));
    const json document = ask("sweep scene.xml --seeds 1..3");
    CHECK(document["npcs"][0]["wins"] == 0);
    CHECK(document["npcs"][0]["survived"] == 3);
    CHECK(document["npcs"][1]["wins"] == 3);
    CHECK(document["ticks"]["max"] < 300);
}

TEST_CASE_FIXTURE(Shell, "a sweep's intervals are Wilson's") {
    write_duel(*this);
    const json early = ask("sweep scene.xml --seeds 1..10 --ticks 1" + with_unruly)["npcs"][0];
    CHECK(early["win_interval"][0] == 0);
    CHECK(early["win_interval"][1].get<double>() == doctest::Approx(0.2775).epsilon(1e-4));
    CHECK(early["survival_interval"][1] == 1);

    // By its definition, the rate seen lies 1.96 standard errors from either end.
    const json orla = ask("sweep scene.xml --seeds 1..40" + with_unruly)["npcs"][0];
    for (const double end : orla["win_interval"]) {
        const double error = std::sqrt(end * (1 - end) / 40);
        CHECK(std::abs(orla["wins"].get<double>() / 40 - end) / error == doctest::Approx(1.96).epsilon(1e-4));
    }
}

TEST_CASE_FIXTURE(Shell, "the files of a sweep's ranges concatenate into that of the whole, on any threads") {
    write_duel(*this);
    const std::string sweep = "sweep scene.xml" + with_unruly;
    const json whole = ask(sweep + " --seeds 1..50 --threads 1 --csv whole.csv");
    CHECK(ask(sweep + " --seeds 1..50 --threads 5") == whole);
    REQUIRE(run(sweep + " --seeds 1..20 --threads 3 --csv first.csv").status == 0);
    REQUIRE(run(sweep + " --seeds 21..50 --threads 7 --csv second.csv").status == 0);
    CHECK(read("first.csv") + read("second.csv") == read("whole.csv"));
    CHECK(count_lines(read("whole.csv")) == 1 + 50 * 2);

    REQUIRE(run(sweep + " --seeds 21 --header yes --csv one.csv").status == 0);
    CHECK(read("one.csv").starts_with("seed,npc,"));
    CHECK(contains(read("one.csv"), ask("run scene.xml --seed 21" + with_unruly)["hash"].get<std::string>()));
    CHECK(ask(sweep + " --seeds 18446744073709551614..18446744073709551615 --ticks 1")["runs"] == 2);
}

TEST_CASE_FIXTURE(Shell, "a name stays text in a sweep's file and table") {
    write_duel(*this, "=SUM(1,\"2\")\u202E");
    const Result result = run("sweep scene.xml --seeds 1..2 --ticks 1 --csv out.csv" + with_unruly);
    CHECK(contains(read("out.csv"), R"csv(1,"'=SUM(1,""2"")\xe2\x80\xae",0,1,0,)csv"));
    CHECK(contains(result.out, R"text(=SUM(1,"2")\xe2\x80\xae)text"));
}

TEST_CASE_FIXTURE(Shell, "a sweep counts the runs that fault, names a seed that does, and ends with status 3") {
    scene(npc_xml("Gus", {4, 4}, "Adept", driven_by("Gambler")));
    const Result result = run("sweep scene.xml --seeds 1..40 --ticks 3 --json" + with_unruly);
    CHECK(result.status == 3);
    const json document = json::parse(result.out);
    CHECK(document["faults"] > 5);
    CHECK(document["faults"] < 35);
    CHECK(document["npcs"][0]["faults"] == document["faults"]);
    CHECK(contains(result.errors, "out of luck"));
    const int seed = std::stoi(result.errors.substr(result.errors.find("seed ") + 5));
    CHECK(run("run scene.xml --ticks 3 --seed " + std::to_string(seed) + with_unruly).status == 3);
}

TEST_CASE_FIXTURE(Shell, "compare finds two ways of writing one behaviour equal, and gives both costs") {
    const json document = ask("compare patrol --npcs 60 --ticks 90 --swap PatrolFSM=CallingPatrolFSM");
    CHECK(document["equal"] == true);
    CHECK(document["first_difference"].is_null());
    CHECK(document["new"]["hash"] == ask("run patrol --npcs 60 --ticks 90")["hash"]);
    CHECK(document["old"]["timing"]["behaviours"][0]["name"] == "PatrolFSM");
    CHECK(document["new"]["timing"]["behaviours"][0]["name"] == "CallingPatrolFSM");
    CHECK(document["new"]["timing"]["behaviours"][0]["think_ns"] > 0);
}

TEST_CASE_FIXTURE(Shell, "compare names the tick, the NPC and the field of the first difference") {
    scene(npc_xml("Orla", {4, 4}, "Adept", driven_by("Logger")) +
          npc_xml("Brann", {10, 16}, "Adept", driven_by("Idler") + "<Heading>0</Heading>"));
    const std::string compare = "compare scene.xml" + with_unruly + " --swap Idler=";
    CHECK(ask(compare + "Logger")["equal"] == true);
    CHECK(ask(compare + "Talker --ticks 6")["equal"] == true);

    const std::map<std::string, std::string> fields{
        {"Talker", "event"}, {"Switcher", "state"}, {"Turner", "heading"}, {"Healer", "mana"}};
    for (const auto& [behaviour, field] : fields) {
        const json document = ask(compare + behaviour + " --ticks 20");
        INFO(document.dump());
        CHECK(document["equal"] == false);
        CHECK(document["first_difference"]["tick"] == 7);
        CHECK(document["first_difference"]["npc"] == "Brann");
        CHECK(document["first_difference"]["field"] == field);
    }
    const json step = ask(compare + "Walker")["first_difference"];
    CHECK(step["field"] == "position");
    CHECK(step["old"] == json{10, 16});
    CHECK(step["new"] == json{10, 15});
    CHECK(contains(run(compare + "Talker").out, R"(nothing  say "Hello")"));
    CHECK(ask(compare + "Thrower", 3)["first_difference"]["tick"] == 0);
}

TEST_CASE_FIXTURE(Shell, "the measuring commands say what is wrong with their arguments") {
    for (const char* seeds : {"9..1", "1..", "..5", "-1..5", "1-5", "0..18446744073709551615"}) {
        expect_failure(std::string("sweep patrol --seeds=") + seeds, 2, "a rising range");
    }
    expect_failure("sweep patrol", 2, "--seeds");
    expect_failure("sweep absent.xml --seeds 1..2 --csv out.csv", 1, "absent.xml");
    CHECK(!fs::exists(folder.path() / "out.csv"));
    expect_failure("compare patrol", 2, "--swap");
    expect_failure("compare patrol --swap PatrolFSM", 2, "OLD=NEW");
    expect_failure("compare patrol --swap A=B --swap A=C", 2, "twice");
    expect_failure("compare patrol --npcs 2 --swap PatrolFMS=BasicFSM", 1, R"(did you mean "PatrolFSM"?)");
    expect_failure("compare patrol --npcs 2 --swap PatrolFSM=BasicFMS", 1, R"(did you mean "BasicFSM"?)");
    expect_failure("bench --kind luajti", 2, R"(did you mean "luajit"?)");
    expect_failure("bench --budget-ms 2", 2, "needs a scenario");
    expect_failure("bench --swap PatrolFSM=BasicFSM", 2, "needs a scenario");
    expect_failure("bench patrol --npcs 2 --swap PatrolFMS=BasicFSM", 1, R"(did you mean "PatrolFSM"?)");
    expect_failure("bench patrol --budget-ms nan", 2, "above 0");
    expect_failure("bench patrol --sweep", 2, "no scenario");
    expect_failure("bench --svg absent/chart.svg", 1, "absent/chart.svg: cannot be written");
}

TEST_CASE_FIXTURE(Shell, "every row of the benchmark plays the shipped patrol, and fires all its transitions") {
    const json document = ask("bench --npcs 300 --ticks 42 --csv rows.csv --svg chart.svg");
    const json& engines = document["engines"];
    const json& rows = document["rows"];
    CHECK(rows.size() ==
          10 + 4 * engines.count("lua") + 5 * engines.count("luajit") + 2 * engines.count("csharp"));

    const json hash = ask("run patrol --npcs 300 --ticks 113")["hash"]; // 50 + 21 × (1 + 2)
    std::set<std::pair<std::string, std::string>> seen;
    for (const json& row : rows) {
        INFO(row.dump());
        CHECK(keys_of(row) == Keys{"kind", "name", "npcs", "think_ns", "tick_ns", "tick_ms", "bytes_per_npc",
                                   "hash", "samples", "form", "style", "scripts", "every", "whole_think_ns",
                                   "spread", "too_close_to"});
        check_figures(rows, row);
        CHECK(row["hash"] == hash);
        CHECK(row["npcs"] == 300);
        CHECK(row["samples"].size() == 21);
        CHECK(row["tick_ms"]["p50"] <= row["tick_ms"]["p99"]);
        const bool is_plain = row["style"].is_null() || (row["style"] == "direct" && row["scripts"] == 1);
        CHECK(seen.emplace(row["kind"], row["form"]).second == is_plain);
    }
    REQUIRE(document["transitions"].size() == 7);
    for (const json& transition : document["transitions"]) {
        CHECK(transition["count"] > 0);
    }
    CHECK(rows[0]["kind"] == "inline");
    CHECK(rows[1]["kind"] == "bare");
    CHECK(count_lines(read("rows.csv")) == 1 + rows.size());
    CHECK(contains(read("chart.svg"), ">virtual</text>"));
}

TEST_CASE_FIXTURE(Shell, "the benchmark voids its figures when a row does other work") {
    const Result result =
        run("bench --npcs 300 --ticks 21 --kind plugin --svg chart.svg --plugins '" IMPOSTOR_FOLDER "'");
    CHECK(result.status == 1);
    CHECK(
        contains(result.errors, "INVALID: plugin in the direct form, with 300 NPCs did not act as inline did"));
    CHECK(!fs::exists(folder.path() / "chart.svg"));
}

TEST_CASE_FIXTURE(Shell, "the benchmark sweeps NPC counts and intervals, after the rows that were asked for") {
    const json rows = ask("bench --npcs 200 --ticks 21 --kind inline --sweep")["rows"];
    std::vector<std::pair<int, int>> workloads;
    std::set<std::string> hashes;
    for (const json& row : rows) {
        hashes.insert(row["hash"].get<std::string>());
        if (row["form"] == "direct") {
            workloads.emplace_back(row["npcs"], row["every"]);
        }
    }
    CHECK(workloads ==
          decltype(workloads){{200, 1}, {1, 1}, {20, 1}, {1000, 1}, {10000, 1}, {200, 3}, {200, 10}});
    CHECK(hashes.size() == workloads.size());
}

TEST_CASE_FIXTURE(Shell, "the benchmark runs with one NPC, and says that it met no one") {
    const Result result = run("bench --npcs 1 --kind plugin");
    CHECK(result.status == 0);
    CHECK(contains(result.out, "× inline"));
    CHECK(contains(result.out, "█"));
    CHECK(contains(result.errors, "never fired: Patrol to Attack"));
}

TEST_CASE_FIXTURE(Shell,
                  "a scenario's benchmark counts each state's thinks, and how many NPCs fit the budget") {
    scene(npc_xml("Orla", {4, 4}, "Adept", driven_by("Switcher")) +
          npc_xml("Brann", {10, 16}, "Adept", "<FSM every='3'>Idler</FSM>"));
    const json document = ask("bench scene.xml --ticks 63 --budget-ms 1000" + with_unruly);
    const json& switcher = document["rows"][0];
    CHECK(switcher["name"] == "Switcher");
    CHECK(switcher["states"][0]["thinks"] == 7);
    CHECK(switcher["states"][1]["thinks"] == 56);
    const json& idler = document["rows"][1];
    CHECK(idler["states"][0]["thinks"] == 21);
    CHECK(idler["states"][1]["think_ns"].is_null());

    // An NPC costs no less than its thinks, and no more than those and its share of the whole tick.
    const double think_ns = idler["think_ns"].get<double>() / 3;
    CHECK(idler["npcs_in_budget"] <= 1e9 / think_ns);
    CHECK(idler["npcs_in_budget"] >= std::floor(1e9 / (think_ns + idler["tick_ns"].get<double>())));
}

TEST_CASE_FIXTURE(Shell, "a rewrite stands below its original, each from a world of its own, at any size") {
    scene(npc_xml("Orla", {4, 4}, "Adept", driven_by("Idler")) +
          npc_xml("Brann", {10, 16}, "Adept", driven_by("Turner")));
    const std::string world = " scene.xml --npcs 2000 --ticks 21" + with_unruly;
    const json rows = ask("bench" + world + " --swap Idler=Switcher --csv rows.csv")["rows"];
    REQUIRE(rows.size() == 3);
    for (const json& row : rows) {
        CHECK(row["npcs"] == 1000);
        check_figures(rows, row);
    }
    CHECK(rows[0]["replaces"].is_null());
    CHECK(rows[0]["hash"] == ask("run" + world)["hash"]);
    CHECK(rows[1]["name"] == "Switcher");
    CHECK(rows[1]["replaces"] == 0);
    CHECK(rows[1]["hash"] == ask("run" + world + " --swap Idler=Switcher")["hash"]);
    CHECK(rows[1]["states"][1]["thinks"] == 14 * 1000);
    CHECK(rows[2]["name"] == "Turner");
    CHECK(rows[2]["too_close_to"]["tick_ns"].at(0) == 0); // they share their ticks
    CHECK(contains(read("rows.csv"), ",Idler,"));

    CHECK(contains(run("bench" + world + " --swap Idler=Switcher").out, "They acted differently"));
    CHECK(contains(run("bench" + world + " --swap Idler=Logger").out, "Both acted alike"));
    const Result faulted = run("bench" + world + " --swap Idler=Thrower");
    CHECK(faulted.status == 3);
    CHECK(contains(faulted.errors, "with the swaps, the figures are too low"));
}

TEST_CASE_FIXTURE(Shell, "a scenario's benchmark names the lines of a script") {
    if (!has_lua()) {
        return;
    }
    folder.write("scripts/adder.lua", "function think(me)\n"
                                      "  for turn = 1, 5000 do me.sum = (me.sum or 0) + turn end -- \x1b\n"
                                      "end\n"
                                      "function unused()\n"
                                      "  return 1\n"
                                      "end\n");
    scene(npc_xml("Orla", {4, 4}, "Adept", "<Script>adder.lua</Script>") +
          npc_xml("Brann", {10, 16}, "Adept", driven_by("BasicFSM")));
    const json rows = ask("bench scene.xml --ticks 210")["rows"];
    std::set<int> lines;
    double total = 0;
    for (const json& line : rows[0]["lines"]) {
        CHECK(line["file"].get<std::string>().ends_with("adder.lua"));
        lines.insert(line["line"].get<int>());
        total += line["share"].get<double>();
    }
    CHECK(lines.contains(2));
    CHECK(!lines.contains(5));
    CHECK(total == doctest::Approx(1));
    CHECK(rows[1]["lines"] == json::array());

    const std::string out = run("bench scene.xml --ticks 210").out;
    CHECK(contains(out, "adder.lua:2"));
    CHECK(contains(out, R"(+ turn end -- \x1b)"));
}

TEST_CASE_FIXTURE(Shell, "a scenario's title stays text in the chart") {
    folder.write("odd.xml", "<Scenario title='&lt;script&gt;&amp;'><Map heights='meadow.pgm'/>" +
                                npc_xml("Orla", {4, 4}, "Adept", driven_by("BasicFSM")) + "</Scenario>");
    REQUIRE(run("bench odd.xml --ticks 21 --svg chart.svg --csv rows.csv").status == 0);
    CHECK(contains(read("chart.svg"), ">&lt;script&gt;&amp;: 1 NPC"));
    CHECK(contains(read("rows.csv"), "\nBasicFSM,plugin,1,"));
}

} // namespace ebertan::test
