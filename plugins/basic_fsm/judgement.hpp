// Which state an NPC should be in.
#pragma once

#include "memory.hpp"

namespace basic_fsm {

// The most urgent state that is called for, among `state` and its successors.
State next_state(ebertan::Npc npc, State state, const Machine& machine, Memory& memory);

} // namespace basic_fsm
