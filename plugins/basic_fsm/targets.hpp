// Whom an NPC fights, and how strong they are.
#pragma once

#include "memory.hpp"

namespace basic_fsm {

// Remembers an enemy who has hit it from out of its sight, until it sees that one or gives up.
void note_assailant(ebertan::Npc npc, const Machine& machine, Memory& memory);

// The target of its task, if it sees that one; or else its unseen assailant; or else the weakest enemy that it
// sees; or nobody.
ebt_npc choose_foe(ebertan::Npc npc, const Machine& machine, const Memory& memory);

bool sees_stronger_enemy(ebertan::Npc npc, const Machine& machine);

} // namespace basic_fsm
