#include "navigation/step_graph.hpp"

namespace ebertan::core {

StepGraph::StepGraph(const Terrain& terrain) : terrain_(terrain), steps_(terrain.grid().cell_count()) {
    for (Direction direction = 0; direction < direction_count; ++direction) {
        index_offsets_[direction] = grid().index(direction_offsets[direction]);
    }
    for (CellIndex index = 0; index < steps_.size(); ++index) {
        const Cell cell = grid().cell(index);
        for (Direction direction = 0; direction < direction_count; ++direction) {
            if (is_legal(cell, direction)) {
                steps_[index] |= static_cast<uint8_t>(1U << direction);
            }
        }
    }
}

// A diagonal step needs both of its detours, so that it cuts no corner.
bool StepGraph::is_legal(Cell from, Direction direction) const {
    const Cell offset = direction_offsets[direction];
    return can_stand(from) && can_stand(from + offset) && can_stand(from + Cell{offset.x, 0}) &&
           can_stand(from + Cell{0, offset.z});
}

} // namespace ebertan::core
