#pragma once

#include "navigation/direction.hpp"
#include "terrain/terrain.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace ebertan::core {

// Costs are whole numbers, so that no sum depends on its order. 3363 ÷ 2378 is √2 to seven digits.
using Cost = uint32_t;
inline constexpr Cost straight_cost = 2378;
inline constexpr Cost diagonal_cost = 3363;
inline constexpr Cost unreached = UINT32_MAX;

// Rewrites the terrain costs of an area's cells, which arrive row by row as the mover's table has them.
// Each must be left in range, or impassable.
using CostHook = std::function<void(const Area& area, std::span<float> costs)>;

// What a refresh did to a graph, so that each table can tell how much of it is stale.
struct GraphChange {
    Area area;            // every step that changed starts and ends inside it
    bool cheaper = false; // some step became legal, or costs less
    bool dearer = false;  // some step became illegal, or costs more
};

// Which steps one mover can take from each cell, and what they cost. A step costs the same in both directions,
// but may be legal in only one.
class StepGraph {
public:
    StepGraph(const Terrain& terrain, MoverDefinition mover, CostHook hook = nullptr);

    [[nodiscard]] const Grid& grid() const { return terrain_.grid(); }
    [[nodiscard]] const MoverDefinition& mover() const { return mover_; }

    // Impassable where it cannot stand.
    [[nodiscard]] float terrain_cost(CellIndex cell) const { return terrain_costs_[cell]; }
    [[nodiscard]] bool can_stand(Cell cell) const {
        return grid().contains(cell) && terrain_cost(grid().index(cell)) != impassable;
    }

    // A bit for each legal direction. None from a cell where it cannot stand.
    [[nodiscard]] uint32_t steps_from(CellIndex cell) const { return steps_[cell]; }
    [[nodiscard]] bool can_step(Cell from, Direction direction) const {
        return (steps_from(grid().index(from)) >> direction & 1U) != 0;
    }
    [[nodiscard]] CellIndex neighbour(CellIndex cell, Direction direction) const {
        return cell + index_offsets_[direction];
    }

    // Of a legal step.
    [[nodiscard]] Cost cost(CellIndex from, Direction direction) const {
        const CellIndex to = neighbour(from, direction);
        const float half_length =
            static_cast<float>(is_diagonal(direction) ? diagonal_cost : straight_cost) / 2;
        return static_cast<Cost>(half_length * (terrain_costs_[from] + terrain_costs_[to]) +
                                 slope_cost_ * std::abs(terrain_.height(to) - terrain_.height(from)) + 0.5F);
    }

    // No trip costs less, whatever is in the way.
    [[nodiscard]] Cost least_cost(Cell from, Cell to) const {
        const auto across = static_cast<Cost>(std::abs(to.x - from.x));
        const auto down = static_cast<Cost>(std::abs(to.z - from.z));
        return std::max(across, down) * least_straight_ +
               std::min(across, down) * (least_diagonal_ - least_straight_);
    }

    // Whether a step is legal by its cells alone, never by their heights, and all of one length cost the same.
    [[nodiscard]] bool is_uniform() const { return uniform_; }

    // What a path costs by the rules, in cells, without rounding.
    [[nodiscard]] double true_cost(Cell from, const Steps& steps) const;

    // After the terrain has been edited there.
    GraphChange refresh(const Area& area);
    GraphChange set_cost(TerrainKind kind, float cost);

private:
    void evaluate(const Area& area);
    void connect(const Area& area);
    [[nodiscard]] bool can_cross(Cell from, Cell to) const;
    [[nodiscard]] uint8_t legal_steps(Cell from) const;

    const Terrain& terrain_;
    MoverDefinition mover_;
    CostHook hook_;
    float slope_cost_;
    std::array<CellIndex, direction_count> index_offsets_{}; // these wrap around for west and north
    std::vector<float> terrain_costs_;
    std::vector<uint8_t> steps_;
    float cheapest_ = impassable; // terrain cost that there has ever been
    Cost least_straight_ = 0;
    Cost least_diagonal_ = 0;
    bool uniform_ = true;
};

} // namespace ebertan::core
