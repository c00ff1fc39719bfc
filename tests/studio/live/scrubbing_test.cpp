#include "cli/recorded_game.hpp"
#include "live/history.hpp"
#include "viewer.hpp"

#include <random>

namespace ebertan::test {
namespace {

// Without what depends on the clock, or on how the tick was reached.
json lasting_part(json frame) {
    for (const char* key : {"serial", "lastTick", "costs", "phases"}) {
        frame.erase(key);
    }
    frame["detail"].erase("graph");
    frame["detail"].erase("marks");
    return frame;
}

} // namespace

TEST_CASE_FIXTURE(Viewer, "any earlier tick comes back as it was, orders and all, under any budget") {
    start_duel();
    const ebt_npc ann = world.find("Ann");
    for (const size_t budget : {size_t{0}, size_t{12'000}, size_t{1} << 30U}) {
        start_with({.path = (folder.path() / "scenario.xml").string(), .history_bytes = budget});
        std::mt19937 chance(static_cast<uint32_t>(budget));
        std::vector<std::pair<uint64_t, json>> past;
        size_t taken = 0;
        for (uint32_t tick = 0; tick < 700; ++tick, step(1)) {
            const json orders = {{{"do", "possess"}, {"npc", chance() % 4 == 0 ? 0 : ann}},
                                 {{"do", "walk"}, {"x", chance() % 64}, {"z", chance() % 20}},
                                 {{"do", "cast"}, {"action", "FireDrop"}, {"target", world.find("Bob")}}};
            taken += tick % 15 == 0 && refusal_of(orders[chance() % 3]).empty() ? 1 : 0;
            past.emplace_back(session->hash(), lasting_part(picture(ann).frame));
        }
        CHECK(taken > 15);
        for (size_t count = 0; count < 25; ++count) {
            const auto tick = static_cast<uint32_t>(count < 5 ? count * 60 : chance() % past.size());
            seek(tick);
            REQUIRE(session->hash() == past[tick].first);
            REQUIRE(lasting_part(picture(ann).frame) == past[tick].second);
        }
        CHECK(frame()["lastTick"] == 700);
    }
}

TEST_CASE_FIXTURE(Viewer, "an order in the past drops the future, unless it is refused") {
    start_duel();
    step(200);
    const uint64_t old_future = session->hash();
    seek(50);
    CHECK_FALSE(refusal_of({{"do", "walk"}, {"x", 1}, {"z", 1}}).empty());
    CHECK(frame()["lastTick"] == 200);
    send({{"do", "possess"}, {"npc", world.find("Ann")}});
    CHECK(frame()["lastTick"] == 50);
    step(150);
    const uint64_t new_future = session->hash();
    CHECK(new_future != old_future);
    seek(0);
    seek(200);
    CHECK(session->hash() == new_future);
}

TEST_CASE_FIXTURE(Viewer, "a past that no longer repeats is noticed") {
    start_duel();
    step(200);
    std::string scenario = read_file(folder.path() / "scenario.xml");
    folder.write("scenario.xml", scenario.replace(scenario.find("<X>4<"), 5, "<X>9<"));
    seek(0);
    seek(100);
    const json now = frame();
    CHECK(now["lastTick"] == 60);
    CHECK(contains(now["notice"]["text"].get<std::string>(), "By tick 60 the world has gone another way"));
}

TEST_CASE("history keeps to its budget, and is densest near the present") {
    studio::History history(200'000);
    for (uint32_t tick = 0; tick <= 60'000; tick += 60) {
        history.add(studio::Checkpoint{tick, 0, std::string(10'000, 'x'), {}});
        REQUIRE(history.bytes() <= 200'000);
    }
    CHECK(history.checkpoint_for(1).tick == 0);
    CHECK(history.checkpoint_for(60'000).tick == 60'000);
    CHECK(history.checkpoint_for(59'999).tick >= 59'000);
    for (uint32_t tick = 0; tick < 60'000; tick += 1000) {
        CHECK(tick - history.checkpoint_for(tick).tick < 15'000);
    }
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
    CHECK(contains(refusal_of({{"do", "possess"}, {"npc", world.find("Ann")}}), "takes no orders"));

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
