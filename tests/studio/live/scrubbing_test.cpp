#include "cli/recorded_game.hpp"
#include "viewer.hpp"

#include <random>

namespace ebertan::test {
namespace {

// Without what depends on the clock, or on how the tick was reached.
json lasting_part(json frame) {
    for (const char* key : {"serial", "sceneVersion", "firstTick", "lastTick", "costs", "phases"}) {
        frame.erase(key);
    }
    if (frame["possessed"] != 0) { // where the user had sent it is not kept
        for (const char* key : {"movement", "target", "path"}) {
            frame["detail"].erase(key);
        }
    }
    frame["detail"].erase("transitions"); // the oldest go with the history
    frame["detail"].erase("graph");
    frame["detail"].erase("marks");
    return frame;
}

} // namespace

TEST_CASE_FIXTURE(Viewer, "any tick that is kept comes back as it was, orders and all, under any budget") {
    start_duel();
    const ebt_npc ann = world.find("Ann");
    for (const size_t budget : {size_t{40'000}, size_t{1} << 30U}) {
        start_with({.path = (folder.path() / "scenario.xml").string(), .history_bytes = budget});
        std::mt19937 chance(static_cast<uint32_t>(budget));
        std::vector<std::pair<uint64_t, json>> past;
        size_t taken = 0;
        for (uint32_t tick = 0; tick < 700; ++tick, step(1)) {
            past.emplace_back(session->hash(), lasting_part(picture(ann).frame));
            const json orders = {{{"do", "possess"}, {"npc", chance() % 4 == 0 ? 0 : ann}},
                                 {{"do", "walk"}, {"x", chance() % 64}, {"z", chance() % 20}},
                                 {{"do", "cast"}, {"action", "FireDrop"}, {"target", world.find("Bob")}}};
            taken += tick % 15 == 0 && refusal_of(orders[chance() % 3]).empty() ? 1 : 0;
        }
        CHECK(taken > 15);
        const uint32_t first = frame()["firstTick"];
        CHECK((first > 0) == (budget < 100'000));
        for (size_t count = 0; count < 25; ++count) {
            const auto tick =
                static_cast<uint32_t>(first + (count < 4 ? count * 60 : chance() % (700 - first)));
            seek(tick);
            REQUIRE(session->hash() == past[tick].first);
            REQUIRE(lasting_part(picture(ann).frame) == past[tick].second);
        }
        CHECK(frame()["lastTick"] == 700);
    }
}

TEST_CASE_FIXTURE(Viewer, "the past takes no orders, until the future is dropped on purpose") {
    start_duel();
    step(200);
    const uint64_t old_future = session->hash();
    seek(50);
    const json possess{{"do", "possess"}, {"npc", world.find("Ann")}};
    CHECK(contains(refusal_of(possess), "cannot give orders in the past"));
    CHECK(frame()["lastTick"] == 200);
    send({{"do", "branch"}});
    send(possess);
    CHECK(frame()["lastTick"] == 50);
    step(150);
    const uint64_t new_future = session->hash();
    CHECK(new_future != old_future);
    seek(0);
    seek(199);
    CHECK(frame()["possessed"] == world.find("Ann"));
    step(1);
    CHECK(session->hash() == new_future);
}

TEST_CASE_FIXTURE(Viewer, "the past stays as it was when files change on the disk") {
    start_duel();
    step(200);
    std::string scenario = read_file(folder.path() / "scenario.xml");
    folder.write("scenario.xml", scenario.replace(scenario.find("<X>4<"), 5, "<X>9<"));
    folder.write("actions/Spells.xml", "<Actions");
    seek(0);
    seek(100);
    run(100);
    CHECK(session->hash() == world.hash());
    CHECK(frame()["lastTick"] == 200);
    CHECK(frame()["notice"].is_null());
}

TEST_CASE_FIXTURE(Viewer, "a recording says that it is cut short, and is scrubbed whole under any budget") {
    start_duel();
    const std::filesystem::path file = folder.path() / "duel.play";
    world.record(file.string().c_str());
    run(1500);
    const uint64_t last = world.hash();
    const std::string cut = folder.write("cut.play", read_file(file)).string();
    for (const size_t budget : {size_t{10'000}, size_t{1} << 30U}) {
        start_with({.path = cut, .history_bytes = budget});
        const uint64_t first = session->hash();
        CHECK(scene()["isCutShort"] == true);
        seek(1500);
        CHECK(session->hash() == last);
        CHECK(contains(frame()["notice"]["text"].get<std::string>(), "cut short"));
        seek(0);
        CHECK(session->hash() == first);
    }
    CHECK(detail("Ann")["marks"].size() >= events(EBT_EVENT_STATE, "Ann").size());
}

TEST_CASE_FIXTURE(Viewer, "a recording plays and scrubs, with the game's changes, and takes no orders") {
    start_duel();
    run(10);
    const std::filesystem::path file = folder.path() / "duel.play";
    world.record(file.string().c_str());
    std::map<uint32_t, uint64_t> hashes;
    while (world.info().tick < 400) {
        hashes[world.info().tick] = world.hash();
        if (world.info().tick == 100) {
            world.add({.size = sizeof(ebt_npc_options), .cell = {50, 50}, .name = "Late"});
            world.edit_map(
                {.size = sizeof(ebt_map_edit), .corner = {60, 60}, .has_obstacle = 1, .obstacle = 3});
        }
        run(1);
    }
    world.record(nullptr);

    session->open(file.string());
    const json first = scene();
    CHECK(first["isRecording"] == true);
    CHECK(frame()["firstTick"] == 10);
    CHECK(frame()["lastTick"] == 400);
    CHECK(std::filesystem::equivalent(session->scenario(), folder.path() / "scenario.xml"));
    for (const uint32_t tick : {390, 10, 300, 100, 121, 399}) {
        seek(tick);
        CHECK(session->hash() == hashes[tick]);
        CHECK(scene()["npcs"].size() == (tick > 100 ? 3 : 2));
    }
    CHECK(frame()["sceneVersion"] != first["version"]);
    CHECK(scene()["groundVersion"] != first["groundVersion"]);
    CHECK(contains(refusal_of({{"do", "possess"}, {"npc", world.find("Ann")}}), "cannot give orders"));

    seek(200);
    CHECK(play_until_paused()["notice"]["text"] == "The recording has ended.");
    CHECK(session->hash() == world.hash());
    CHECK(refusal_of({{"do", "step"}}) == "the recording has ended");
}

TEST_CASE_FIXTURE(Viewer, "the recording of a game with no map plays and scrubs without the game") {
    const RecordedGame game;
    const ebt_npc scout = game.world.find("Scout");
    start_with({.path = game.file});
    CHECK(scene()["width"] == 0);
    CHECK(scene()["cellSize"] == 2);
    CHECK(session->ground().empty());

    seek(RecordedGame::tick_of_mishaps + 1);
    const Picture early = picture(scout);
    CHECK(early.x[0] == doctest::Approx(-19.5));
    CHECK(early.frame["detail"]["wayPoints"].back() == json{{"x", 10.5}, {"z", 5.5}});
    CHECK(early.frame["failedCasts"][0]["text"] == "MoonPrayer is interrupted");
    CHECK(contains(early.frame["incidents"][0]["text"].get<std::string>(), "Refused: the report of its body"));
    CHECK(scene()["behaviours"][0]["states"] == json{"Idle", "Busy"});
    CHECK(json::parse(session->project())["title"] == "Open");

    // Looking at an NPC must not use up any of the game's recorded answers.
    for (const uint32_t tick : {400, 150, 700, 250}) {
        seek(tick);
        CHECK(picture(scout).frame["tick"] == tick);
    }
    CHECK(picture(scout).frame["detail"]["seen"].size() == 1);
    CHECK(play_until_paused()["notice"]["text"] == "The recording has ended.");
    CHECK(session->hash() == game.world.hash());
    CHECK(picture().z[0] == -9.5F);
}

} // namespace ebertan::test
