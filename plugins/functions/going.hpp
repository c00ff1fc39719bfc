// Going to a place, as a part of a lasting action.
#pragma once

#include "functions/basics.hpp"

#include <ebertan/plugin/lasting.hpp>

namespace ebertan::functions {

inline bool are_one(Cell first, Cell second) {
    return first.x == second.x && first.z == second.z;
}

inline bool are_one(Point first, Point second) {
    return first.x == second.x && first.y == second.y && first.z == second.z;
}

inline Outcome stand_after(Npc npc, Outcome outcome) {
    npc.stand();
    return outcome;
}

// The senses tell how a move went in the last tick, which may have been an earlier move.
struct Order {
    // Call it before the order is written again. Gives the EBT_MOVEMENT_* of this order, as far as is known.
    uint32_t movement(Npc npc, bool still_stands) {
        constexpr uint32_t ticks_to_take_hold = 2; // one who is pushed aside loses a turn
        if (!is_given || !still_stands) {
            given_at = npc.tick();
        }
        is_given = true;
        return npc.tick() - given_at >= ticks_to_take_hold ? npc.senses().movement
                                                           : uint32_t{EBT_MOVEMENT_UNDER_WAY};
    }

    uint32_t given_at = 0;
    bool is_given = false;
};

template <Pace pace>
struct GoTo {
    Outcome run(Npc npc, Point place) {
        const bool stands = holds(npc);
        if (order.is_given && !stands && npc.happened(EBT_HAPPENED_REFUSED)) { // it is off the map
            return stand_after(npc, Outcome::Failure);
        }
        const uint32_t movement = order.movement(npc, stands && are_one(place, goal));
        const std::optional<Cell> cell = basics::cell_meant_by(npc, place);
        if (movement == EBT_MOVEMENT_ARRIVED || is_at(npc, place, cell)) {
            return stand_after(npc, Outcome::Success);
        }
        if (movement == EBT_MOVEMENT_NO_PATH) {
            return stand_after(npc, Outcome::Failure);
        }
        goal = place;
        if (cell) {
            npc.go_to(*cell, pace);
        } else {
            npc.go_to_point(place, pace);
        }
        return Outcome::Running;
    }

    void halt(Npc npc) const {
        if (holds(npc) && npc.intent().pace == static_cast<uint32_t>(pace)) {
            npc.stand();
        }
    }

    // One who is stepping into a cell is in it already.
    static bool is_at(Npc npc, Point place, std::optional<Cell> cell) {
        constexpr double near_enough = 0.2; // cells
        return !npc.moving() &&
               (cell ? are_one(*cell, npc.cell()) : npc.distance_to_point(place) <= near_enough);
    }

    [[nodiscard]] bool holds(Npc npc) const {
        const ebt_intent& intent = npc.intent();
        if (intent.move == EBT_MOVE_TO) {
            const double side = npc.host()->cell_size(npc.host());
            return std::floor(goal.x / side) == intent.goal.x && std::floor(goal.z / side) == intent.goal.z;
        }
        return intent.move == EBT_MOVE_TO_POINT && are_one(intent.goal_position, goal);
    }

    Point goal{};
    Order order;
};

} // namespace ebertan::functions
