#pragma once

#include "combat/cooldowns.hpp"
#include "combat/missiles.hpp"
#include "combat/statuses.hpp"
#include "perception/perception.hpp"
#include "perception/post.hpp"
#include "squads/squads.hpp"

#include <tuple>
#include <utility>

namespace ebertan::core {

// Takes actions from the asking to their outcome.
class Combat {
public:
    Combat(Scene& scene, Perception& perception, Post& post, const Detail& detail,
           const ScenarioDefinition& scenario, std::span<const std::string> known_actions, Squads& squads);

    // Adds those that are new.
    void define(std::span<const ActionSetDefinition> sets);
    // Of the same actions, before a reload.
    void take_infos_of(const Combat& earlier);

    // The action set of this index joins this run, with its statuses. A restore undoes that.
    void enlist(uint32_t action_set);

    // What the scenario, or else the first set that has joined, means by the name. Throws Nonsensical.
    [[nodiscard]] const Dose& status_named(std::string_view name) const;

    void reserve(size_t count) { casters_.reserve(count); }

    // For an NPC that has just been added to the roster, and has the scenario's action set of this index, or
    // none.
    void enrol(NpcIndex npc, std::optional<uint32_t> action_set);

    // Has it start an action at its next turn. Returns one of EBT_CAST_*.
    uint32_t order(NpcIndex npc, const Action& action, ebt_npc target);

    // For one who dies or leaves: nothing of its fight remains.
    void stop(NpcIndex npc);
    void interrupt(NpcIndex npc);

    [[nodiscard]] const ActionSet& actions(NpcIndex npc) const { return sets_[casters_[npc].set]; }
    [[nodiscard]] ebt_fighter fighter(NpcIndex npc) const;

    // The action under way, or else the one about to start.
    [[nodiscard]] ebt_action casting(NpcIndex npc) const {
        const Caster& caster = casters_[npc];
        return actions(npc).ids[caster.current != 0 ? caster.current : caster.waiting];
    }

    // An action that has started.
    struct Progress {
        const Action* action = nullptr; // null if there is none
        ebt_npc target = 0;
        float seconds_left = 0;
    };
    [[nodiscard]] Progress progress(NpcIndex npc) const;

    // EBT_CAST_*: how its last request went. It is told once.
    uint32_t take_answer(NpcIndex npc) { return std::exchange(casters_[npc].answer, EBT_CAST_NONE); }

    // Whether it is casting, or has yet to be told how that went.
    [[nodiscard]] bool is_engaged(NpcIndex npc) const {
        return casting(npc) != 0 || casters_[npc].answer != EBT_CAST_NONE;
    }

    // EBT_CAST_*: whether it could start this action now, were it not busy.
    [[nodiscard]] uint32_t check(NpcIndex npc, const Action& action, ebt_npc target) const;

    // Whom an action asked for with this target would be aimed at, or `nobody`.
    [[nodiscard]] NpcIndex aim(NpcIndex npc, ebt_npc target) const;

    // Likewise for this action, which may be one that takes no target or can do without.
    [[nodiscard]] NpcIndex aim(NpcIndex npc, const Action& action, ebt_npc target) const;

    // Whether it may start or finish an action in this tick. If not, `act` changes nothing but its own record.
    [[nodiscard]] bool is_due(NpcIndex npc, const ebt_intent& intent) const {
        const Caster& caster = casters_[npc];
        return caster.current != 0 ? scene_.now.tick >= caster.last_tick
                                   : intent.action != 0 || caster.waiting != 0;
    }

    void prefetch_for(NpcIndex npc) const { prefetch(casters_[npc]); }

    // One NPC's turn in the act phase. Returns whether it spent the tick on an action.
    bool act(NpcIndex npc, const ebt_intent& intent) {
        return (intent.action != 0 || casting(npc) != 0) && take_turn(npc, intent);
    }

    // At the end of a tick, once missiles have flown.
    void run_down();

    // After the hits of a tick, or one of the game's: areas land, statuses take hold, and casts are broken off.
    void settle_effects();

    // After that. Gives the newly dead.
    std::span<const NpcIndex> settle_deaths();

    void add_to(Hash& hash) const;

    auto state() {
        return std::tuple_cat(std::tie(casters_, enlisted_), harm.state(), missiles.state(), statuses.state(),
                              cooldowns.state());
    }
    void transfer(Archive& archive);

    // Statuses, cooldowns and the like, of which most worlds have none.
    [[nodiscard]] bool has_aftermath() const {
        return !statuses.is_empty() || !cooldowns.is_empty() || harm.has_helpers();
    }
    void transfer_aftermath(Archive& archive);

    NameTable action_names;
    Harm harm;
    Areas areas;
    Missiles missiles;
    Statuses statuses;
    Cooldowns cooldowns;

private:
    using Slot = uint16_t; // an action's place in its set, counted from 1; 0 is none

    struct Caster {
        uint32_t set = 0;
        Slot current = 0;
        Slot waiting = 0;
        float attack = 0; // this and the next are the force of `current`
        float healing = 1;
        ebt_npc target = 0;
        ebt_npc waiting_target = 0;
        uint32_t last_tick = 0; // of `current`
        uint8_t answer = EBT_CAST_NONE;
        bool target_gone = false;
    };

    [[nodiscard]] const Action& action_in(NpcIndex npc, Slot slot) const {
        return actions(npc).actions[slot - 1];
    }
    [[nodiscard]] Slot slot_of(NpcIndex npc, const Action& action) const {
        return static_cast<Slot>(&action - actions(npc).actions.data() + 1);
    }

    void add_set(const ActionSetDefinition& definition);
    bool take_turn(NpcIndex npc, const ebt_intent& intent);
    uint32_t request(NpcIndex npc, const ebt_intent& intent);
    uint32_t start(NpcIndex npc, const Action& action, const ebt_intent& intent);
    void finish(NpcIndex npc);
    void deliver(NpcIndex npc, const Action& action);
    void deliver_to_others(NpcIndex npc, const Action& action, const Force& force);
    [[nodiscard]] bool in_reach(NpcIndex npc, const Action& action, NpcIndex target) const;

    Scene& scene_;
    const Perception& perception_;
    Post& post_;
    Squads& squads_;
    bool game_resolves_all_;
    std::vector<ActionSet> sets_;    // an empty one, then the scenario's
    DosesByName declared_;           // by the scenario itself
    std::vector<uint32_t> enlisted_; // of the sets that have statuses, as they joined
    Column<Caster> casters_;
    Label works_{"works"};
    Label fizzles_{"fizzles"};
    Label backfires_{"backfires"};
    Label interrupted_{"interrupted"};
};

} // namespace ebertan::core
