#pragma once

#include "ground/paths/step_graph.hpp"

#include <queue>
#include <random>

namespace ebertan::core {

inline Terrain level_ground(int32_t side) {
    MapDefinition map;
    map.heights = {side, side, 1, std::vector<float>(Grid{side, side}.cell_count()), ""};
    return Terrain(map);
}

// Rolling hills with blocks of swamp, wall and mesa on them. The mover drops further than it climbs.
struct RandomLand {
    RandomLand(uint32_t seed, Grid size)
        : random(seed), grid(size), terrain(hills(seed % 4)),
          graph(terrain,
                {.costs = {1, 3}, .climb = 1, .drop = 2.5F, .slope_cost = static_cast<float>(seed % 3)}) {
        for (uint32_t edits = 0; edits < grid.cell_count() / 200; ++edits) {
            edit();
        }
    }

    int32_t below(int32_t limit) { return static_cast<int32_t>(random() % static_cast<uint32_t>(limit)); }
    Cell any_cell() { return {below(grid.width), below(grid.depth)}; }

    Cell open_cell() {
        Cell cell = any_cell();
        while (!graph.can_stand(cell)) {
            cell = any_cell();
        }
        return cell;
    }

    GraphChange edit() {
        MapEdit change{grid.around({any_cell(), 1 + below(12), 1 + below(12)}, 0)};
        if (const int32_t choice = below(4); choice < 2) {
            change.height = static_cast<float>(below(6));
        } else if (choice == 2) {
            change.kind = static_cast<TerrainKind>(below(2));
        } else {
            change.obstacle = static_cast<float>(below(2));
        }
        terrain.edit(change);
        return graph.refresh(change.area);
    }

    // By the textbook's Dijkstra.
    [[nodiscard]] std::vector<Cost> costs_from(Cell start,
                                               const std::function<bool(Cell)>& avoids = nullptr) const {
        std::vector<Cost> costs(grid.cell_count(), unreached);
        using Entry = std::pair<Cost, CellIndex>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        open.emplace(0, grid.index(start));
        while (!open.empty()) {
            const auto [cost, cell] = open.top();
            open.pop();
            if (cost >= costs[cell] || (avoids && avoids(grid.cell(cell)))) {
                continue;
            }
            costs[cell] = cost;
            for (Direction step = 0; step < direction_count; ++step) {
                if (graph.can_step(grid.cell(cell), step) && costs[graph.neighbour(cell, step)] == unreached) {
                    open.emplace(cost + graph.cost(cell, step), graph.neighbour(cell, step));
                }
            }
        }
        return costs;
    }

    // Unreached if a step is illegal, or if they end somewhere else.
    [[nodiscard]] Cost cost_of_walk(Cell from, Cell to, const Steps& steps) const {
        Cost cost = 0;
        for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
            if (!graph.can_step(from, *step)) {
                return unreached;
            }
            cost += graph.cost(grid.index(from), *step);
            from = from + direction_offsets[*step];
        }
        return from == to ? cost : unreached;
    }

    MapDefinition hills(uint32_t roughness) {
        MapDefinition map;
        map.kinds.push_back({"swamp"});
        map.heights = {grid.width, grid.depth, 1, {}, ""};
        grid.whole().for_each([&](Cell cell) {
            const double noise = below(100) * 0.005 * roughness;
            map.heights.samples.push_back(
                static_cast<float>(2 + 2 * std::sin(cell.x / 9.0) * std::cos(cell.z / 7.0) + noise));
        });
        return map;
    }

    std::mt19937 random;
    Grid grid;
    Terrain terrain;
    StepGraph graph;
};

} // namespace ebertan::core
