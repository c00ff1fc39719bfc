// Whatever a user names a thing, it stays text in all that each command writes.
#include "cli/shell.hpp"

#include <tinyxml2.h>

using namespace ebertan::test;

namespace {

// A formula, markup, both quotes, a tab, a new line, ESC, CSI, DEL, an override, an isolate and a mark.
const std::string awkward =
    "=1;@2,&lt;b>&amp;&quot;&apos;&#9;&#10;forged&#27;[2J&#x9b;&#x7f;&#x202e;&#x2066;&#x200f;";
const std::string as_read = "=1;@2,<b>&\"'\t\nforged\x1b[2J\u009b\x7f\u202e\u2066\u200f";
const std::string file_name = "=\x1b[2J\xff\u202e\nforged.xml";

void check_harmless(const std::string& output) {
    for (const char* piece :
         {"\x1b", "\t", "\x7f", "\xff", "\u009b", "\u202e", "\u2066", "\u200f", "\nforged"}) {
        CHECK_MESSAGE(!contains(output, piece), output);
    }
    CHECK_NOTHROW((void)json(output).dump()); // which throws unless it is UTF-8
}

// Every name that a scenario and its files can give is awkward.
struct AwkwardShell : Shell {
    AwkwardShell() {
        write("characters/Odd.xml", "<NPC><Name>#c</Name><Attributes hp='9'/><Variable name='#v' max='1'/>"
                                    "<Animation state='#1' name='#n'/></NPC>");
        write("actions/Odd.xml", "<Actions><Action name='#a' damage='4' speed='0'/></Actions>");
        write("stories/odd.xml", "<Story><GameState><Name>#s</Name><Substates>"
                                 "<Substate object='#o'>#u</Substate></Substates></GameState></Story>");
        const std::string machine =
            "<Machine><State name='#1'><Enter><Call>ff_Say('&#27;[2J&#10;forged&#x9b;')</Call></Enter>"
            "<Transition to='#2'/></State><State name='#2'><Execute><Call>ff_Attack</Call></Execute></State>"
            "</Machine>";
        write("machines/Odd.xml", machine);
        write("machines/" + file_name, machine);
        write("machines/Other.xml", "<Machine><State name='#3'><Enter><Call>ff_Wander(3)</Call></Enter>"
                                    "<Transition to='#4'/></State><State name='#4'><Enter><Call>ff_Stand</Call>"
                                    "</Enter></State></Machine>");
        const std::string cast =
            "<Map width='16' depth='16'><Terrain name='#k'/></Map><Mover name='#m'/>"
            "<Object name='#o' x='6' z='4' radius='1'/>" +
            npc_xml("#x", {4, 4}, "Odd", "<FSM>Odd</FSM><Actions>Odd</Actions><Side>1</Side>") +
            npc_xml("#y", {5, 6}, "Odd", "<FSM>Odd</FSM><Mover>#m</Mover>") +
            npc_xml("+Hero&#27;&#10;forged", {3, 4}, "Adept",
                    "<FSM>BasicFSM</FSM><Side>0</Side><Task kind='#t'><Place object='#o'/></Task>");
        const std::string root = "<Scenario title='#' timeLimit='3'>";
        write("plain.xml", root + cast + "</Scenario>");
        write("told.xml", root + cast + "<Story heroes='+Hero&#27;&#10;forged'>odd</Story></Scenario>");
        write(file_name, "<Scenario timeLimit='1'>" + cast + "</Scenario>");
        write("wrong.xml",
              root + cast + npc_xml("#x", {1, 1}, "#", "<FSM>#</FSM><Side>#</Side>") + "</Scenario>");
    }

    // With the awkward text for each # that is no part of an entity.
    void write(const std::string& file, const std::string& pattern) {
        std::string text;
        for (const char letter : pattern) {
            text += letter == '#' && !text.ends_with('&') ? awkward : std::string(1, letter);
        }
        folder.write(file, text);
    }

    void check_command(const std::string& command, int status) const {
        for (const std::string form : {"", " --json"}) {
            INFO(command, form);
            const Result result = run(command + form);
            CHECK_MESSAGE(result.status == status, result.errors);
            CHECK(!(result.out + result.errors).empty());
            check_harmless(result.out);
            check_harmless(result.errors);
            CHECK((form.empty() || result.out.empty() || json::accept(result.out)));
        }
    }
};

} // namespace

TEST_CASE_FIXTURE(AwkwardShell, "no name steers the terminal, in any command") {
    const std::string named = '\'' + file_name + '\'';
    const std::string export_it = "export machines/" + named + " --out d" + named;
    const std::string find_path = "path " + named + " --from 1,1 --to 9,9";
    for (const std::string& command : std::vector<std::string>{
             "run plain.xml --record plain.rec", "run told.xml", "run " + named, "replay plain.rec",
             "bench plain.xml --ticks 5", "sweep told.xml --seeds 1..2", "check plain.xml told.xml " + named,
             "check characters/Odd.xml actions/Odd.xml machines/" + named, export_it, "map " + named, find_path,
             "path plain.xml --from 1,1 --to 9,9 --mover \"$(cat mover)\"", "plugins"}) {
        folder.write("mover", as_read + 'm');
        check_command(command, 0);
    }
    check_command("compare plain.xml --swap Odd=Other", 0);
}

TEST_CASE_FIXTURE(AwkwardShell, "no name steers the terminal from an error or a warning") {
    const std::string missing = "'no\x1b[2J\xff\u202e\nforged.xml'";
    folder.write("mods/" + file_name + ".so", "no library");
    check_command("plugins --plugins mods", 0);
    for (const std::string& command : std::vector<std::string>{
             "run wrong.xml", "check wrong.xml", "run " + missing, "check " + missing, "map " + missing,
             "replay " + missing, "export " + missing + " --out out", "run plain.xml --load " + missing,
             "run plain.xml --events " + missing + "/events"}) {
        check_command(command, 1);
    }
    check_command("run plain.xml --ticks " + missing, 2);
}

TEST_CASE_FIXTURE(AwkwardShell, "JSON gives every name back as it was") {
    CHECK(ask("run plain.xml --events events.jsonl --trace trace.json")["npcs"][0]["name"] == as_read + 'x');
    check_harmless(read("events.jsonl"));
    check_harmless(read("trace.json"));
    const std::vector<json> events = read_lines("events.jsonl");
    CHECK(
        std::ranges::any_of(events, [](const json& event) { return event.value("to", "") == as_read + '2'; }));
    CHECK(json::parse(read("trace.json"))["traceEvents"][0]["args"]["name"] == as_read);
}

TEST_CASE_FIXTURE(AwkwardShell, "a name is no formula in CSV, wherever a spreadsheet parts the fields") {
    REQUIRE(run("sweep plain.xml --seeds 1..1 --csv out.csv").status == 0);
    const std::string csv = read("out.csv");
    check_harmless(csv);
    CHECK(contains(csv, R"(1,"'=1;'@2,<b>&""'\x09\x0aforged)"));
    CHECK(contains(csv, R"(1,'+Hero\x1b)"));
    CHECK(std::ranges::count(csv, '\n') == 4);
}

TEST_CASE_FIXTURE(AwkwardShell, "a name is no markup in SVG") {
    REQUIRE(run("bench plain.xml --ticks 5 --svg out.svg --csv out.csv").status == 0);
    check_harmless(read("out.csv"));
    check_harmless(read("out.svg"));
    tinyxml2::XMLDocument chart;
    REQUIRE(chart.Parse(read("out.svg").c_str()) == tinyxml2::XML_SUCCESS);
    CHECK(contains(read("out.svg"), "=1;@2,&lt;b&gt;&amp;"));
}

TEST_CASE_FIXTURE(Shell, "a file or a name on the command line may have its accents stored either way") {
    folder.write("e\u0301te\u0301/cafe\u0301.xml", "<Scenario><Map width='8' depth='8'/>" +
                                                       npc_xml("A", {1, 1}, "Ton", "<FSM>Réveil</FSM>") +
                                                       "</Scenario>");
    folder.write("e\u0301te\u0301/machines/Re\u0301veil.xml",
                 "<Machine><State name='A'><Enter><Call>ff_Stand</Call></Enter><Transition to='B'/></State>"
                 "<State name='B'><Enter><Call>ff_Stand</Call></Enter></State></Machine>");
    CHECK(contains(run("check été/machines/Réveil.xml").out, "ok (machine)"));
    CHECK(contains(run("run été/café.xml --ticks 1 --swap Re\u0301veil=BeastFSM").out, "BeastFSM"));
}
