// Saves, recordings and reloads, through the real program.
#include "cli/background.hpp"

#include <random>
#include <regex>

#include <sys/stat.h>

namespace ebertan::test {
namespace {

json without_timing(json document) {
    document.erase("timing");
    return document;
}

std::string before_costs(const std::string& output) {
    return output.substr(0, output.find("\nCost\n"));
}

std::string crier(const std::string& words) {
    return "function Update() Talk('" + words + "') end";
}

struct Keeper : Shell {
    // N ticks, a save, and M more in a new process, against N + M.
    void check_continuation(const std::string& scenario, std::mt19937& random) const {
        const std::string start = "run '" + scenario + "' ";
        const bool is_sized = contains(read_file(folder.path() / scenario), "<Population");
        const std::string size = is_sized ? " --npcs 150" : "";
        const size_t first = 1 + random() % 900;
        const size_t more = 1 + random() % 900;
        INFO(scenario, ": ", first, " and ", more);
        const json straight = ask(start + "--save straight.sav --ticks " + std::to_string(first + more) + size);
        CHECK(ask(start + "--save half.sav --ticks " + std::to_string(first) + size)["ticks"] == first);
        const json continued = ask(start + "--load half.sav --save half.sav --ticks " + std::to_string(more));
        CHECK(continued["ticks"] == first + more);
        CHECK(continued["hash"] == straight["hash"]);
        CHECK((continued["npcs"] == straight["npcs"]));
        CHECK((read("half.sav") == read("straight.sav")));
    }

    void save_ambush() {
        ambush();
        REQUIRE(run("run scene.xml --ticks 100 --seed 5 --save game.sav").status == 0);
    }

    void pilgrimage() {
        const std::string rival = "<FSM>BasicFSM</FSM><Actions>Spells</Actions><Side>1</Side>";
        scene("<Story heroes='Orla; Brann'>story.xml</Story>"
              "<Object name='northShrine' x='16' z='4'/><Object name='southShrine' x='16' z='28'/>" +
              npc_xml("Orla", {14, 4}, "Adept", rival) + npc_xml("Brann", {2, 16}, "Adept", rival) +
              npc_xml("Warden", {30, 30}, "Novice"));
    }

    void town_crier() {
        folder.write("scripts/crier.lua", crier("Old news"));
        scene(npc_xml("Crier", {4, 4}, "Adept", "<Script>crier.lua</Script>"));
    }

    [[nodiscard]] bool has_draft() const {
        return std::any_of(fs::directory_iterator(folder.path()), {},
                           [](const fs::path& file) { return file.extension() == ".part"; });
    }
};

} // namespace

TEST_CASE_FIXTURE(Keeper, "every shipped scenario and sample goes on from a save as if it had never stopped") {
    std::set<fs::path> files(fs::directory_iterator(SHIPPED_CONFIG), {});
    files.insert(fs::directory_iterator(folder.path()), {});
    std::mt19937 random(7);
    size_t played = 0;
    for (const fs::path& file : files) {
        const std::string text = file.extension() == ".xml" ? read_file(file) : "";
        if (contains(text, "<Scenario") && (has_lua() || !contains(text, "<Script"))) {
            check_continuation(file.string(), random);
            ++played;
        }
    }
    CHECK(played >= 3);
}

TEST_CASE_FIXTURE(Keeper, "a loaded run ends at the time limit, and counts its warm-up from the load") {
    save_ambush();
    CHECK(ask("run scene.xml --load game.sav")["hash"] == ask("run scene.xml --seed 5")["hash"]);
    CHECK(ask("run scene.xml --load game.sav --ticks 5 --warm-up 5")["timing"]["tick_ms"]["mean"].is_null());
    CHECK(contains(run("run scene.xml --load game.sav --ticks 0").out, "seed 5, from 0:03.3"));
}

TEST_CASE_FIXTURE(Keeper, "a seed or a size may repeat the save's, but not contradict it") {
    save_ambush();
    CHECK(run("run scene.xml --load game.sav --ticks 1 --seed 5 --npcs 2").status == 0);
    expect_failure("run scene.xml --load game.sav --seed 6", 2, "--seed 6 contradicts the save, which has 5");
    expect_failure("run scene.xml --load game.sav --npcs 3", 2, "--npcs 3 contradicts the save, which has 2");
}

TEST_CASE_FIXTURE(Keeper, "no output is written over an input, or over another output") {
    save_ambush();
    expect_failure("run scene.xml --ticks 1 --save ./scene.xml", 2, "--save would write over ./scene.xml");
    expect_failure("run scene.xml --ticks 1 --save twice --record twice", 2, "--record would write over twice");
    expect_failure("run scene.xml --load game.sav --events game.sav", 2, "--events writes JSON Lines");
    CHECK(run("run scene.xml --ticks 1 --load game.sav --save game.sav").status == 0);
}

TEST_CASE_FIXTURE(Keeper, "a save that is truncated, corrupted, newer or another map's is refused") {
    save_ambush();
    const std::string good = read("game.sav");
    const auto expect_refusal = [&](const std::string& bytes, const char* reason) {
        folder.write("bad.sav", bytes);
        expect_failure("run scene.xml --load bad.sav --json", 1, reason);
    };
    const auto with_byte = [&](size_t place, int value) {
        return std::string(good).replace(place, 1, 1, static_cast<char>(value));
    };
    expect_refusal("", "bad.sav: cannot be loaded: it is truncated");
    expect_refusal(good.substr(0, good.size() - 1), "it is truncated");
    expect_refusal(with_byte(good.size() / 2, good[good.size() / 2] ^ 1), "it is damaged");
    expect_refusal(with_byte(8, 99), "needs a newer Ebertan");
    expect_refusal(read("meadow.pgm"), "it is not an Ebertan save");
    expect_failure("run scene.xml --load missing.sav", 1, "missing.sav");
    expect_failure("run movers --load game.sav", 1, "game.sav: cannot be loaded");
}

TEST_CASE_FIXTURE(Keeper, "a behaviour that is no longer installed needs a substitute") {
    scene(npc_xml("Pip", {4, 4}, "Adept", "<FSM>Idler</FSM>"));
    REQUIRE(run("run scene.xml --ticks 9 --save game.sav --plugins '" UNRULY_FOLDER "'").status == 0);
    expect_failure("run scene.xml --load game.sav", 1, "Idler");
    const json swapped = ask("run scene.xml --load game.sav --ticks 1 --swap Idler=GuardFSM");
    CHECK(swapped["npcs"][0]["behaviour"] == "GuardFSM");
}

TEST_CASE_FIXTURE(Keeper, "a save that the disk has no room for leaves the previous one intact") {
    REQUIRE(run("run patrol --npcs 200 --ticks 5 --save game.sav").status == 0);
    const std::string before = read("game.sav");
    prelude = "ulimit -f 2;";
    expect_failure("run patrol --load game.sav --ticks 5 --save game.sav --json", 1, "game.sav");
    CHECK((read("game.sav") == before));
    CHECK_FALSE(has_draft());
}

TEST_CASE_FIXTURE(Keeper, "a file that cannot be written is refused before the first tick") {
    ambush();
    for (const std::string option : {"--save", "--record", "--picture", "--events"}) {
        const std::string endless = "run scene.xml --realtime --ticks 900 " + option;
        expect_failure(endless + " nowhere/file", 1, "nowhere/file");
        expect_failure(endless + " scripts", 1, "scripts");
    }
}

TEST_CASE_FIXTURE(Keeper, "a save through a link replaces the link's target") {
    save_ambush();
    fs::create_symlink("game.sav", folder.path() / "latest.sav");
    expect_failure("run scene.xml --save latest.sav --events nowhere/file", 1, "nowhere/file");
    CHECK(ask("run scene.xml --load latest.sav --save latest.sav --ticks 1")["ticks"] == 101);
    CHECK(ask("run scene.xml --load game.sav --ticks 0")["ticks"] == 101);
}

TEST_CASE_FIXTURE(Keeper, "events go through a link or a pipe, and a save refuses a pipe") {
    ambush();
    REQUIRE(run("run scene.xml --ticks 20 --events plain").status == 0);
    REQUIRE_FALSE(read("plain").empty());
    fs::create_symlink("target", folder.path() / "link");
    CHECK(run("run scene.xml --ticks 20 --events link").status == 0);
    CHECK(read("target") == read("plain"));

    REQUIRE(mkfifo((folder.path() / "pipe").c_str(), S_IRWXU) == 0);
    expect_failure("run scene.xml --save pipe", 1, "pipe: cannot be written: it is not a plain file");
    const Background game(*this, "run scene.xml --ticks 20 --events pipe");
    CHECK(read("pipe") == read("plain"));
    CHECK(fs::is_fifo(folder.path() / "pipe"));
}

TEST_CASE_FIXTURE(Keeper, "Ctrl-C ends a run with its report and its save") {
    ambush();
    bool is_live = false;
    SUBCASE("in real time, as its usual end") {
        is_live = true;
    }
    SUBCASE("otherwise, and then ends the program as it would any") {}
    Background game(*this,
                    std::string("run scene.xml --ticks 4000000000 --save game.sav --record game.rec --json") +
                        " --events events.jsonl" + (is_live ? " --realtime" : ""));
    Background::wait_until([&] { return fs::exists(folder.path() / "game.rec"); });
    const Result result = game.interrupt();
    CHECK(result.status == (is_live ? 0 : 128 + SIGINT));
    CHECK(without_timing(ask("run scene.xml --load game.sav --ticks 0")) ==
          without_timing(json::parse(result.out)));
    CHECK_FALSE(has_draft());
}

TEST_CASE_FIXTURE(Keeper, "a scenario that has grown by copies continues from a save") {
    ambush();
    const json straight = ask("run scene.xml --npcs 200 --ticks 60");
    CHECK(straight["npcs"][199]["name"] == "Brann#99");
    REQUIRE(run("run scene.xml --npcs 200 --ticks 30 --save half.sav").status == 0);
    CHECK(ask("run scene.xml --load half.sav --ticks 30")["hash"] == straight["hash"]);
}

TEST_CASE_FIXTURE(Keeper, "a run in real time takes no less than its game time") {
    ambush();
    const auto start = std::chrono::steady_clock::now();
    const json paced = ask("run scene.xml --ticks 15 --realtime");
    CHECK(std::chrono::steady_clock::now() - start >= std::chrono::milliseconds(499));
    CHECK(paced["hash"] == ask("run scene.xml --ticks 15")["hash"]);
}

TEST_CASE_FIXTURE(Keeper, "a run in real time prints speech, logs and every fault at once, and only once") {
    const auto npc = [](const std::string& behaviour, int32_t x) {
        return npc_xml(behaviour, {x, 1}, "Adept", "<FSM>" + behaviour + "</FSM>");
    };
    scene(npc("Babbler", 1) + npc("Logger", 2) + npc("Talker", 3) +
          "<Spawn count='60'><Name>Tom</Name><Character>Adept</Character><FSM>Thrower</FSM></Spawn>");
    for (const bool as_json : {false, true}) {
        INFO(as_json);
        folder.write("stdout", "");
        folder.write("stderr", "");
        Background game(*this, "run scene.xml --realtime --ticks 100000 --plugins '" UNRULY_FOLDER "'" +
                                   std::string(as_json ? " --json" : ""));
        game.wait_for(as_json ? "stderr" : "stdout", "Talker says");
        game.wait_for("stderr", "Tom60 (Thrower) faulted");
        const Result result = game.interrupt();
        CHECK(result.status == 3);
        CHECK(json::accept(result.out) == as_json);
        const std::string all = result.out + result.errors;
        for (const char* line : {R"(0:00.2  Talker says, "Hello")", "Logger logs: a remark",
                                 R"(Babbler says, "Żółw {npc} "\x1b[2J\xff\x0a1")"}) {
            CHECK_MESSAGE(contains(all, line), line);
            CHECK(all.find(line) == all.rfind(line));
        }
        CHECK(!contains(all, "behaviour fails"));
    }
}

TEST_CASE_FIXTURE(Keeper, "a loaded run's tale starts in the middle, and claims no firsts") {
    pilgrimage();
    REQUIRE(run("run scene.xml --ticks 60 --save game.sav").status == 0);
    const std::string tale = run("run scene.xml --load game.sav --ticks 600 --picture rest.png").out;
    INFO(tale);
    CHECK(contains(tale, "Shrines, continued (0:02)\n\n  Orla is at the north shrine, and Brann is"));
    CHECK(contains(tale, "\nPass ("));
    for (const char* falsehood : {"set out", "first to reach", "first at", "leads the way"}) {
        CHECK_FALSE(contains(tale, falsehood));
    }
    CHECK(contains(read("rest.png"), "PNG"));
}

TEST_CASE_FIXTURE(Keeper, "a replay prints and writes what the run did") {
    SUBCASE("an account") {
        ambush();
    }
    SUBCASE("a tale") {
        pilgrimage();
    }
    const Result played = run("run scene.xml --ticks 700 --seed 3 --record game.rec --events run.jsonl");
    const Result replayed = run("replay game.rec --events replay.jsonl");
    CHECK(replayed.status == 0);
    CHECK(before_costs(replayed.out) == before_costs(played.out));
    CHECK((read("replay.jsonl") == read("run.jsonl")));
    CHECK(without_timing(ask("replay game.rec")) == without_timing(ask("run scene.xml --ticks 700 --seed 3")));
}

TEST_CASE_FIXTURE(Keeper, "a recording may start from a save, and its scenario may move") {
    save_ambush();
    const json played = ask("run scene.xml --load game.sav --ticks 50 --record game.rec");
    fs::rename(folder.path() / "scene.xml", folder.path() / "moved.xml");
    expect_failure("replay game.rec", 1, "scene.xml");
    CHECK(without_timing(ask("replay game.rec --scenario moved.xml")) == without_timing(played));
}

TEST_CASE_FIXTURE(Keeper, "a recording that is cut short plays up to the cut") {
    ambush();
    REQUIRE(run("run scene.xml --ticks 300 --record game.rec").status == 0);
    const std::string whole = read("game.rec");
    folder.write("cut.rec", whole.substr(0, whole.size() - 1001));
    const json cut = ask("replay cut.rec");
    CHECK(cut["ticks"] > 200);
    CHECK(cut["ticks"] < 300);
    CHECK(cut["hash"] == ask("run scene.xml --ticks " + cut["ticks"].dump())["hash"]);
    folder.write("cut.rec", whole.substr(0, 40));
    expect_failure("replay cut.rec", 1, "truncated before its first tick");
}

TEST_CASE_FIXTURE(Keeper, "a replay names the first tick that differs, and the script that has changed") {
    if (!has_lua()) {
        return;
    }
    town_crier();
    REQUIRE(run("run scene.xml --ticks 20 --record game.rec").status == 0);
    folder.write("scripts/crier.lua", crier("Fresh news"));
    expect_failure("replay game.rec --json", 1, "game.rec: tick 1 differs from the recording");
    expect_failure("replay game.rec --json", 1, "Not as recorded: crier.lua");
}

TEST_CASE_FIXTURE(Keeper, "a replay tells of NPCs that the game added and removed") {
    std::string guest_is_told = "Guest appears at (5, 16)";
    SUBCASE("in an account") {
        ambush();
    }
    SUBCASE("in a tale") {
        pilgrimage();
        guest_is_told = "Guest";
    }
    World world;
    world.load((folder.path() / "scene.xml").string());
    world.record((folder.path() / "game.rec").c_str());
    const ebt_npc orla = world.find("Orla");
    const ebt_npc guest = world.add({.size = sizeof(ebt_npc_options),
                                     .cell = {5, 16},
                                     .name = "Guest",
                                     .character = "Novice",
                                     .has_side = 1,
                                     .side = 9});
    for (uint32_t tick = 0; world.npc(guest).alive != 0; ++tick) {
        REQUIRE(tick < 1800);
        world.tick();
    }
    world.set_variable(orla, "hp", 0);
    world.remove(guest);
    world.remove(orla);
    world.tick();

    const Result result = run("replay game.rec --events events.jsonl --picture game.png");
    INFO(result.out, result.errors);
    CHECK(result.status == 0);
    CHECK(contains(result.out, guest_is_told));
    CHECK(contains(read("events.jsonl"), R"("type":"missile","npc":")"));
    CHECK(contains(read("events.jsonl"), R"("type":"death","npc":"Guest")"));
}

TEST_CASE_FIXTURE(Keeper, "a watched run refuses a broken edit, takes a sound one, and keeps its costs") {
    scene(npc_xml("Pip", {4, 16}, "Walker",
                  "<FSM>BasicFSM</FSM><Task loop='yes'><Place x='28' z='16'/>"
                  "<Place x='4' z='16'/></Task>"));
    folder.write("characters/Walker.xml", "<NPC><Attributes hp='100'/></NPC>");
    Background game(*this, "run scene.xml --events events.jsonl --watch --realtime");
    game.wait_for("events.jsonl", R"("type":"move")");
    folder.write("characters/Walker.xml", "<NPC><Attributes hp='many'/></NPC>");
    game.wait_for("events.jsonl", R"("type":"reload","file":"characters/Walker.xml","ok":false,"message":")");
    game.wait_for("stderr", "Walker.xml: not reloaded");
    folder.write("characters/Walker.xml", "<NPC><Attributes hp='250'/></NPC>");
    game.wait_for("events.jsonl", R"("type":"reload","file":"characters/Walker.xml","ok":true})");
    game.wait_for("stderr", "Walker.xml: reloaded");

    const Result result = game.interrupt();
    INFO(result.out);
    CHECK(result.status == 0);
    CHECK(contains(result.out, "/250"));
    std::smatch counts;
    REQUIRE(
        std::regex_search(result.out, counts, std::regex(R"(\((\d+) ticks[^]*BasicFSM +plugin +1 +(\d+))")));
    CHECK(counts.str(2) == counts.str(1));
}

TEST_CASE_FIXTURE(Keeper,
                  "a watched run and its replay tell of those who come and go, and count each think once") {
    const std::string stays = npc_xml("Stayer", {4, 4}, "Adept", "<FSM>BasicFSM</FSM>");
    const std::string first =
        npc_xml("First", {20, 20}, "Adept", "<FSM>GuardFSM</FSM><Task><Place x='28' z='20'/></Task>");
    scene(first + stays);
    Background game(*this, "run scene.xml --events events.jsonl --watch --realtime --record game.rec");
    game.wait_for("events.jsonl", R"("type":"move")");
    scene(stays + npc_xml("Second", {9, 20}, "Adept", "<FSM>VillagerFSM</FSM>"));
    game.wait_for("events.jsonl", R"("npc":"Second")");
    scene(stays + npc_xml("Third", {20, 9}, "Adept", "<FSM>GuardFSM</FSM>"));
    game.wait_for("events.jsonl", R"("npc":"Third")");
    const Result watched = game.interrupt();
    const Result replayed = run("replay game.rec");

    INFO(watched.out, replayed.out);
    CHECK(before_costs(replayed.out) == before_costs(watched.out));
    CHECK(contains(watched.out, "First sets out"));
    CHECK(contains(watched.out, "Second appears at (9, 20)"));
    const std::regex thinks(R"(\((\d+) ticks[^]*BasicFSM +plugin +1 +(\d+)[^]*GuardFSM +plugin +1 +(\d+))");
    std::smatch live;
    std::smatch again;
    REQUIRE(std::regex_search(watched.out, live, thinks));
    REQUIRE(std::regex_search(replayed.out, again, thinks));
    CHECK(live.str(2) == live.str(1));
    CHECK(again.str(2) == live.str(2));
    CHECK(again.str(3) == live.str(3));
}

TEST_CASE_FIXTURE(Keeper, "a watched script speaks its new words from the tick of its reload") {
    if (!has_lua()) {
        return;
    }
    town_crier();
    Background game(*this, "run scene.xml --events events.jsonl --watch --realtime --json");
    game.wait_for("events.jsonl", "Old news");
    folder.write("scripts/crier.lua", crier("Fresh news"));
    game.wait_for("events.jsonl", "Fresh news");
    CHECK(json::parse(game.interrupt().out)["timing"]["behaviours"][0]["name"] == "crier.lua");
    const char* words = "Old news";
    for (const json& event : read_lines("events.jsonl")) {
        if (event["type"] == "reload" && event["ok"] == true) { // it may also see the file half written
            words = "Fresh news";
        } else if (event["type"] == "say") {
            CHECK(event["text"] == words);
        }
    }
}

} // namespace ebertan::test
