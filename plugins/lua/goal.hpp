// To a script an intent has one goal, a cell or a point, and both moves "to" and "to_point" go to it. These
// keep the intent's `move`, `goal` and `goal_position` in step, in whichever order a script sets them.
#pragma once

#include "cursor.hpp"

namespace ebertan::lua {

void set_goal(const Cursor& at, ebt_cell cell);
void set_goal(const Cursor& at, ebt_point point);

inline bool leads_to_goal(uint32_t move) {
    return move == EBT_MOVE_TO || move == EBT_MOVE_TO_POINT;
}

// Whichever of the two moves suits the goal.
uint32_t move_to_goal(const Cursor& at);

} // namespace ebertan::lua
