#pragma once

#include "world/mind.hpp"
#include "world/systems.hpp"

namespace ebertan::core {

// Drops a standing target that has died, and lets the NPC know. Gives the target that remains, or `nobody`.
inline NpcIndex keep_living_target(Roster& roster, NpcIndex npc, ebt_intent& intent) {
    const NpcIndex target = roster.find_living(intent.target);
    if (target == nobody && intent.target != 0) {
        intent.target = 0;
        roster.news[npc].happened |= EBT_HAPPENED_TARGET_GONE;
    }
    return target;
}

// Fills the record for a think, and marks its news as told. Changes nothing of any other NPC's.
void fill_senses(Systems& systems, NpcIndex npc, Mind& mind, ebt_senses& senses);

ebt_sighting sighting_of(const Roster& roster, NpcIndex npc, NpcIndex other);

} // namespace ebertan::core
