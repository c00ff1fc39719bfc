#pragma once

#include "combat/harm.hpp"
#include "combat/missiles.hpp"
#include "perception/perception.hpp"
#include "perception/post.hpp"

#include <utility>

namespace ebertan::core {

// Takes actions from the asking to their outcome.
class Combat {
public:
    Combat(Scene& scene, const Perception& perception, Post& post, const ScenarioDefinition& scenario);

    void add_set(const ActionSetDefinition& definition);

    void reserve(size_t count) { casters_.reserve(count); }

    // For an NPC that has just been added to the roster, and has the scenario's action set of this index, or
    // none.
    void enrol(NpcIndex npc, std::optional<uint32_t> action_set);

    // Has it start an action at its next turn. Returns one of EBT_CAST_*.
    uint32_t order(NpcIndex npc, const Action& action, ebt_npc target);

    void stop(NpcIndex npc) { casters_[npc] = {.set = casters_[npc].set}; }

    [[nodiscard]] const ActionSet& actions(NpcIndex npc) const { return sets_[casters_[npc].set]; }
    [[nodiscard]] ebt_fighter fighter(NpcIndex npc) const;

    // The action under way, or else the one about to start.
    [[nodiscard]] ebt_action casting(NpcIndex npc) const {
        const Caster& caster = casters_[npc];
        const Action* action = caster.current != nullptr ? caster.current : caster.waiting;
        return action == nullptr ? 0 : action->id;
    }

    // EBT_CAST_*: how its last request went. It is told once.
    uint32_t take_answer(NpcIndex npc) { return std::exchange(casters_[npc].answer, EBT_CAST_NONE); }

    // EBT_CAST_*: whether it could start this action now, were it not busy.
    [[nodiscard]] uint32_t check(NpcIndex npc, const Action& action, ebt_npc target) const;

    // Whom an action asked for with this target would be aimed at, or `nobody`.
    [[nodiscard]] NpcIndex aim(NpcIndex npc, ebt_npc target) const;

    // Whether it may start or finish an action in this tick. If not, `act` changes nothing but its own record.
    [[nodiscard]] bool is_due(NpcIndex npc, const ebt_intent& intent) const {
        const Caster& caster = casters_[npc];
        return caster.current != nullptr ? scene_.now.tick >= caster.last_tick
                                         : intent.action != 0 || caster.waiting != nullptr;
    }

    void prefetch_for(NpcIndex npc) const { prefetch(casters_[npc]); }

    // One NPC's turn in the act phase. Returns whether it spent the tick on an action.
    bool act(NpcIndex npc, const ebt_intent& intent) {
        return (intent.action != 0 || casting(npc) != 0) && take_turn(npc, intent);
    }

    // The end of the act phase. Gives the newly dead.
    std::span<const NpcIndex> resolve_hits();

    void add_to(Hash& hash) const;

    void transfer(Archive& archive);

    NameTable action_names;
    Harm harm;
    Missiles missiles;

private:
    struct Caster {
        const Action* current = nullptr;
        const Action* waiting = nullptr;
        Force force;
        ebt_npc target = 0;
        ebt_npc waiting_target = 0;
        uint32_t last_tick = 0; // of `current`
        uint32_t set = 0;
        uint8_t answer = EBT_CAST_NONE;
        bool target_gone = false;
    };

    bool take_turn(NpcIndex npc, const ebt_intent& intent);
    uint32_t request(NpcIndex npc, const ebt_intent& intent);
    uint32_t start(NpcIndex npc, const Action& action, const ebt_intent& intent);
    void finish(NpcIndex npc);
    void deliver(NpcIndex npc, const Action& action);
    [[nodiscard]] bool in_reach(NpcIndex npc, const Action& action, NpcIndex target) const;

    Scene& scene_;
    const Perception& perception_;
    Post& post_;
    std::vector<ActionSet> sets_; // an empty one, then the scenario's
    Column<Caster> casters_;
    Label works_{"works"};
    Label fizzles_{"fizzles"};
    Label backfires_{"backfires"};
};

} // namespace ebertan::core
