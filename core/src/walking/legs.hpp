#pragma once

#include "walking/feet.hpp"

namespace ebertan::core {

// Each of these changes nothing but one walker's own steps.

// Makes as many of its next steps as it can into a straight line, which is no costlier, keeps clear of walls,
// and leads through nobody whom the steps avoided. It must have some. Gives the cell at which the line ends.
Cell straighten(Feet& feet, NpcIndex npc);

// For one who steps smoothly, before each step along its way.
inline void begin_leg_if_due(Feet& feet, NpcIndex npc) {
    if (feet.walkers[npc].steps.straight() == 0 && feet.is_smooth(npc)) {
        feet.strides[npc].leg_end = straighten(feet, npc);
    }
}

// It has been moved from `from` by no step of its own. Has its steps lead from where it is now back to its way,
// and returns false if that is too far off.
bool rejoin_way(Feet& feet, NpcIndex npc, Cell from);

} // namespace ebertan::core
