#include "ground/paths/jump_table.hpp"

#include <utility>

namespace ebertan::core {
namespace {

constexpr uint64_t entries_per_node = 16; // that can be worked out in the time of one expansion

enum Compass : Direction { East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast };

} // namespace

uint64_t JumpTable::work(uint64_t budget) {
    uint64_t done = 0;
    while (done < budget && !ready()) {
        uint64_t entries = 0;
        if (rows_swept_ < 2 * graph_.grid().depth) {
            entries = sweep_row();
        } else {
            stale_.take().for_each([&](Cell cell) {
                for_each_direction(0xFF, [&](Direction direction) { entries += repair(cell, direction); });
            });
        }
        done += entries / entries_per_node + 1;
    }
    return done;
}

uint64_t JumpTable::work_to_build() const {
    const Grid& grid = graph_.grid();
    return 2 * static_cast<uint64_t>(grid.depth) *
           (static_cast<uint64_t>(grid.width) * direction_count / 2 / entries_per_node + 1);
}

uint64_t JumpTable::work_to_repair(const GraphChange& change) const {
    const Area area = graph_.grid().around(change.area, 1);
    return 2 * uint64_t{StaleAreas::cells_in(area)} + longest_entry;
}

void JumpTable::changed(const GraphChange& change) {
    if (rows_swept_ == 0 || (!change.cheaper && !change.costlier)) {
        return;
    }
    stale_.add(graph_.grid().around(change.area, 1));
    if (stale_.outweigh(graph_.grid())) {
        stale_ = {};
        rows_swept_ = 0;
    }
}

// An entry follows from those of the next cell, so each direction is swept from its far end.
uint64_t JumpTable::sweep_row() {
    const Grid& grid = graph_.grid();
    if (entries_.size() == 0) {
        entries_ = ZeroedColumn<Entries>(grid.cell_count());
    }
    const bool downwards = rows_swept_ < grid.depth;
    const int32_t z = downwards ? rows_swept_ : 2 * grid.depth - 1 - rows_swept_;
    ++rows_swept_;
    const auto fill = [&](int32_t x, auto... directions) {
        const CellIndex cell = grid.index({x, z});
        ((entries_[cell][directions] = entry_for(cell, directions)), ...);
    };
    for (int32_t x = 0; x < grid.width; ++x) {
        if (downwards) {
            fill(x, West, North, NorthWest, NorthEast);
            fill(grid.width - 1 - x, East);
        } else {
            fill(x, South, SouthWest, SouthEast);
        }
    }
    return static_cast<uint64_t>(grid.width) * direction_count / 2;
}

// Follows a change back through the entries that depend on it, and returns how many it looked at.
// NOLINTNEXTLINE(misc-no-recursion): only a straight direction calls again, and for a diagonal
uint64_t JumpTable::repair(Cell cell, Direction direction) {
    uint64_t entries = 1;
    for (; graph_.grid().contains(cell); cell = cell - direction_offsets[direction], ++entries) {
        const CellIndex index = graph_.grid().index(cell);
        const int8_t entry = entry_for(index, direction);
        const int8_t old = std::exchange(entries_[index][direction], entry);
        if (entry == old) {
            break;
        }
        if (!is_diagonal(direction) && (entry > 0) != (old > 0)) {
            for (const Direction diagonal : {turned(direction, -1), turned(direction, 1)}) {
                entries += repair(cell - direction_offsets[diagonal], diagonal);
            }
        }
    }
    return entries;
}

int8_t JumpTable::entry_for(CellIndex cell, Direction direction) const {
    if ((graph_.steps_from(cell) >> direction & 1U) == 0) {
        return 0;
    }
    const CellIndex next = graph_.neighbour(cell, direction);
    if (is_diagonal(direction)
            ? has_jump_point(next, turned(direction, -1)) || has_jump_point(next, turned(direction, 1))
            : opened_sides(next, direction) != 0) {
        return 1;
    }
    const int8_t onward = entries_[next][direction];
    return static_cast<int8_t>(
        std::clamp(onward + (onward > 0 ? 1 : -1), -longest_entry - 1, longest_entry + 1));
}

} // namespace ebertan::core
