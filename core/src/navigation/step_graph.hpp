#pragma once

#include "navigation/direction.hpp"
#include "terrain/terrain.hpp"

#include <algorithm>
#include <cstdlib>

namespace ebertan::core {

// Costs are whole numbers, so that no sum depends on its order. 3363 ÷ 2378 is √2 to seven digits.
using Cost = uint32_t;
inline constexpr Cost straight_cost = 2378;
inline constexpr Cost diagonal_cost = 3363;
inline constexpr Cost unreached = UINT32_MAX;

// Which steps are legal from each cell, and what they cost.
class StepGraph {
public:
    explicit StepGraph(const Terrain& terrain);

    [[nodiscard]] const Grid& grid() const { return terrain_.grid(); }
    [[nodiscard]] bool can_stand(Cell cell) const { return terrain_.has_ground(cell); }

    // A bit for each legal direction.
    [[nodiscard]] uint32_t steps_from(CellIndex cell) const { return steps_[cell]; }
    [[nodiscard]] bool can_step(Cell from, Direction direction) const {
        return (steps_from(grid().index(from)) >> direction & 1U) != 0;
    }
    [[nodiscard]] CellIndex neighbour(CellIndex cell, Direction direction) const {
        return cell + index_offsets_[direction];
    }

    [[nodiscard]] static Cost cost(Direction direction) {
        return is_diagonal(direction) ? diagonal_cost : straight_cost;
    }

    // What the trip would cost with nothing in the way.
    [[nodiscard]] static Cost least_cost(Cell from, Cell to) {
        const auto across = static_cast<Cost>(std::abs(to.x - from.x));
        const auto down = static_cast<Cost>(std::abs(to.z - from.z));
        return std::max(across, down) * straight_cost +
               std::min(across, down) * (diagonal_cost - straight_cost);
    }

private:
    [[nodiscard]] bool is_legal(Cell from, Direction direction) const;

    const Terrain& terrain_;
    std::array<CellIndex, direction_count> index_offsets_{}; // these wrap around for west and north
    std::vector<uint8_t> steps_;
};

} // namespace ebertan::core
