#pragma once

#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

// A bit for each direction that leads out of the area from a cell inside it.
inline uint32_t directions_out_of(const Area& area, Cell cell) {
    return (cell.x + 1 == area.beyond().x ? 0b1000'0011U : 0) |
           (cell.z + 1 == area.beyond().z ? 0b0000'1110U : 0) | (cell.x == area.corner.x ? 0b0011'1000U : 0) |
           (cell.z == area.corner.z ? 0b1110'0000U : 0);
}

// A bit for each direction in which a neighbour inside the area has a legal step to this cell.
inline uint32_t steps_into(const StepGraph& graph, const Area& area, Cell cell) {
    const CellIndex index = graph.grid().index(cell);
    uint32_t directions = 0;
    for_each_direction(0xFFU & ~directions_out_of(area, cell), [&](Direction direction) {
        directions |= (graph.steps_from(graph.neighbour(index, direction)) >> (direction ^ 4U) & 1U)
                      << direction;
    });
    return directions;
}

} // namespace ebertan::core
