#include "formats/scenario/repeated_ground.hpp"

#include "formats/scenario/world_size.hpp"
#include "foundation/limits.hpp"
#include "ground/terrain/grid.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// Every other copy is mirrored, so that the heights meet at the seams.
struct Tiling {
    [[nodiscard]] Cell place_of(Cell cell, Cell tile) const {
        const auto along = [](int32_t coordinate, int32_t copy, int32_t side) {
            return copy * side + (copy % 2 == 0 ? coordinate : side - 1 - coordinate);
        };
        return {along(cell.x, tile.x, own.width), along(cell.z, tile.z, own.depth)};
    }

    [[nodiscard]] int32_t width() const { return own.width * tiles.width; }
    [[nodiscard]] int32_t depth() const { return own.depth * tiles.depth; }

    template <class Value>
    void repeat(std::vector<Value>& by_cell) const {
        if (by_cell.empty()) {
            return;
        }
        const Grid small{own.width, own.depth};
        const Grid large{width(), depth()};
        std::vector<Value> repeated(large.cell_count());
        tiles.for_each([&](Cell tile) {
            own.for_each(
                [&](Cell cell) { repeated[large.index(place_of(cell, tile))] = by_cell[small.index(cell)]; });
        });
        by_cell = std::move(repeated);
    }

    Area own;
    Area tiles{{}, 1, 1};
};

// As heights by cell they take no more room than the ground, however many the copies are.
void stamp_obstacles(MapDefinition& map) {
    const Grid grid{map.heights.width, map.heights.depth};
    for (const ObstacleDefinition& obstacle : map.obstacles) {
        map.obstacle_heights.resize(grid.cell_count());
        if (grid.contains_all(obstacle.area)) {
            obstacle.area.for_each(
                [&](Cell cell) { map.obstacle_heights[grid.index(cell)] = obstacle.height; });
        }
    }
}

} // namespace

void repeat_ground(MapDefinition& map, uint64_t least_cells, size_t movers) {
    Tiling tiling{{{}, map.heights.width, map.heights.depth}};
    while (static_cast<uint64_t>(tiling.width()) * static_cast<uint64_t>(tiling.depth()) < least_cells) {
        ++(tiling.width() <= tiling.depth() ? tiling.tiles.width : tiling.tiles.depth);
    }
    if (tiling.tiles.width * tiling.tiles.depth == 1) {
        return;
    }
    constexpr Limit side{longest_map_side, "cells along a side of a map"};
    side.check(static_cast<uint64_t>(std::max(tiling.width(), tiling.depth())), map.source);
    check_ground_size({.width = tiling.width(), .depth = tiling.depth()}, movers, map.source);

    stamp_obstacles(map);
    map.heights.width = tiling.width();
    map.heights.depth = tiling.depth();
    tiling.repeat(map.heights.samples);
    tiling.repeat(map.painted);
    tiling.repeat(map.obstacle_heights);
    const std::vector<LinkDefinition> links = map.links;
    tiling.tiles.for_each([&](Cell tile) {
        if (tile == Cell{} || map.links.size() + links.size() > limits::links.most) {
            return;
        }
        for (const LinkDefinition& link : links) {
            LinkDefinition& copy = map.links.emplace_back(link);
            copy.from = tiling.place_of(link.from, tile);
            copy.to = tiling.place_of(link.to, tile);
        }
    });
}

} // namespace ebertan::core
