#include "ground/paths/crossings.hpp"

#include "ground/paths/patches.hpp"

namespace ebertan::core {
namespace {

// Closer crossings give cheaper paths, but the tables and the search grow with the square of their number.
constexpr size_t widest_opening = 11;

// The row or column of an area's cells on the side that a straight direction points to.
Area border_of(const Area& area, Direction side) {
    const Cell offset = direction_offsets[side];
    return {{offset.x > 0 ? area.beyond().x - 1 : area.corner.x,
             offset.z > 0 ? area.beyond().z - 1 : area.corner.z},
            offset.x == 0 ? area.width : 1,
            offset.z == 0 ? area.depth : 1};
}

// The one on the cheapest ground, so that a road is not missed, and of those the nearest to the middle.
Crossing best_of(const StepGraph& graph, std::span<const Crossing> opening) {
    const Cell middle = opening[opening.size() / 2].from;
    return std::ranges::min(opening, {}, [&](const Crossing& crossing) {
        return std::pair(graph.terrain_cost(graph.grid().index(crossing.from)) +
                             graph.terrain_cost(graph.grid().index(crossing.to())),
                         squared_distance(crossing.from, middle));
    });
}

void choose_crossings(const StepGraph& graph, const Area& border, Direction direction,
                      std::vector<Crossing>& chosen) {
    const Direction along = direction_of(direction_offsets[direction].x == 0 ? Cell{1, 0} : Cell{0, 1});
    std::vector<Crossing> opening;
    border.for_each([&](Cell cell) {
        if (!graph.can_step(cell, direction)) {
            return;
        }
        opening.push_back({cell, direction});
        if (opening.size() == widest_opening || !border.contains(cell + direction_offsets[along]) ||
            !has_twin_step(graph, cell, direction, along)) {
            chosen.push_back(best_of(graph, opening));
            opening.clear();
        }
    });
}

} // namespace

std::vector<Crossing> crossings_out_of(const StepGraph& graph, const Area& cluster) {
    std::vector<Crossing> chosen;
    for (Direction side = 0; side < direction_count; side += 2) {
        choose_crossings(graph, border_of(cluster, side), side, chosen);
    }
    return chosen;
}

std::vector<Crossing> crossings_into(const StepGraph& graph, const Area& cluster) {
    std::vector<Crossing> chosen;
    for (Direction side = 0; side < direction_count; side += 2) {
        Area outside = border_of(cluster, side);
        outside.corner = outside.corner + direction_offsets[side];
        if (graph.grid().contains(outside.corner)) {
            choose_crossings(graph, outside, opposite(side), chosen);
        }
    }
    return chosen;
}

} // namespace ebertan::core
