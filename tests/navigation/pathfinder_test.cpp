#include "navigation/pathfinder.hpp"

#include <queue>
#include <random>

#include <doctest/doctest.h>

using namespace ebertan::core;

namespace {

bool is_legal(const Terrain& terrain, Cell from, Cell to) {
    return terrain.has_ground(to) && terrain.has_ground({from.x, to.z}) && terrain.has_ground({to.x, from.z});
}

// The textbook algorithm, in real numbers.
std::vector<double> plain_dijkstra(const Terrain& terrain, Cell start) {
    const Grid& grid = terrain.grid();
    std::vector<double> costs(grid.cell_count(), INFINITY);
    std::priority_queue<std::pair<double, CellIndex>> open;
    open.emplace(0, grid.index(start));
    while (!open.empty()) {
        const auto [negated, index] = open.top();
        open.pop();
        if (-negated >= costs[index]) {
            continue;
        }
        costs[index] = -negated;
        for (const Cell offset : direction_offsets) {
            if (const Cell cell = grid.cell(index); is_legal(terrain, cell, cell + offset)) {
                open.emplace(negated - std::hypot(offset.x, offset.z), grid.index(cell + offset));
            }
        }
    }
    return costs;
}

} // namespace

TEST_CASE("paths are legal, and as short as a plain Dijkstra's, on random maps") {
    int found = 0;
    int missing = 0;
    for (uint32_t seed = 1; seed <= 30; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        MapDefinition map;
        map.heights = {61, 47, 1, std::vector<float>(size_t{61} * 47), ""};
        for (float& sample : map.heights.samples) {
            sample = random() % 100 < seed + 5 ? NAN : 0;
        }
        const Terrain terrain(map);
        const auto any_cell = [&] { return terrain.grid().cell(random() % terrain.grid().cell_count()); };
        Pathfinder paths(terrain);
        for (int query = 0; query < 20; ++query) {
            const Cell from = any_cell();
            const Cell to = any_cell();
            const double best =
                terrain.has_ground(from) ? plain_dijkstra(terrain, from)[terrain.grid().index(to)] : INFINITY;
            Steps steps;
            REQUIRE(paths.find(from, to, steps) == std::isfinite(best));
            if (!std::isfinite(best)) {
                ++missing;
                continue;
            }
            ++found;
            Cell cell = from;
            double cost = 0;
            for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
                const Cell offset = direction_offsets[*step];
                REQUIRE(is_legal(terrain, cell, cell + offset));
                cost += std::hypot(offset.x, offset.z);
                cell = cell + offset;
            }
            CHECK(cell == to);
            CHECK(cost == doctest::Approx(best));
        }
    }
    CHECK(found > 200);
    CHECK(missing > 50);
}
