#include "ground/paths/exact_search.hpp"

#include <queue>
#include <random>
#include <set>

#include <doctest/doctest.h>

using namespace ebertan::core;

namespace {

enum class Ground : uint8_t { Flat, Hilly };

MapDefinition open_map(int32_t width, int32_t depth) {
    MapDefinition map;
    map.heights = {width, depth, 1, std::vector<float>(Grid{width, depth}.cell_count()), ""};
    map.kinds = {{"plain"}, {"road"}, {"swamp"}};
    map.painted.resize(map.heights.samples.size());
    return map;
}

// A map and a mover, with the rules of movement written out again in real numbers.
struct Land {
    Land(const MapDefinition& map, const MoverDefinition& mover) : terrain(map), graph(terrain, mover) {}

    GraphChange edit(const MapEdit& edit) {
        terrain.edit(edit);
        const GraphChange change = graph.refresh(edit.area);
        search.edited(edit.area, change);
        return change;
    }

    [[nodiscard]] double cell_cost(Cell cell) const {
        const CellIndex index = terrain.grid().index(cell);
        return terrain.has_ground(cell) && terrain.obstacle(index) == 0
                   ? graph.mover().costs[terrain.kind(index)]
                   : INFINITY;
    }

    [[nodiscard]] bool can_cross(Cell from, Cell to) const {
        return std::isfinite(cell_cost(from) + cell_cost(to)) &&
               terrain.height(to) - terrain.height(from) <= graph.mover().climb &&
               terrain.height(from) - terrain.height(to) <= graph.mover().drop;
    }

    [[nodiscard]] double step_cost(Cell from, Cell to) const {
        for (const Cell corner : {Cell{from.x, to.z}, Cell{to.x, from.z}}) {
            if (!can_cross(from, corner) || !can_cross(corner, to)) {
                return INFINITY;
            }
        }
        return std::sqrt(squared_distance(from, to)) * (cell_cost(from) + cell_cost(to)) / 2 +
               graph.mover().slope_cost * std::abs(double{terrain.height(to)} - terrain.height(from));
    }

    [[nodiscard]] std::vector<double> plain_dijkstra(Cell start) const {
        const Grid& grid = terrain.grid();
        std::vector<double> costs(grid.cell_count(), INFINITY);
        std::priority_queue<std::pair<double, CellIndex>> open;
        open.emplace(std::isfinite(cell_cost(start)) ? 0 : -INFINITY, grid.index(start));
        while (!open.empty()) {
            const auto [negated, index] = open.top();
            open.pop();
            if (-negated >= costs[index]) {
                continue;
            }
            costs[index] = -negated;
            for (const Cell offset : direction_offsets) {
                if (const Cell next = grid.cell(index) + offset;
                    grid.contains(next) && std::isinf(costs[grid.index(next)])) {
                    open.emplace(negated - step_cost(grid.cell(index), next), grid.index(next));
                }
            }
        }
        return costs;
    }

    // Infinite if a step is illegal, or the path ends elsewhere.
    [[nodiscard]] double path_cost(const Trip& trip) const {
        double cost = 0;
        Cell cell = trip.from;
        for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
            cost += step_cost(cell, cell + direction_offsets[*step]);
            cell = cell + direction_offsets[*step];
        }
        return cell == trip.to ? cost : INFINITY;
    }

    Terrain terrain;
    StepGraph graph;
    ExactSearch search{graph};
    Steps steps;
};

// Random maps, edits and trips, with every answer checked against the plain Dijkstra.
class Trial {
public:
    Trial(uint32_t seed, Ground ground)
        : random_(seed), ground_(ground), land_(random_map(seed), mover_for(seed)) {}

    void run() {
        for (int round = 0; round < 12; ++round) {
            land_.search.work_on_tables(round % 4 == 3 ? UINT64_MAX : uint64_t{1} << below(16));
            check_trips_from(any_cell());
            for (int32_t edits = below(4); edits > 0; --edits) {
                land_.edit(random_edit());
                land_.search.work_on_tables(static_cast<uint64_t>(below(600)));
            }
        }
    }

    std::set<PathMethod> methods;
    int missing = 0;

private:
    int32_t below(int32_t limit) { return static_cast<int32_t>(random_() % static_cast<uint32_t>(limit)); }
    Cell any_cell() { return {below(land_.terrain.grid().width), below(land_.terrain.grid().depth)}; }

    // Some are long and nearly empty, so that jumps outrun a table entry.
    MapDefinition random_map(uint32_t seed) {
        const bool is_long = seed % 5 == 0;
        MapDefinition map = is_long ? open_map(400, 7) : open_map(47, 37);
        const int32_t walls_in_1000 = is_long ? 2 : below(ground_ == Ground::Flat ? 380 : 200);
        for (size_t cell = 0; cell < map.painted.size(); ++cell) {
            if (ground_ == Ground::Hilly) {
                map.heights.samples[cell] = static_cast<float>(below(100)) / 64;
                map.painted[cell] = static_cast<TerrainKind>(below(3));
            }
            if (below(1000) < walls_in_1000) {
                map.heights.samples[cell] = NAN;
            }
        }
        return map;
    }

    [[nodiscard]] MoverDefinition mover_for(uint32_t seed) const {
        if (ground_ == Ground::Flat) {
            return {.costs = {seed % 2 == 0 ? 1 : 0.37F}};
        }
        const std::vector<float> costs = seed % 3 == 0
                                             ? std::vector<float>{1, lowest_terrain_cost, highest_terrain_cost}
                                             : std::vector<float>{1, 0.5F, 3};
        const std::array<float, 4> slope_costs{0, 0.3F, 4, highest_slope_cost};
        return {.costs = costs,
                .climb = 0.8F,
                .drop = seed % 7 < 5 ? 1.3F : 0.8F,
                .slope_cost = slope_costs[seed % 4]};
    }

    MapEdit random_edit() {
        MapEdit edit{land_.terrain.grid().around({any_cell(), 1, 1}, below(4))};
        if (below(3) == 0) {
            edit.obstacle = 1;
        } else {
            edit.kind = static_cast<TerrainKind>(ground_ == Ground::Hilly ? below(3) : 0);
            edit.height = ground_ == Ground::Hilly ? static_cast<float>(below(100)) / 64 : 0;
        }
        return edit;
    }

    void check_trips_from(Cell from) {
        const std::vector<double> best = land_.plain_dijkstra(from);
        for (int query = 0; query < 24; ++query) {
            const Trip trip{from, any_cell()};
            const double cost = best[land_.terrain.grid().index(trip.to)];
            check(trip, land_.search.find(trip, land_.steps), cost);
            if (query == 0) {
                check(trip, land_.search.find_dijkstra(trip, land_.steps), cost);
                const bool found = land_.search.find_greedy(trip, land_.steps).found;
                CHECK((found && std::isfinite(land_.path_cost(trip))) == std::isfinite(cost));
            }
        }
    }

    void check(const Trip& trip, PathResult result, double best) {
        REQUIRE(result.found == std::isfinite(best));
        if (result.found) {
            methods.insert(result.method);
            REQUIRE(std::abs(land_.path_cost(trip) - best) <= best * 1e-4);
        } else {
            ++missing;
        }
    }

    std::mt19937 random_;
    Ground ground_;
    Land land_;
};

std::set<PathMethod> run_trials(Ground ground) {
    std::set<PathMethod> methods;
    int missing = 0;
    for (uint32_t seed = 1; seed <= 30; ++seed) {
        CAPTURE(seed);
        Trial trial(seed, ground);
        trial.run();
        methods.merge(trial.methods);
        missing += trial.missing;
    }
    CHECK(missing > 100);
    return methods;
}

} // namespace

TEST_CASE("on flat maps, paths are as cheap as a plain Dijkstra's while tables are built and repaired") {
    CHECK(run_trials(Ground::Flat).contains(PathMethod::JumpPoints));
}

TEST_CASE("over hills, costs and one-way drops, paths are as cheap as a plain Dijkstra's through edits") {
    const std::set<PathMethod> methods = run_trials(Ground::Hilly);
    CHECK(methods.contains(PathMethod::Landmarks));
    CHECK(methods.contains(PathMethod::Grid));
}

TEST_CASE("a refresh tells what really changed, and a map can become uniform again") {
    Land land(open_map(20, 20), {.costs = {1, 0.5F, 3}, .slope_cost = 1});
    const Area cell{{5, 5}, 1, 1};
    CHECK(land.edit({.area = cell, .kind = 0}).area.width == 0);

    const GraphChange swamp = land.edit({.area = cell, .kind = 2});
    CHECK((swamp.costlier && !swamp.cheaper && !land.graph.is_uniform()));
    CHECK((swamp.area.corner == Cell{4, 4} && swamp.area.beyond() == Cell{7, 7}));

    const GraphChange road = land.edit({.area = cell, .kind = 1});
    CHECK((road.cheaper && !road.costlier));
    CHECK(land.edit({.area = cell, .kind = 0, .height = 2}).costlier);
    CHECK(!land.graph.is_uniform());
    CHECK(land.edit({.area = cell, .height = 0}).cheaper);
    CHECK(land.graph.is_uniform());
    CHECK(land.graph.least_cost({0, 0}, {1, 0}) == straight_cost);
}

TEST_CASE("tables are built in slices, even while a door opens and shuts after each") {
    Land land(open_map(80, 80), {.costs = {1, 0.5F, 3}});
    land.edit({.area = {{40, 0}, 1, 78}, .obstacle = 1});
    land.edit({.area = {{0, 0}, 9, 9}, .kind = 2});
    int slices = 0;
    for (; !land.search.tables_ready() && slices < 1000; ++slices) {
        land.edit({.area = {{40, 3}, 1, 1}, .obstacle = static_cast<float>(slices % 2)});
        CHECK(land.search.work_on_tables(1000) < 1200);
    }
    CHECK(land.search.tables_ready());
    CHECK(slices > 50);
    land.edit({.area = {{20, 20}, 5, 5}, .obstacle = 1});
    CHECK(land.search.tables_ready());
}

TEST_CASE("a straight trip allocates nothing, and a search keeps to its limit and out of cells to avoid") {
    Land land(open_map(30, 30), {});
    CHECK(land.search.find({{1, 1}, {25, 9}}, land.steps).method == PathMethod::Straight);
    CHECK(land.search.bytes() == 0);

    std::vector<Cell> searched;
    const PathResult limited = land.search.find_dijkstra({{1, 1}, {25, 9}, 10, &searched}, land.steps);
    CHECK((limited.gave_up && !limited.found && limited.expanded == 10 && searched.size() == 10));

    const Trip trip{{0, 0}, {2, 0}};
    const std::function<bool(Cell)> avoids = [](Cell cell) { return cell == Cell{1, 0}; };
    CHECK(land.search.find({.from = trip.from, .to = trip.to, .avoids = &avoids}, land.steps).found);
    CHECK(land.path_cost(trip) == doctest::Approx(2 * std::sqrt(2)));
}
