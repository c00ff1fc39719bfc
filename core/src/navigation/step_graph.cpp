#include "navigation/step_graph.hpp"

namespace ebertan::core {

StepGraph::StepGraph(const Terrain& terrain, MoverDefinition mover, CostHook hook)
    : terrain_(terrain), mover_(std::move(mover)), hook_(std::move(hook)),
      slope_cost_(mover_.slope_cost * straight_cost), terrain_costs_(terrain.grid().cell_count()),
      steps_(terrain.grid().cell_count()) {
    mover_.costs.resize(terrain.kinds().size(), 1);
    for (Direction direction = 0; direction < direction_count; ++direction) {
        index_offsets_[direction] = grid().index(direction_offsets[direction]);
    }
    evaluate(grid().whole());
    connect(grid().whole());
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

GraphChange StepGraph::refresh(const Area& area) {
    const Area reach = grid().around(area, 1);
    evaluate(area);
    connect(reach);
    return {reach, true, true};
}

GraphChange StepGraph::set_cost(TerrainKind kind, float cost) {
    mover_.costs[kind] = cost;
    return refresh(grid().whole());
}

void StepGraph::evaluate(const Area& area) {
    const auto is_open = [&](Cell cell) {
        return terrain_.has_ground(cell) && terrain_.obstacle(grid().index(cell)) == 0;
    };
    std::vector<float> costs;
    area.for_each([&](Cell cell) { costs.push_back(mover_.costs[terrain_.kind(grid().index(cell))]); });
    if (hook_) {
        hook_(area, costs);
    }
    auto next = costs.begin();
    area.for_each([&](Cell cell) {
        const float listed = *next++;
        const float cost = terrain_costs_[grid().index(cell)] = is_open(cell) ? listed : impassable;
        if (cost != impassable) {
            uniform_ = uniform_ && (cheapest_ == impassable || cost == cheapest_);
            cheapest_ = std::min(cheapest_, cost);
        }
    });
    if (cheapest_ != impassable) {
        least_straight_ = static_cast<Cost>(cheapest_ * straight_cost);
        least_diagonal_ = static_cast<Cost>(cheapest_ * diagonal_cost);
    }
}

void StepGraph::connect(const Area& area) {
    area.for_each([&](Cell cell) {
        steps_[grid().index(cell)] = legal_steps(cell);
        for (const Cell next : {cell + Cell{1, 0}, cell + Cell{0, 1}}) {
            if (uniform_ && can_stand(cell) && can_stand(next)) {
                uniform_ = can_cross(cell, next) && can_cross(next, cell) &&
                           (slope_cost_ == 0 || terrain_.height(cell) == terrain_.height(next));
            }
        }
    });
}

bool StepGraph::can_cross(Cell from, Cell to) const {
    if (!can_stand(from) || !can_stand(to)) {
        return false;
    }
    const float rise = terrain_.height(to) - terrain_.height(from);
    return rise <= mover_.climb && -rise <= mover_.drop;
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
