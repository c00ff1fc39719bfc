// What XML gives for a second comes true at any tick rate, and from any tick.
#include "support/puppet.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Rates : PuppetStage {
    void load_with(const std::string& traits, uint32_t tick_rate = 30, const std::string& map = "") {
        folder.write("characters/Own.xml", R"(<NPC><Attributes hp="100" hpRegain="0"/>)" + traits + "</NPC>");
        load_file(folder.write("rates.xml", "<Scenario tickRate='" + std::to_string(tick_rate) + "'>" +
                                                (map.empty() ? "<Map width='200' depth='3'/>" : map) +
                                                puppet_xml("Ann", {0, 1}, "Own") + "</Scenario>"));
    }
};

} // namespace

TEST_CASE_FIXTURE(Rates, "a variable that drains in three seconds takes just that, whenever it is set") {
    for (const uint32_t tick_rate : {7U, 30U, 60U}) {
        load_with(R"(<Variable name="stun" max="12" start="0" regain="-4"/>)", tick_rate);
        for (uint32_t round = 0; round < 5; ++round) {
            run(round + 1);
            world.set_variable(world.find("Ann"), "stun", 12);
            run(3 * tick_rate - 1);
            CHECK(variable("Ann", "stun") == doctest::Approx(4.0 / tick_rate).epsilon(0.001));
            run(1);
            CHECK(variable("Ann", "stun") == 0);
        }
    }
}

TEST_CASE_FIXTURE(Rates, "a slow rate is not rounded away, whether the value is large or only its maximum") {
    load_with(R"(<Variable name="gold" max="2000000" start="1000000" regain="0.5"/>
                 <Variable name="ammo" max="1000000000" start="0" regain="1"/>)");
    run(300);
    CHECK(variable("Ann", "gold") == 1'000'005);
    CHECK(variable("Ann", "ammo") == 10);
}

TEST_CASE_FIXTURE(Rates, "rest counts from the end of the last step, and never between two steps") {
    on["Ann"] = [](Npc npc) { npc.go_to({5, 1}); };
    load_with(R"(<Speed walk="2"/><Variable name="calm" max="100" start="0" rest="10"/>)");
    run(5 * 15);
    CHECK(variable("Ann", "calm") == 0);
    run(15);
    CHECK(variable("Ann", "calm") == 5);
}

TEST_CASE_FIXTURE(Rates, "a speed of more than a cell a tick is kept, on a way and in flight") {
    for (const uint32_t tick_rate : {1U, 7U, 30U, 200U}) {
        CAPTURE(tick_rate);
        on["Ann"] = [](Npc npc) { npc.go_to({199, 1}, Pace::Run); };
        load_with(R"(<Speed run="50"/>)", tick_rate,
                  R"(<Map width="200" depth="2"><Obstacle x="0" z="0" width="200" height="1"/></Map>)");
        run(1); // in which it gets its way
        const int32_t start = npc("Ann").cell.x;
        run(2 * tick_rate);
        CHECK(npc("Ann").cell.x == start + 100);
        CHECK(std::ssize(events(EBT_EVENT_MOVE)) == start + 100);

        auto foe = defaults<ebt_npc_options>();
        foe.cell = {start + 99, 1};
        on["Ann"] = [foe = world.add(foe)](Npc npc) {
            npc.aim_at(foe);
            npc.flee();
        };
        run(tick_rate);
        const int32_t extra = npc("Ann").cell.x - (start + 150); // a step is due just as the second ends
        CHECK((extra == 0 || extra == 1));
    }
}

TEST_CASE_FIXTURE(Rates, "a hazard hurts one who is past it within the tick") {
    draw_map({"...9......", "...9......", "...9......"});
    on["Ann"] = [](Npc npc) { npc.go_to({9, 1}, Pace::Run); };
    load_with(R"(<Speed run="1000"/>)", 30,
              R"(<Map heights="map.pgm" heightScale="0.1"><Terrain name="embers" above="0.05" hazard="7"/>
                 <Terrain name="plain"/></Map>)");
    run(1);
    CHECK(npc("Ann").cell.x == 9);
    CHECK(variable("Ann", "hp") == 93);
}
