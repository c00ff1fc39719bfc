#include "ground/paths/step_graph.hpp"

#include "ground/paths/clusters.hpp"

#include <utility>

namespace ebertan::core {
namespace {

// On a steady slope, a great many paths cost exactly the same. A search expands them all unless its landmarks
// are exact too, and those drop a cost's lowest bits. So slope costs come in grains of a ten-thousandth of a
// cell, which have no such bits. Where terrain is very cheap, accuracy matters more.
double grain_for(const MoverDefinition& mover) {
    return std::any_of(mover.costs.begin(), mover.costs.end(), [](float cost) { return cost < 0.5F; }) ? 1 : 64;
}

} // namespace

StepGraph::StepGraph(const Terrain& terrain, MoverDefinition mover, CostHook hook, const CostChanges& changes)
    : terrain_(terrain), mover_(std::move(mover)), hook_(std::move(hook)),
      slope_cost_(double{mover_.slope_cost} * straight_cost), grain_(grain_for(mover_)),
      costliest_step_(0x1p61 / grid().cell_count()), terrain_costs_(grid().cell_count(), impassable),
      levels_(slope_cost_ > 0 ? grid().cell_count() : 0), steps_(grid().cell_count()),
      rough_(grid().cell_count()) {
    mover_.costs.resize(terrain.kinds().size(), 1);
    take_costs(changes);
    for (Direction direction = 0; direction < direction_count; ++direction) {
        index_offsets_[direction] = grid().index(direction_offsets[direction]);
    }
    evaluate(grid().whole());
    connect(grid().whole());
}

void StepGraph::take_costs(const CostChanges& changes) {
    costs_ = mover_.costs;
    for (const auto& [kind, cost] : changes) {
        costs_[kind] = cost;
    }
}

bool StepGraph::has(Link link) const {
    return link / links_for_a_cell < grid().cell_count() &&
           grid().contains(grid().cell(link / links_for_a_cell) + direction_offsets[link % links_for_a_cell]);
}

Cost StepGraph::cost(Link link) const {
    const auto [from, to] = ends(link);
    const Direction direction = link % links_for_a_cell;
    const bool is_legal = ((steps_[from] >> direction | steps_[to] >> opposite(direction)) & 1U) != 0;
    return is_legal ? cost(from, direction) : unreached;
}

double StepGraph::true_cost(Cell from, const Steps& steps) const {
    double total = 0;
    CellIndex cell = grid().index(from);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const CellIndex next = neighbour(cell, *step);
        total += std::sqrt(is_diagonal(*step) ? 2.0 : 1.0) *
                     (double{terrain_costs_[cell]} + terrain_costs_[next]) / 2 +
                 mover_.slope_cost * std::abs(double{terrain_.height(next)} - terrain_.height(cell));
        cell = next;
    }
    return total;
}

void StepGraph::prefetch_area(const Area& area) const {
    for (int32_t z = area.corner.z; z < area.beyond().z; ++z) {
        for (const int32_t x : {area.corner.x, area.beyond().x - 1}) {
            const CellIndex cell = grid().index({x, z});
            prefetch(steps_[cell]);
            prefetch(terrain_costs_[cell]);
            if (!levels_.empty()) {
                prefetch(levels_[cell]);
            }
        }
    }
}

size_t StepGraph::bytes() const {
    return (terrain_costs_.size() + levels_.size()) * sizeof(float) + steps_.size() + rough_.size() / 8;
}

GraphChange StepGraph::refresh(const Area& area) {
    const Area reach = grid().around(area, 1);
    std::vector<CellBefore> before;
    reach.for_each(
        [&](Cell cell) { before.push_back({footing(grid().index(cell)), steps_[grid().index(cell)]}); });
    evaluate(area);
    connect(reach);
    return compare(reach, before);
}

GraphChange StepGraph::compare(const Area& area, std::span<const CellBefore> before) const {
    GraphChange change;
    const Clusters clusters(grid());
    clusters.for_each_in(area, [&](uint32_t cluster) {
        change.parts.emplace_back();
        overlap(area, clusters.area(cluster)).for_each([&](Cell from) { compare(from, area, before, change); });
        change.area = joined(change.area, change.parts.back().area);
        if (change.parts.back().area.width == 0) {
            change.parts.pop_back();
        }
    });
    std::ranges::sort(change.links); // each may have been seen from both ends
    change.links.erase(std::unique(change.links.begin(), change.links.end()), change.links.end());
    change.is_vast = change.links.size() > most_links();
    return change;
}

// Adds what has changed at one cell to the last part. A step whose cost changed is seen from the end that
// changed.
void StepGraph::compare(Cell from, const Area& area, std::span<const CellBefore> before,
                        GraphChange& change) const {
    const auto was = [&](Cell cell) { return before[Grid{area.width, area.depth}.index(cell - area.corner)]; };
    GraphChange::Part& part = change.parts.back();
    const CellBefore old = was(from);
    const CellIndex index = grid().index(from);
    const bool same_footing = old.footing == footing(index);
    if (!same_footing) { // even a cell with no steps may have become one to stand on
        part.area = joined(part.area, {from, 1, 1});
        (terrain_costs_[index] > old.footing.terrain_cost ? change.costlier : change.cheaper) = true;
    }
    for_each_direction(same_footing ? old.steps ^ steps_[index] : 0xFF, [&](Direction direction) {
        const Cell to = from + direction_offsets[direction];
        if (!area.contains(to)) {
            return;
        }
        const auto note = [&](Cost old_cost, Cost new_cost) {
            if (new_cost != old_cost) {
                (new_cost < old_cost ? change.cheaper : change.costlier) = true;
                part.area = joined(joined(part.area, {from, 1, 1}), {to, 1, 1});
                part.shuts = part.shuts || new_cost == unreached;
            }
            if (new_cost > old_cost && new_cost != unreached && !same_footing) {
                part.costlier_cells = joined(part.costlier_cells, {from, 1, 1});
            }
        };
        const auto price = [&](uint32_t steps, Direction way, Footing here, Footing there) {
            return (steps >> way & 1U) != 0 ? cost_between(here, there, way) : unreached;
        };
        const CellIndex next = grid().index(to);
        const Direction back = opposite(direction);
        const Cost was_there = price(old.steps, direction, old.footing, was(to).footing);
        const Cost was_back = price(was(to).steps, back, old.footing, was(to).footing);
        const Cost there = price(steps_[index], direction, footing(index), footing(next));
        const Cost way_back = price(steps_[next], back, footing(index), footing(next));
        note(was_there, there);
        note(was_back, way_back);
        if (std::min(was_there, was_back) != std::min(there, way_back) &&
            change.links.size() <= 2 * most_links()) {
            change.links.emplace_back(link(index, direction), std::min(was_there, was_back));
        }
    });
}

GraphChange StepGraph::set_costs(const CostChanges& changes) {
    const std::vector<float> before = costs_;
    take_costs(changes);
    return costs_ == before ? GraphChange() : refresh(grid().whole());
}

void StepGraph::evaluate(const Area& area) {
    const auto is_open = [&](Cell cell) {
        return terrain_.has_ground(cell) && terrain_.obstacle(grid().index(cell)) == 0;
    };
    const Area priced = grid().around(area, mover_.size / 2);
    std::vector<float> costs;
    priced.for_each([&](Cell cell) { costs.push_back(costs_[terrain_.kind(grid().index(cell))]); });
    if (hook_) {
        hook_(priced, costs);
    }
    auto next = costs.begin();
    priced.for_each([&](Cell cell) {
        *next = is_open(cell) ? *next : impassable;
        ++next;
    });
    next = costs.begin();
    area.for_each([&](Cell cell) {
        const CellIndex index = grid().index(cell);
        set_terrain_cost(index, mover_.size == 1 ? *next++ : cost_under_body(cell, priced, costs));
        if (!levels_.empty()) {
            levels_[index] =
                is_open(cell)
                    ? static_cast<float>(std::floor(terrain_.height(index) * slope_cost_ / grain_ + 0.5))
                    : 0;
        }
    });
    find_least_costs();
}

// The costliest of the cells that a wide mover covers. Ground that it could not climb to is a wall in its way.
float StepGraph::cost_under_body(Cell cell, const Area& priced, std::span<const float> costs) const {
    const int32_t behind = (mover_.size - 1) / 2;
    const Area body{cell - Cell{behind, behind}, mover_.size, mover_.size};
    if (!grid().contains_all(body)) {
        return impassable;
    }
    float costliest = 0;
    body.for_each([&](Cell part) {
        const auto steps = static_cast<float>(std::abs(part.x - cell.x) + std::abs(part.z - cell.z));
        const bool is_wall = terrain_.height(part) - terrain_.height(cell) > mover_.climb * steps;
        costliest =
            is_wall ? impassable
                    : std::max(costliest, costs[Grid{priced.width, priced.depth}.index(part - priced.corner)]);
    });
    return costliest;
}

void StepGraph::set_terrain_cost(CellIndex cell, float cost) {
    if (const float old = std::exchange(terrain_costs_[cell], cost); old != impassable) {
        --open_cells_;
        cheapest_cells_ -= old == cheapest_ ? 1 : 0;
    }
    if (cost != impassable) {
        ++open_cells_;
        count_terrain_cost(cost);
    }
}

void StepGraph::count_terrain_cost(float cost) {
    if (cost < cheapest_) {
        cheapest_ = cost;
        cheapest_cells_ = 0;
    }
    cheapest_cells_ += cost == cheapest_ ? 1 : 0;
}

void StepGraph::find_least_costs() {
    if (open_cells_ == 0) {
        return;
    }
    if (cheapest_cells_ == 0) {
        cheapest_ = highest_terrain_cost;
        for (const float cost : terrain_costs_) {
            count_terrain_cost(cost);
        }
    }
    least_straight_ = cost_between({cheapest_, 0}, {cheapest_, 0}, 0);
    least_diagonal_ = cost_between({cheapest_, 0}, {cheapest_, 0}, 1);
}

void StepGraph::connect(const Area& area) {
    area.for_each([&](Cell cell) {
        const CellIndex index = grid().index(cell);
        steps_[index] = is_passable(cell) ? legal_steps(cell) : 0;
        rough_cells_ -= rough_[index] ? 1 : 0;
        rough_[index] = is_rough(cell);
        rough_cells_ += rough_[index] ? 1 : 0;
    });
}

bool StepGraph::is_rough(Cell cell) const {
    const auto is_uneven = [&](Cell next) {
        return is_passable(next) && terrain_.height(cell) != terrain_.height(next) &&
               (slope_cost_ > 0 || !can_cross(cell, next) || !can_cross(next, cell));
    };
    return is_passable(cell) && (is_uneven(cell + Cell{1, 0}) || is_uneven(cell + Cell{0, 1}));
}

bool StepGraph::can_cross(Cell from, Cell to) const {
    return is_passable(from) && is_passable(to) && manages_height(from, to);
}

// A diagonal step is legal exactly when both of its detours are, so it cuts no corner of a wall or a cliff.
uint8_t StepGraph::legal_steps(Cell from) const {
    uint32_t legal = 0;
    for (Direction direction = 0; direction < direction_count; ++direction) {
        const Cell offset = direction_offsets[direction];
        const Cell to = from + offset;
        const auto by_way_of = [&](Cell corner) { return can_cross(from, corner) && can_cross(corner, to); };
        if (is_diagonal(direction) ? by_way_of({to.x, from.z}) && by_way_of({from.x, to.z})
                                   : can_cross(from, to)) {
            legal |= 1U << direction;
        }
    }
    return static_cast<uint8_t>(legal);
}

} // namespace ebertan::core
