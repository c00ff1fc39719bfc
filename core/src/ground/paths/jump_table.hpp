#pragma once

#include "ground/paths/stale_areas.hpp"
#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

// How far each cell of a uniform graph is, in each direction, from the next jump point or wall (JPS+).
// Going straight, a jump point is a cell just past a corner. On a diagonal, it is one with a jump point
// straight ahead.
class JumpTable {
public:
    struct Jump {
        int32_t steps;
        bool to_jump_point; // or else to the last cell before a wall
    };

    explicit JumpTable(const StepGraph& graph) : graph_(graph) {}

    [[nodiscard]] bool ready() const { return rows_swept_ == 2 * graph_.grid().depth && stale_.empty(); }

    // Returns the work done, which is about `budget` unless it is then ready.
    uint64_t work(uint64_t budget);
    void changed(const GraphChange& change);

    // The second is a generous guess.
    [[nodiscard]] uint64_t work_to_build() const;
    [[nodiscard]] uint64_t work_to_repair(const GraphChange& change) const;
    [[nodiscard]] size_t bytes() const { return entries_.size() * sizeof(Entries); }

    [[nodiscard]] bool has_jump_point(CellIndex cell, Direction direction) const {
        return entries_[cell][direction] > 0;
    }

    [[nodiscard]] CellIndex ahead(CellIndex cell, Direction direction, int32_t steps) const {
        return cell + graph_.neighbour(0, direction) * static_cast<CellIndex>(steps);
    }

    [[nodiscard]] Jump jump(CellIndex cell, Direction direction) const {
        int32_t steps = 0;
        while (std::abs(entries_[cell][direction]) > longest_entry) {
            steps += longest_entry;
            cell = ahead(cell, direction, longest_entry);
        }
        return {steps + std::abs(entries_[cell][direction]), has_jump_point(cell, direction)};
    }

    // A bit for each side that a straight step into `cell` opens up.
    [[nodiscard]] uint32_t opened_sides(CellIndex cell, Direction arrival) const {
        const uint32_t sides = 1U << turned(arrival, 2) | 1U << turned(arrival, -2);
        return sides & graph_.steps_from(cell) & ~graph_.steps_from(ahead(cell, arrival, -1));
    }

private:
    using Entries = std::array<int8_t, direction_count>;

    // An entry is positive for a jump point. One more than this means "look again that many cells ahead".
    static constexpr int32_t longest_entry = 126;

    uint64_t sweep_row();
    uint64_t repair(Cell cell, Direction direction);
    [[nodiscard]] int8_t entry_for(CellIndex cell, Direction direction) const;

    const StepGraph& graph_;
    ZeroedColumn<Entries> entries_;
    int32_t rows_swept_ = 0; // down the map, then back up
    StaleAreas stale_;
};

} // namespace ebertan::core
