#include "live/game.hpp"
#include "viewer.hpp"

#include <thread>

namespace ebertan::test {
namespace {

// The stage's world is the game's. Its thread serves the studio, and ticks only when the test says so.
struct Attached : Viewer {
    Attached() {
        folder.write("machines/Habit.xml", habit("ff_Stand"));
        const std::string fighter = R"(<FSM>BasicFSM</FSM><Actions>Spells</Actions><Respawn seconds="1"/>)";
        scenario =
            npc_xml("Ann", {4, 10}, "Adept", fighter + R"(<Task seconds="90"><Place x="60" z="10"/></Task>)") +
            npc_xml("Bob", {30, 12}, "Novice", fighter) + npc_xml("Cat", {50, 50}, "Adept", "<FSM>Habit</FSM>");
        load(scenario);
        ann = world.find("Ann");
        cat = world.find("Cat");
        game = std::make_unique<studio::Game>(world.get());
        session = std::make_unique<studio::Session>(*game);
        serving = std::thread([this] {
            while (!is_over) {
                game->serve();
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        });
    }

    ~Attached() {
        is_over = true;
        serving.join();
        session.reset();
    }

    static std::string habit(const std::string& call) {
        return R"(<Machine><State name="Busy"><Execute><Call>)" + call + "</Call></Execute></State></Machine>";
    }

    // The game's ticks, several in one frame.
    void play(uint32_t ticks) {
        game->call([&] {
            for (uint32_t tick = 0; tick < ticks; ++tick) {
                game->note_visit();
                run(1);
                hashes[world.info().tick] = world.hash();
            }
        });
    }

    [[nodiscard]] json frame_once(const std::function<bool(const json&)>& holds) const {
        json latest = frame();
        for (int count = 0; count < 10'000 && !holds(latest); ++count) {
            (void)session->frame(latest["serial"], 0);
            latest = frame();
        }
        return latest;
    }

    std::string scenario;
    ebt_npc ann = 0;
    ebt_npc cat = 0;
    std::map<uint32_t, uint64_t> hashes;
    std::unique_ptr<studio::Game> game;
    std::atomic<bool> is_over = false;
    std::thread serving;
};

} // namespace

TEST_CASE_FIXTURE(Attached, "the page shows a game as it is, and its past while it runs on undisturbed") {
    play(400);
    CHECK(scene()["isGame"] == true);
    CHECK(frame()["isLive"] == true);
    CHECK(session->hash() == hashes[400]);
    CHECK(frame()["costs"][0]["thinkNs"] > 0);
    CHECK(frame()["costs"][0]["wholeThinkNs"] > frame()["costs"][0]["thinkNs"]);

    for (const uint32_t tick : {350, 20, 349, 301, 300}) {
        seek(tick);
        play(10);
        CHECK(session->hash() == hashes[tick]);
        CHECK(game->is_paused());
    }
    CHECK(frame()["lastTick"] == 450);
    CHECK_FALSE(picture(ann).frame["detail"]["marks"].empty());
    CHECK(contains(refusal_of({{"do", "possess"}, {"npc", ann}}), "its own player"));
    CHECK(contains(refusal_of({{"do", "branch"}}), "cannot be changed"));

    send({{"do", "speed"}, {"speed", 1024}});
    send({{"do", "play"}});
    CHECK(frame_once([](const json& now) { return now["isLive"] == true; })["tick"] == 450);
    CHECK_FALSE(game->is_paused());

    Stage alone;
    alone.folder.write("machines/Habit.xml", habit("ff_Stand"));
    alone.load(scenario);
    alone.run(450);
    CHECK(alone.world.hash() == hashes[450]);
}

TEST_CASE_FIXTURE(Attached, "a breakpoint stops the page at its tick, though the game has run past it") {
    send({{"do", "breakpoints"},
          {"breakpoints", {{{"behaviour", "BasicFSM"}, {"state", "Conflict"}, {"npc", ann}}}}});
    play(600);
    const json stopped = frame_once([](const json& now) { return now["isLive"] == false; });
    std::vector<Happening> entries;
    game->call([&] { entries = events(EBT_EVENT_STATE, "Ann"); });
    const uint32_t tick = std::ranges::find(entries, "Conflict", &Happening::name)->tick;
    CHECK(stopped["notice"]["text"] == "Ann entered Conflict.");
    CHECK(frame_once([&](const json& now) { return now["tick"] == tick; })["lastTick"] == 600);
    CHECK(session->hash() == hashes[tick]);
}

TEST_CASE_FIXTURE(Attached, "edits reach a game that was not made reloadable, and its past stays as it was") {
    play(50);
    const auto file = folder.write("machines/Habit.xml", habit("ff_Nonsense"));
    CHECK(contains(session->reload(file).message, "ff_Nonsense"));
    CHECK(contains(frame()["reloadRefusal"].get<std::string>(), "Habit.xml:1"));
    CHECK(contains(refusal_of({{"do", "assign"}, {"npc", ann}, {"machine", "Habit"}}), "ff_Nonsense"));

    folder.write("machines/Habit.xml", habit("ff_Wander(8)"));
    (void)frame_once([](const json& now) { return now["reloadRefusal"].is_null(); });
    play(100);
    CHECK((picture().x[2] != 50.5F || picture().z[2] != 50.5F));
    seek(40);
    CHECK(session->hash() == hashes[40]);
    CHECK(contains(picture(cat).frame["detail"].dump(), "Habit.xml"));

    send({{"do", "assign"}, {"npc", ann}, {"machine", "Habit"}});
    CHECK(frame()["isLive"] == true);
    CHECK(picture(ann).frame["detail"]["state"] == "Busy");
}

TEST_CASE_FIXTURE(Attached,
                  "a step waits for the game's next tick, and a past that the game undoes is not shown") {
    play(20);
    Snapshot fork;
    game->call([&] { world.snapshot(fork); });
    play(20);
    send({{"do", "pause"}});
    step(1);
    CHECK_FALSE(game->is_paused());
    play(3);
    CHECK(frame_once([](const json& now) { return now["isLive"] == false; })["isLive"] == false);
    CHECK(frame()["tick"] == 41);

    const uint64_t undone = hashes[41];
    game->call([&] {
        world.restore(fork);
        world.set_variable(ann, "mana", 1);
    });
    play(30);
    seek(41);
    CHECK(hashes[41] != undone);
    CHECK(session->hash() == hashes[41]);

    game->call([&] { world.load("ice"); });
    CHECK(frame_once([](const json& now) { return now["isLive"] == true; })["tick"] == 0);
}

TEST_CASE_FIXTURE(Attached, "a frame's scene can be had after the game has changed its NPCs again") {
    const uint32_t version = frame()["sceneVersion"];
    game->call([&] { world.remove(cat); });
    CHECK(frame()["npcCount"] == 2);
    CHECK(json::parse(session->scene(version))["npcs"].size() == 3);
    CHECK(scene()["npcs"].size() == 2);
}

TEST_CASE_FIXTURE(Attached, "a game with no map shows the triangles that it gives") {
    game->call([&] { world.load(ebt_load_options{.size = sizeof(ebt_load_options), .game_moves = 1}); });
    const json before = scene();
    CHECK(session->ground().empty());
    const std::array<ebt_point, 3> corners{{{0, 0, 0}, {0, 0, 4}, {4, 1, 0}}};
    game->call([&] { game->show_level(corners); });
    CHECK(scene()["groundVersion"] != before["groundVersion"]);
    CHECK(session->ground() ==
          std::string_view(reinterpret_cast<const char*>(corners.data()), sizeof(corners)));
}

TEST_CASE_FIXTURE(Attached, "the page follows a game to its next level, opens a recording, and comes back") {
    const std::string file = (folder.path() / "game.rec").string();
    game->call([&] { world.record(file.c_str()); });
    play(30);
    const uint64_t recorded = hashes[30];
    game->call([&] { world.load("ice"); });
    play(5);
    CHECK(frame()["lastTick"] == 5);
    seek(3);
    CHECK(session->hash() == hashes[3]);

    CHECK_THROWS_WITH(session->open("ice"), doctest::Contains("only the game can run a scenario"));
    session->open(file);
    seek(30);
    CHECK(scene()["file"] == "game.rec");
    CHECK(session->hash() == recorded);
    send({{"do", "live"}});
    CHECK(session->hash() == hashes[5]);
}

} // namespace ebertan::test
