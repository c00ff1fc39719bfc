#include "squads/camp.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Siege : Camp {
    void begin(const std::string& elements) {
        load(elements + npc_xml("Ogre", {10, 12}, "Ogre"));
        on["*"] = [](Npc npc) { npc.cast(action(npc, "Jab")); };
    }

    // From the events alone.
    [[nodiscard]] size_t most_at_once(const std::string& target) const {
        constexpr uint32_t ticks_of_a_jab = 15;
        std::map<uint32_t, size_t> by_tick;
        size_t most = 0;
        for (const Happening& cast : events(EBT_EVENT_CAST)) {
            for (uint32_t tick = cast.tick; cast.other == target && tick < cast.tick + ticks_of_a_jab; ++tick) {
                most = std::max(most, ++by_tick[tick]);
            }
        }
        return most;
    }

    bool holds(const std::string& name) { return world.squad(world.find(name)).token != 0; }
};

} // namespace

TEST_CASE_FIXTURE(Siege, "only so many strike one target at once, all the time, and each as often as another") {
    for (const uint32_t tokens : {1U, 2U, 3U}) {
        CAPTURE(tokens);
        begin(R"(<Squad name="Red" tokenSeconds="1" tokens=")" + std::to_string(tokens) + R"("/>)" +
              soldiers(7, {12, 9}));
        run(2100);
        CHECK(most_at_once("Ogre") == tokens);
        CHECK(events(EBT_EVENT_CAST).size() >= 135 * tokens);
        for (int index = 0; index < 7; ++index) {
            const size_t jabs = events(EBT_EVENT_CAST, "S" + std::to_string(index)).size();
            CHECK(jabs + 3 >= 20 * tokens);
            CHECK(jabs <= 20 * tokens + 3);
        }
    }
}

TEST_CASE_FIXTURE(Siege, "squads share a target's tokens, and each target has its own") {
    begin(R"(<Squad name="Red" tokens="2"/><Squad name="Blue" tokens="2"/>)" + soldiers(3, {12, 9}) +
          soldier("B0", {12, 15}, "Blue") + soldier("B1", {11, 15}, "Blue") + soldier("Far0", {40, 40}) +
          soldier("Far1", {41, 40}) + soldier("Far2", {42, 40}) + npc_xml("Troll", {41, 44}, "Ogre"));
    run(600);
    CHECK(most_at_once("Ogre") == 2);
    CHECK(most_at_once("Troll") == 2);
    CHECK_FALSE(events(EBT_EVENT_CAST, "B1").empty());
}

TEST_CASE_FIXTURE(Siege, "a token passes on when its holder dies, is removed, or leaves the squad") {
    begin(R"(<Squad name="Red" tokens="1" tokenSeconds="60"/>)" + soldiers(4, {12, 9}));
    run(5);
    REQUIRE(holds("S0"));
    kill("S0");
    CHECK_FALSE(holds("S0"));
    CHECK(holds("S1"));
    world.remove(world.find("S1"));
    CHECK(holds("S2"));
    world.set_squad(world.find("S2"), nullptr);
    CHECK(holds("S3"));
    kill("Ogre");
    CHECK_FALSE(holds("S3"));
}

TEST_CASE_FIXTURE(Siege, "a token that is not used is taken back") {
    begin(R"(<Squad name="Red" tokens="1" tokenSeconds="1"/>)" + soldiers(2, {12, 9}));
    SUBCASE("from one who keeps asking, for one who waits") {
        on["S0"] = [](Npc npc) { npc.ask_token(npc.nearest_enemy()); };
        REQUIRE(run_until([&] { return !events(EBT_EVENT_CAST, "S1").empty(); }, 40));
        CHECK(world.info().tick >= 30);
    }
    SUBCASE("from one who has lost interest") {
        run(3);
        on["*"] = [](Npc /*npc*/) {};
        run(80);
        CHECK_FALSE(holds("S0"));
        CHECK_FALSE(holds("S1"));
    }
    SUBCASE("and one that is given back in mid-blow passes on after the blow") {
        run(3);
        on["S0"] = [](Npc npc) { npc.ask_token(0); };
        run(18);
        CHECK(holds("S1"));
        CHECK(most_at_once("Ogre") == 1);
    }
}

TEST_CASE_FIXTURE(Siege, "an attack that the game orders needs no token") {
    begin(R"(<Squad name="Red" tokens="1"/>)" + soldiers(1, {12, 9}) + soldier("Hero", {9, 9}, "Red", ""));
    run(3);
    CHECK(world.cast(world.find("Hero"), "Jab", world.find("Ogre")) == EBT_CAST_OK);
    run(1);
    CHECK(events(EBT_EVENT_CAST, "Hero").size() == 1);
}
