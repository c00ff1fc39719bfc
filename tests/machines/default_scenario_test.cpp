#include "lake.hpp"
#include "landscape.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <span>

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

std::set<std::string> kinds_crossed(const Stage& stage, const std::string& name) {
    const std::vector<ebt_kind_info> kinds = stage.world.kinds();
    const uint8_t* cells = stage.world.ground().kinds;
    const size_t width = stage.world.info().width;
    std::set<std::string> crossed;
    for (const Happening& step : stage.events(EBT_EVENT_MOVE, name)) {
        crossed.insert(kinds[cells[step.cell.z * width + step.cell.x]].name);
    }
    return crossed;
}

// The z at which an NPC first got as far east as `x`, or -1.
int32_t crossing_of(const Stage& stage, const std::string& name, int32_t x) {
    const std::vector<Happening> steps = stage.events(EBT_EVENT_MOVE, name);
    const auto step = std::ranges::find(steps, x, [](const Happening& move) { return move.cell.x; });
    return step == steps.end() ? -1 : step->cell.z;
}

TEST_CASE("the three shipped movers reach one goal by three routes") {
    Stage trip;
    trip.world.load("movers");
    trip.run(trip.world.info().tick_limit);
    for (const std::string traveller : {"Heron", "Newt", "Badger"}) {
        CHECK(std::abs(trip.npc(traveller).cell.x - 118) + std::abs(trip.npc(traveller).cell.z - 40) <= 4);
    }
    CHECK(kinds_crossed(trip, "Heron") == std::set<std::string>{"plain", "water"});
    CHECK(kinds_crossed(trip, "Newt").contains("water"));
    CHECK(kinds_crossed(trip, "Badger") == std::set<std::string>{"plain", "forest"});
    CHECK(crossing_of(trip, "Newt", 64) + 15 < crossing_of(trip, "Heron", 64));
    CHECK(crossing_of(trip, "Heron", 64) + 15 < crossing_of(trip, "Badger", 64));
    CHECK(trip.log.empty());
}

TEST_CASE("the gorge is the only way into the valley") {
    World world;
    world.load("ebertan");
    auto query = defaults<ebt_path_query>();
    query.mover = "Walker";
    query.from = {4, 55};
    query.to = {178, 64};
    CHECK(world.find_path(query).cell_count > 0);

    auto wall = defaults<ebt_map_edit>();
    wall.corner = {152, 58};
    wall.depth = 24;
    wall.kind = "mountain";
    world.edit_map(wall);
    CHECK(world.find_path(query).cell_count == 0);
}

TEST_CASE("the map maker reproduces the shipped maps") {
    const Map map(EBERTAN_SHIPPED_CONFIG "/maps/ebertan.png");
    const ebt_map_info info = map.info();
    REQUIRE(info.width == landscape::width);
    REQUIRE(info.depth == landscape::depth);
    CHECK(info.full_scale == 65535);

    const std::vector<uint16_t> made = landscape::samples();
    CHECK(std::equal(made.begin(), made.end(), info.samples));

    const Map shore(EBERTAN_SHIPPED_CONFIG "/maps/lake.png");
    const std::span shipped(shore.info().samples, size_t{shore.info().width} * shore.info().depth);
    CHECK(std::ranges::equal(lake::samples(), shipped));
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
            CHECK(kinds_crossed(race, racer) == std::set<std::string>{"plain"});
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
