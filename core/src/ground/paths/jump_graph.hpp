#pragma once

#include "ground/paths/jump_table.hpp"
#include "ground/paths/search_nodes.hpp"

namespace ebertan::core {

// The graph of one trip over a uniform map. Its nodes are the ends and the cells just past corners. An edge
// runs diagonally, then straight, and either leg may be empty.
class JumpGraph {
public:
    JumpGraph(const StepGraph& graph, const JumpTable& table, const SearchNodes& nodes, Cell goal)
        : graph_(graph), table_(table), nodes_(nodes), goal_(goal), straight_(graph.least_cost({0, 0}, {1, 0})),
          diagonal_(graph.least_cost({0, 0}, {1, 1})) {}

    template <class Offer>
    void offer_edges(CellIndex node, Offer offer) const {
        const Cell cell = graph_.grid().cell(node);
        const Legs to_goal = legs_of(goal_ - cell);
        for_each_direction(onward_directions(node, cell), [&](Direction direction) {
            int32_t reach = 0;
            if (is_diagonal(direction)) {
                reach = offer_along_diagonal(node, direction, offer);
            } else {
                offer_straight(node, direction, 0, offer);
            }
            if (direction == (to_goal.diagonal_steps > 0 ? to_goal.diagonal : to_goal.straight) &&
                reach >= to_goal.diagonal_steps && is_clear_after_turn(node, to_goal)) {
                offer(graph_.grid().index(goal_), graph_.least_cost(cell, goal_));
            }
        });
    }

    struct Legs {
        Direction diagonal;
        Direction straight;
        int32_t diagonal_steps;
        int32_t straight_steps;
    };

    static Legs legs_of(Cell offset) {
        const Cell sign{offset.x < 0 ? -1 : 1, offset.z < 0 ? -1 : 1};
        const int32_t across = std::abs(offset.x);
        const int32_t down = std::abs(offset.z);
        return {direction_of(sign), direction_of(across > down ? Cell{sign.x, 0} : Cell{0, sign.z}),
                std::min(across, down), std::abs(across - down)};
    }

private:
    // Straight on, and round each corner just passed. Any other way is no shorter than one that skips this
    // node.
    [[nodiscard]] uint32_t onward_directions(CellIndex node, Cell cell) const {
        if (nodes_.is_start(node)) {
            return graph_.steps_from(node);
        }
        const Direction arrival = legs_of(cell - graph_.grid().cell(nodes_.parent(node))).straight;
        const uint32_t sides = table_.opened_sides(node, arrival);
        uint32_t directions = 1U << arrival | sides;
        for (const int turn : {-1, 1}) {
            directions |= (sides >> turned(arrival, 2 * turn) & 1U) << turned(arrival, turn);
        }
        return directions & graph_.steps_from(node);
    }

    [[nodiscard]] bool is_clear_after_turn(CellIndex node, const Legs& legs) const {
        const CellIndex turn = table_.ahead(node, legs.diagonal, legs.diagonal_steps);
        return table_.jump(turn, legs.straight).steps >= legs.straight_steps;
    }

    template <class Offer>
    void offer_straight(CellIndex from, Direction direction, Cost so_far, Offer offer) const {
        if (table_.has_jump_point(from, direction)) {
            const int32_t steps = table_.jump(from, direction).steps;
            offer(table_.ahead(from, direction, steps), so_far + static_cast<Cost>(steps) * straight_);
        }
    }

    // Returns how many steps the diagonal goes before a wall.
    template <class Offer>
    [[nodiscard]] int32_t offer_along_diagonal(CellIndex cell, Direction direction, Offer offer) const {
        for (int32_t steps = 0;;) {
            const JumpTable::Jump jump = table_.jump(cell, direction);
            steps += jump.steps;
            if (!jump.to_jump_point) {
                return steps;
            }
            cell = table_.ahead(cell, direction, jump.steps);
            offer_straight(cell, turned(direction, -1), static_cast<Cost>(steps) * diagonal_, offer);
            offer_straight(cell, turned(direction, 1), static_cast<Cost>(steps) * diagonal_, offer);
        }
    }

    const StepGraph& graph_;
    const JumpTable& table_;
    const SearchNodes& nodes_;
    Cell goal_;
    Cost straight_;
    Cost diagonal_;
};

} // namespace ebertan::core
