// What two or more NPCs can do about being in each other's way, without a search. Each function is for an
// NPC whose next cell is taken, and returns whether it has taken a step.
#pragma once

#include "walking/feet.hpp"

namespace ebertan::core {

inline constexpr size_t longest_ring = 256;

// Passes by a free cell beside the next, if that makes its path no longer in steps.
bool sidestep(Feet& feet, NpcIndex npc);

// Whether an enemy is on its next cell, and is about to step onto its own.
bool faces_enemy(const Feet& feet, NpcIndex npc);

// If the one it waits for waits for another, and so on back to it, they all step at once. Two simply swap,
// unless they are enemies.
bool turn_ring(Feet& feet, NpcIndex npc, size_t most_in_ring);

// Whether `other`, who stands, would let it by.
bool would_give_way(const Feet& feet, NpcIndex npc, NpcIndex other);

// Everyone who stands on its path, up to the first free cell, moves up by one. Changing places lets nobody more
// into a crowd that has grown back to a door; this does.
bool make_room(Feet& feet, NpcIndex npc);

// The one who stands there steps aside, or else changes places with it.
bool squeeze_past(Feet& feet, NpcIndex npc);

} // namespace ebertan::core
