// What an NPC does in each state.
#pragma once

#include "memory.hpp"

namespace basic_fsm {

// Sets its target and its movement, and starts the best of the state's actions.
void act(ebertan::Npc npc, State state, const Machine& machine, Memory& memory);

} // namespace basic_fsm
