#include "foundation/archive.hpp"
#include "ground/paths/pathfinder.hpp"
#include "random_land.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;

namespace {

// Rocks, and walls that lie on and beside the lines between tiles.
void clutter(RandomLand& land, int32_t percent) {
    land.grid.whole().for_each([&](Cell cell) {
        const bool is_by_a_line = (cell.x + 1) % Clusters::side < 3 || (cell.z + 1) % Clusters::side < 3;
        if (land.below(100) < (is_by_a_line ? 2 * percent : percent)) {
            land.terrain.edit({.area = {cell, 1, 1}, .obstacle = 1});
        }
    });
    land.graph.refresh(land.grid.whole());
}

// In slices, from a copy of its progress that has been through a save.
PathResult find_in_slices(Pathfinder& paths, Trip trip, PathAlgorithm algorithm, Steps& steps) {
    Progress progress;
    trip.progress = &progress;
    for (uint32_t slice = 0;; ++slice) {
        const PathResult result = paths.find(trip, algorithm, steps);
        if (!result.gave_up) {
            return result;
        }
        REQUIRE(result.work <= trip.most_work + 300);
        if (slice % 3 == 0) {
            Archive written;
            written(progress);
            Archive read(written.written());
            read(progress = {});
        }
    }
}

} // namespace

TEST_CASE(
    "portals give a legal path whenever there is one, at nearly the least cost, whatever tables are stale") {
    double total_ratio = 0;
    int found = 0;
    for (uint32_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        RandomLand land(seed, {seed % 2 == 0 ? 193 : 170, 129});
        clutter(land, static_cast<int32_t>(seed % 4 * 7));
        Portals portals(land.graph);
        PortalSearch search(portals);
        portals.build_all({});
        for (int round = 0; round < 4; ++round) {
            const Cell from = land.open_cell();
            const std::vector<Cost> costs = land.costs_from(from);
            for (int query = 0; query < 30; ++query) {
                std::vector<Cell> searched;
                const Trip trip{.from = from, .to = land.open_cell(), .searched = &searched};
                const Cost least = costs[land.grid.index(trip.to)];
                Steps steps;
                const PathResult result = search.find(trip, steps);
                CHECK(searched.size() == result.expanded);
                REQUIRE(result.found == (least != unreached));
                if (result.found && least > 0) {
                    const double ratio = static_cast<double>(land.cost_of_walk(from, trip.to, steps)) /
                                         static_cast<double>(least);
                    CHECK(ratio <= 1.2);
                    total_ratio += ratio;
                    ++found;
                }
            }
            portals.changed(land.edit());
            CHECK(portals.work_on_tables(1500) <= 1500);
        }
    }
    REQUIRE(found > 500);
    CHECK(total_ratio / found < 1.04);
}

TEST_CASE("a search in slices finds what it would at once, and gets round those whom it avoids if it can") {
    int blocked = 0;
    for (uint32_t seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        RandomLand land(seed, {125, 100});
        clutter(land, static_cast<int32_t>(seed % 2 * 10));
        Pathfinder paths(land.terrain, land.graph.mover());
        paths.wants.portals = true;
        const Cell from = land.open_cell();
        const int32_t gap = land.below(200) - 50;
        const std::function<bool(Cell)> avoids = [&](Cell cell) {
            return cell.x == 63 + static_cast<int32_t>(seed % 3) && cell.z != gap && cell != from;
        };
        const std::vector<Cost> costs = land.costs_from(from, avoids);
        for (int query = 0; query < 6; ++query) {
            const Trip trip{.from = from, .to = land.open_cell(), .most_work = 400, .avoids = &avoids};
            const Cost least = costs[land.grid.index(trip.to)];
            Steps steps;
            find_in_slices(paths, trip, PathAlgorithm::Exact, steps);
            CHECK((land.cost_of_walk(from, trip.to, steps) == least || from == trip.to));
            CHECK(find_in_slices(paths, trip, PathAlgorithm::Fast, steps).found == (least != unreached));
            CHECK((land.cost_of_walk(from, trip.to, steps) != unreached) == (least != unreached));
            blocked += least == unreached && paths.may_reach(from, trip.to) ? 1 : 0;
        }
    }
    CHECK(blocked > 3);
}

TEST_CASE("a search that meets more stale tables than it has room for pays for those that it needs") {
    Terrain terrain = level_ground(700);
    terrain.edit({.area = {{350, 0}, 1, 690}, .obstacle = 1});
    Pathfinder paths(terrain, {});
    paths.wants.portals = true;
    Steps steps;
    const PathResult result = find_in_slices(paths, {{340, 500}, {360, 500}, 5000}, PathAlgorithm::Fast, steps);
    CHECK((result.found && result.method == PathMethod::Portals));
    CHECK(steps.size() < 400);
    CHECK(paths.has_table_work());
}

TEST_CASE("portals rebuild only the clusters that an edit touches") {
    Terrain terrain = level_ground(160);
    StepGraph graph(terrain, {});
    Portals portals(graph);
    const uint64_t whole = portals.work_on_tables(UINT64_MAX);
    const Area pillar{{80, 80}, 1, 1};
    terrain.edit({.area = pillar, .obstacle = 1});
    portals.changed(graph.refresh(pillar));
    CHECK_FALSE(portals.ready());
    CHECK(portals.work_on_tables(UINT64_MAX) < whole / 15);
}

TEST_CASE("ways lead to their portals even where costs differ by more than a float can add") {
    MapDefinition map{.heights = {100, 40, 1, std::vector<float>(4000), ""}, .kinds = {{"ice"}, {"tar"}}};
    Grid{100, 40}.whole().for_each([&](Cell cell) { map.painted.push_back(cell.x % 16 > 11 ? 1 : 0); });
    const Terrain terrain(map);
    Pathfinder paths(terrain, {.costs = {lowest_terrain_cost, highest_terrain_cost}});
    paths.prepare(PathAlgorithm::Fast);
    Steps steps;
    CHECK(paths.find({{1, 1}, {98, 38}}, PathAlgorithm::Fast, steps).found);
    CHECK(steps.size() < 300);
}
