#pragma once

#include "combat/combat.hpp"
#include "minds/mind.hpp"
#include "story/tasks.hpp"
#include "walking/walkers.hpp"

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

ebt_sighting sighting_of(const Roster& roster, NpcIndex npc, NpcIndex other);

// The part of the senses that tells of a task, which may be null.
void sense_task(const Tasks::Progress* task, const Moment& now, ebt_senses& senses);

// Gathers what an NPC knows. Each function changes nothing of any other NPC's.
class Senses {
public:
    Senses(Scene& scene, Perception& perception, const Walkers& walkers, Combat& combat, const Tasks& tasks)
        : scene_(scene), perception_(perception), walkers_(walkers), combat_(combat), tasks_(tasks) {}

    // Its own records lie in more arrays than a processor follows by itself, and others' bodies are scattered.
    void prefetch_own(NpcIndex npc) const {
        prefetch(walkers_[npc].movement);
        combat_.prefetch_for(npc);
        perception_.prefetch_for(npc);
        tasks_.prefetch_for(npc);
        scene_.roster.prefetch_for(npc);
    }
    void prefetch_others(NpcIndex npc, const Mind& mind) const {
        const Roster& roster = scene_.roster;
        roster.prefetch_body(mind.intent.target);
        tasks_.prefetch_current(npc);
        roster.prefetch_body(roster.news[npc].hit_by);
        for (const ebt_npc enemy : perception_.enemies_seen(npc)) {
            prefetch(roster[index_in(enemy)]);
        }
    }

    [[nodiscard]] uint32_t movement(NpcIndex npc) const { return walkers_.movement(npc); }

    // Fills the record for a think, and marks its news as told.
    void fill(NpcIndex npc, Mind& mind, ebt_senses& senses) const;

    // A think does this too. One who skips thinks needs it on every tick, or it would miss a death, and then
    // know where its enemy has respawned.
    void forget_the_dead(NpcIndex npc) const;

private:
    void sense_enemies(NpcIndex npc, ebt_senses& senses) const;
    void forget_dead_foes(NpcIndex npc) const;
    void recall_enemy(NpcIndex npc, ebt_senses& senses) const;

    Scene& scene_;
    Perception& perception_;
    const Walkers& walkers_;
    Combat& combat_;
    const Tasks& tasks_;
};

} // namespace ebertan::core
