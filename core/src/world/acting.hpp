#pragma once

#include "world/mind.hpp"
#include "world/systems.hpp"

namespace ebertan::core {

// One living NPC's turn in the act phase: its state, its action, its step, its task and its rest.
void carry_out_intent(Systems& systems, NpcIndex npc, Mind& mind);

} // namespace ebertan::core
