#include "ground/paths/patches.hpp"

namespace ebertan::core {

Patches::Patches(const StepGraph& graph, const Area& area) : labels_(Clusters::most_cells, none) {
    std::vector<Cell> cells;
    area.for_each([&](Cell cell) {
        if (at(cell) == none && graph.can_stand(cell)) {
            flood(graph, area, cell, cells);
        }
    });
    if (std::ssize(cells) == int64_t{area.width} * area.depth) {
        labels_ = std::vector<uint16_t>();
    }
    exits_.shrink_to_fit();
}

void Patches::flood(const StepGraph& graph, const Area& area, Cell seed, std::vector<Cell>& cells) {
    const auto patch = static_cast<uint16_t>(count());
    cells.assign(1, seed);
    labels_[Clusters::place(seed)] = patch;
    for (size_t done = 0; done < cells.size(); ++done) {
        const Cell cell = cells[done];
        for (Direction direction = 0; direction < direction_count; direction += 2) {
            const Cell next = cell + direction_offsets[direction];
            const bool is_inside = area.contains(next);
            if ((is_inside && at(next) == patch) || !graph.can_step(cell, direction)) {
                continue;
            }
            const Direction along = turned(direction, 2);
            if (is_inside && graph.can_step(next, opposite(direction))) {
                labels_[Clusters::place(next)] = patch;
                cells.push_back(next);
            } else if (!area.contains(cell + direction_offsets[along]) ||
                       !has_twin_step(graph, cell, direction, along)) {
                exits_.push_back(next);
            }
        }
    }
    first_exits_.push_back(static_cast<uint16_t>(exits_.size()));
}

} // namespace ebertan::core
