#include "landscape.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace ebertan::test {
namespace {

constexpr int32_t gorge_mouth = 125; // x

int32_t farthest_east(const Stage& stage, const std::string& name) {
    int32_t farthest = 0;
    for (const Happening& step : stage.events(EBT_EVENT_MOVE, name)) {
        farthest = std::max(farthest, step.cell.x);
    }
    return farthest;
}

TEST_CASE("the map maker reproduces the shipped map") {
    const Map map(EBERTAN_SHIPPED_CONFIG "/maps/ebertan.png");
    const ebt_map_info info = map.info();
    REQUIRE(info.width == landscape::width);
    REQUIRE(info.depth == landscape::depth);
    CHECK(info.full_scale == 65535);

    const std::vector<uint16_t> made = landscape::samples();
    CHECK(std::equal(made.begin(), made.end(), info.samples));
}

TEST_CASE("the default race is eventful, needs no script, and takes most racers as far as the gorge") {
    constexpr uint64_t seeds = 10;
    uint64_t reached_gorge = 0;
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
        INFO("seed ", seed);
        auto options = defaults<ebt_load_options>();
        options.has_seed = 1;
        options.seed = seed;
        Stage race;
        race.world.load("ebertan", options);
        race.run(race.world.info().tick_limit);

        for (const std::string racer : {"Nathaniel", "Ton", "Mikel", "Vala"}) {
            CHECK(race.events(EBT_EVENT_HIT, racer).size() >= 3);
            reached_gorge += farthest_east(race, racer) >= gorge_mouth ? 1 : 0;
        }
        for (const ebt_behaviour_cost& cost : race.world.costs()) {
            CHECK(cost.engine == nullptr);
        }
        CHECK(race.events(EBT_EVENT_DEATH).size() >= 8);
        CHECK(race.log.empty());
    }
    CHECK(reached_gorge >= seeds * 3);
}

} // namespace
} // namespace ebertan::test
