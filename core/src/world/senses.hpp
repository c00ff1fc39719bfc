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

// Others' bodies lie scattered, and its own records in more arrays than a processor follows by itself.
inline void prefetch_senses(const Systems& systems, NpcIndex npc, const Mind& mind) {
    const Roster& roster = systems.scene.roster;
    roster.prefetch_body(mind.intent.target);
    prefetch(systems.walkers[npc].movement);
    systems.combat.prefetch_for(npc);
    roster.prefetch_body(roster.news[npc].hit_by);
    for (const ebt_npc enemy : systems.perception.enemies_seen(npc)) {
        prefetch(roster[index_in(enemy)]);
    }
}

// Fills the record for a think, and marks its news as told. Changes nothing of any other NPC's.
void fill_senses(Systems& systems, NpcIndex npc, Mind& mind, ebt_senses& senses);

// A think does this too. One who skips thinks needs it on every tick, or it would miss a death, and then know
// where its enemy has respawned.
void forget_the_dead(Systems& systems, NpcIndex npc);

ebt_sighting sighting_of(const Roster& roster, NpcIndex npc, NpcIndex other);

// The part of the senses that tells of a task, which may be null.
void sense_task(const Tasks::Progress* task, const Moment& now, ebt_senses& senses);

} // namespace ebertan::core
