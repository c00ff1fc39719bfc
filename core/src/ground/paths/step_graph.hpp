#pragma once

#include "ground/paths/direction.hpp"
#include "ground/terrain/terrain.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>

namespace ebertan::core {

// Costs are whole numbers, so that no sum depends on its order. 3363 ÷ 2378 is √2 to seven digits, and the
// factor keeps four digits of a step over the cheapest terrain that there can be.
using Cost = uint64_t;
inline constexpr Cost straight_cost = Cost{2378} * 256;
inline constexpr Cost diagonal_cost = Cost{3363} * 256;
inline constexpr Cost unreached = INT64_MAX;

// Rewrites the terrain costs of an area's cells, which arrive row by row as the mover's table has them.
// Each must be left in range, or impassable.
using CostHook = std::function<void(const Area& area, std::span<float> costs)>;

// Terrain costs that stand in for those of a mover's definition.
using CostChanges = std::map<TerrainKind, float>;

// The steps both ways between two neighbours. It costs what either does that is legal.
using Link = uint32_t;
inline constexpr Link links_for_a_cell = direction_count / 2;

// What a refresh did to a graph, so that each table can tell how much of it is stale.
struct GraphChange {
    Area area;             // every step that changed starts and ends inside it
    bool cheaper = false;  // some step became legal, or costs less
    bool costlier = false; // some step became illegal, or costs more

    // The same, for each cluster in which anything changed.
    struct Part {
        Area area;
        bool shuts = false;  // some step became illegal
        Area costlier_cells; // whose steps are legal still, and cost more; it may be empty
    };
    std::vector<Part> parts{};

    // Each link that changed, with what it cost before; or else there are more than `most_links`.
    std::vector<std::pair<Link, Cost>> links{};
    bool is_vast = false;
};

// Which steps one mover can take from each cell, and what they cost. A step costs the same in both directions,
// but may be legal in only one.
class StepGraph {
public:
    StepGraph(const Terrain& terrain, MoverDefinition mover, CostHook hook = nullptr,
              const CostChanges& changes = {});

    [[nodiscard]] const Grid& grid() const { return terrain_.grid(); }
    [[nodiscard]] const MoverDefinition& mover() const { return mover_; }
    // By terrain kind, as they are now.
    [[nodiscard]] const std::vector<float>& costs() const { return costs_; }

    // Impassable where it cannot stand.
    [[nodiscard]] float terrain_cost(CellIndex cell) const { return terrain_costs_[cell]; }
    // Its steps nearly always tell, and are likelier to be in the cache.
    [[nodiscard]] bool can_stand(Cell cell) const {
        return grid().contains(cell) && (steps_from(grid().index(cell)) != 0 || is_passable(cell));
    }

    // Whether the step between two neighbours with ground is neither too high nor too deep.
    [[nodiscard]] bool manages_height(Cell from, Cell to) const {
        const float rise = terrain_.height(to) - terrain_.height(from);
        return rise <= mover_.climb && -rise <= mover_.drop;
    }

    // A bit for each legal direction. None from a cell where it cannot stand.
    [[nodiscard]] uint32_t steps_from(CellIndex cell) const { return steps_[cell]; }
    [[nodiscard]] bool can_step(Cell from, Direction direction) const {
        return (steps_from(grid().index(from)) >> direction & 1U) != 0;
    }
    [[nodiscard]] CellIndex neighbour(CellIndex cell, Direction direction) const {
        return cell + index_offsets_[direction];
    }

    void prefetch_steps(Cell cell) const { prefetch(steps_[grid().index(cell)]); }

    // For a search there.
    void prefetch_area(const Area& area) const;

    // Of a step that is legal in either direction.
    [[nodiscard]] Cost cost(CellIndex from, Direction direction) const {
        return cost_between(footing(from), footing(neighbour(from, direction)), direction);
    }

    [[nodiscard]] Link link(CellIndex cell, Direction direction) const {
        return (direction < links_for_a_cell ? cell : neighbour(cell, direction)) * links_for_a_cell +
               direction % links_for_a_cell;
    }
    [[nodiscard]] std::array<CellIndex, 2> ends(Link link) const {
        return {link / links_for_a_cell, neighbour(link / links_for_a_cell, link % links_for_a_cell)};
    }
    [[nodiscard]] bool has(Link link) const;
    // `unreached` if neither of its steps is legal.
    [[nodiscard]] Cost cost(Link link) const;
    // Past so many changed links, a table is better built anew than repaired.
    [[nodiscard]] size_t most_links() const { return std::max(4096U, grid().cell_count() / 64); }
    [[nodiscard]] Cost costliest_step() const { return static_cast<Cost>(costliest_step_); }

    // No trip costs less, whatever is in the way.
    [[nodiscard]] Cost least_cost(Cell from, Cell to) const {
        const auto across = static_cast<Cost>(std::abs(to.x - from.x));
        const auto down = static_cast<Cost>(std::abs(to.z - from.z));
        return std::max(across, down) * least_straight_ +
               std::min(across, down) * (least_diagonal_ - least_straight_);
    }

    // What any trip between two open cells costs for slope, at the least, on top of `least_cost`.
    [[nodiscard]] Cost least_slope_cost(CellIndex from, CellIndex to) const {
        return static_cast<Cost>(
            static_cast<int64_t>(std::min(costliest_step_ / 2, slope_cost(footing(from), footing(to)))));
    }

    // Both of those. It is consistent, so it can guide a search.
    [[nodiscard]] Cost estimate(Cell from, Cell to) const {
        return least_cost(from, to) + least_slope_cost(grid().index(from), grid().index(to));
    }

    [[nodiscard]] uint32_t open_cells() const { return open_cells_; }

    // Whether a step is legal by its cells alone, never by their heights, and all of one length cost the same.
    [[nodiscard]] bool is_uniform() const { return rough_cells_ == 0 && cheapest_cells_ == open_cells_; }

    // What a path costs by the rules, in cells, without rounding.
    [[nodiscard]] double true_cost(Cell from, const Steps& steps) const;

    [[nodiscard]] size_t bytes() const;

    // The cells on which it may stand otherwise once these have been edited.
    [[nodiscard]] Area touched_by(const Area& edited) const { return grid().around(edited, mover_.size / 2); }

    // For such cells, after the edit. If no step changed, the change's area is empty.
    GraphChange refresh(const Area& area);
    GraphChange set_costs(const CostChanges& changes);

private:
    // All that a step's cost takes from one of its cells.
    struct Footing {
        float terrain_cost;
        float level; // its height, in grains of slope cost

        bool operator==(const Footing&) const = default;
    };

    struct CellBefore {
        Footing footing;
        uint8_t steps;
    };

    [[nodiscard]] Footing footing(CellIndex cell) const {
        return {terrain_costs_[cell], levels_.empty() ? 0 : levels_[cell]};
    }

    [[nodiscard]] double slope_cost(Footing from, Footing to) const {
        return grain_ * std::abs(double{to.level} - from.level);
    }

    [[nodiscard]] Cost cost_between(Footing from, Footing to, Direction direction) const {
        const double half_length = is_diagonal(direction) ? diagonal_cost / 2.0 : straight_cost / 2.0;
        const double cost =
            half_length * (double{from.terrain_cost} + to.terrain_cost) + slope_cost(from, to) + 0.5;
        return static_cast<Cost>(static_cast<int64_t>(std::min(costliest_step_, cost)));
    }

    [[nodiscard]] bool is_passable(Cell cell) const {
        return grid().contains(cell) && terrain_cost(grid().index(cell)) != impassable;
    }

    void take_costs(const CostChanges& changes);
    void evaluate(const Area& area);
    [[nodiscard]] float cost_under_body(Cell cell, const Area& priced, std::span<const float> costs) const;
    void set_terrain_cost(CellIndex cell, float cost);
    void count_terrain_cost(float cost);
    void find_least_costs();
    void connect(const Area& area);
    [[nodiscard]] bool is_rough(Cell cell) const;
    [[nodiscard]] bool can_cross(Cell from, Cell to) const;
    [[nodiscard]] uint8_t legal_steps(Cell from) const;
    void compare(Cell from, const Area& area, std::span<const CellBefore> before, GraphChange& change) const;
    [[nodiscard]] GraphChange compare(const Area& area, std::span<const CellBefore> before) const;

    const Terrain& terrain_;
    MoverDefinition mover_;
    std::vector<float> costs_; // by terrain kind
    CostHook hook_;
    double slope_cost_;
    double grain_;
    double costliest_step_;                                  // so that no path's cost can overflow
    std::array<CellIndex, direction_count> index_offsets_{}; // these wrap around for west and north
    Column<float> terrain_costs_;
    Column<float> levels_; // as of the last refresh; empty if slopes cost nothing
    Column<uint8_t> steps_;
    std::vector<bool> rough_; // where height matters to a step east or south
    uint32_t rough_cells_ = 0;
    uint32_t open_cells_ = 0;
    uint32_t cheapest_cells_ = 0;
    float cheapest_ = impassable;
    Cost least_straight_ = 0;
    Cost least_diagonal_ = 0;
};

} // namespace ebertan::core
