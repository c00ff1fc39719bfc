#include "ground/paths/flow_field.hpp"

#include "ground/paths/regions.hpp"
#include "ground/paths/way_points.hpp"
#include "random_land.hpp"

#include <doctest/doctest.h>

using namespace ebertan::core;

namespace {

Cell nearest_by_scan(const Grid& grid, const std::vector<Cost>& costs, Cell from, Cell goal) {
    Cell nearest{};
    std::pair least(INT32_MAX, 0);
    grid.whole().for_each([&](Cell cell) {
        const std::pair apart(squared_distance(cell, goal), squared_distance(cell, from));
        if (costs[grid.index(cell)] != unreached && apart < least) {
            least = apart;
            nearest = cell;
        }
    });
    return nearest;
}

void check_regions(RandomLand& land, const Regions& regions) {
    const Cell from = land.open_cell();
    const std::vector<Cost> costs = land.costs_from(from);
    int wrong = 0;
    land.grid.whole().for_each([&](Cell to) {
        const bool reachable = costs[land.grid.index(to)] != unreached;
        wrong += regions.rules_out(from, to) == reachable ? 1 : 0;
    });
    CHECK(wrong == 0);
    const Cell goal{land.below(140) - 20, land.below(110) - 20};
    const Cell nearest = regions.nearest_reachable(from, goal);
    CHECK(land.grid.contains(nearest));
    CHECK((nearest == nearest_by_scan(land.grid, costs, from, goal)));
    const auto within = static_cast<float>(land.below(12));
    CHECK((distance(nearest, goal) > within || regions.nearest_reachable(from, goal, within) == nearest));
}

// Samples the segment finely, at every border between cells too, and looks just to each side of each sample.
bool is_safe_segment(const RandomLand& land, Cell from, Cell to, float costliest) {
    const Cell span = to - from;
    const int32_t samples = 4 * std::max(std::abs(span.x), 1) * std::max(std::abs(span.z), 1);
    bool safe = true;
    std::array<Cell, 4> last{from, from, from, from};
    for (int32_t sample = 0; sample <= samples; ++sample) {
        const double part = static_cast<double>(sample) / samples;
        for (size_t side = 0; side < last.size(); ++side) {
            const Cell nudge = direction_offsets[side * 2 + 1];
            const Cell cell{static_cast<int32_t>(std::lround(from.x + span.x * part + nudge.x * 1e-7)),
                            static_cast<int32_t>(std::lround(from.z + span.z * part + nudge.z * 1e-7))};
            safe = safe && land.graph.terrain_cost(land.grid.index(cell)) <= costliest &&
                   (cell == last[side] || land.graph.can_step(last[side], direction_of(cell - last[side])));
            last[side] = cell;
        }
    }
    return safe;
}

// Returns how many steps they save.
size_t check_way_points(const RandomLand& land, Cell cell, Steps steps) {
    const std::vector<Cell> points = way_points(land.graph, cell, steps);
    const size_t saved = steps.size() + 1 - points.size();
    CHECK((points.front() == cell));
    for (size_t point = 1; point < points.size(); ++point) {
        float costliest = land.graph.terrain_cost(land.grid.index(cell));
        int replaced = 0;
        for (; cell != points[point] && !steps.empty(); steps.pop_back(), ++replaced) {
            cell = cell + direction_offsets[steps.back()];
            costliest = std::max(costliest, land.graph.terrain_cost(land.grid.index(cell)));
        }
        CHECK((cell == points[point]));
        CHECK((replaced == 1 || is_safe_segment(land, points[point - 1], cell, costliest)));
    }
    CHECK(steps.empty());
    return saved;
}

} // namespace

TEST_CASE("regions agree with a plain search, through edits") {
    for (uint32_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        RandomLand land(seed, {97, 70});
        Regions regions(land.graph);
        for (int round = 0; round < 40; ++round) {
            check_regions(land, regions);
            for (int32_t edits = land.below(3); edits > 0; --edits) {
                regions.changed(land.edit());
            }
            regions.catch_up();
        }
        check_regions(land, regions);
    }
}

TEST_CASE("regions learn of a wall although edits never stop") {
    Terrain terrain = level_ground(100);
    StepGraph graph(terrain, {});
    Regions regions(graph);

    CHECK((regions.nearest_reachable({0, 0}, {INT32_MAX, INT32_MIN}) == Cell{99, 0}));

    const auto build = [&](const Area& area, int height) {
        terrain.edit({.area = area, .obstacle = static_cast<float>(height)});
        regions.changed(graph.refresh(area));
    };
    build({{50, 0}, 1, 100}, 1);
    for (int tick = 0; tick < 200; ++tick) {
        build({{10, 10}, 1, 1}, tick % 2);
        regions.catch_up();
    }
    CHECK((regions.nearest_reachable({0, 0}, {INT32_MAX, 7}) == Cell{49, 7}));
}

TEST_CASE("a flow field grown in slices gives the cheapest paths") {
    int pauses = 0;
    for (uint32_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        RandomLand land(seed, {61, 47});
        FlowField field(land.graph, land.open_cell());
        CHECK(field.bytes() == 0);
        for (int query = 0; query < 20; ++query) {
            const Trip trip{query == 0 ? field.goal() : land.open_cell(), field.goal(), 100};
            Steps steps;
            PathResult result = field.find(trip, steps);
            for (; result.gave_up; ++pauses) {
                REQUIRE(result.expanded == trip.most_work);
                result = field.find(trip, steps);
            }
            const Cost least = land.costs_from(trip.from)[land.grid.index(trip.to)];
            CHECK(result.found == (least != unreached));
            CHECK(land.cost_of_walk(trip.from, trip.to, steps) == least);
        }
    }
    CHECK(pauses > 100);
}

TEST_CASE("a cell that opens inside a wall is a region of its own") {
    Terrain terrain = level_ground(40);
    terrain.edit({.area = {{10, 10}, 5, 5}, .obstacle = 1});
    StepGraph graph(terrain, {});
    Regions regions(graph);
    terrain.edit({.area = {{12, 12}, 1, 1}, .obstacle = 0});
    regions.changed(graph.refresh({{12, 12}, 1, 1}));
    regions.catch_up();
    CHECK(regions.rules_out({0, 0}, {12, 12}));
    CHECK((regions.nearest_reachable({12, 12}, {0, 0}) == Cell{12, 12}));
}

TEST_CASE("segments between way-points touch nothing forbidden or costlier") {
    size_t saved = 0;
    for (uint32_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        RandomLand land(seed, {80, 60});
        FlowField field(land.graph, land.open_cell());
        for (int query = 0; query < 30; ++query) {
            const Cell from = land.open_cell();
            Steps steps;
            field.find({from, field.goal()}, steps);
            saved += check_way_points(land, from, steps);
        }
    }
    CHECK(saved > 3000);
}

TEST_CASE("a path over open ground has only its ends as way-points") {
    const Terrain terrain = level_ground(100);
    const StepGraph graph(terrain, {});
    Steps steps(30, direction_of({1, 0}));
    steps.insert(steps.end(), 20, direction_of({1, 1}));
    CHECK((way_points(graph, {2, 3}, steps) == std::vector<Cell>{{2, 3}, {52, 23}}));
}
