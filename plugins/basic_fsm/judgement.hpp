// Which state an NPC should be in, and whom it should fight.
#pragma once

#include "memory.hpp"

namespace basic_fsm {

// The most urgent state that is called for, among `state` and its successors.
State next_state(ebertan::Npc npc, State state, const Machine& machine, Memory& memory);

// Among those that it sees; nobody if there are none.
ebt_npc weakest_enemy(ebertan::Npc npc, const Machine& machine);

} // namespace basic_fsm
