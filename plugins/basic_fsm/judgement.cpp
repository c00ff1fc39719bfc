#include "judgement.hpp"

#include "targets.hpp"

namespace basic_fsm {
namespace {

using ebertan::Npc;

// The priority that a character has when its file gives none.
constexpr float usual_priority = 50;

struct Danger {
    bool calls_for_defense = false;
    bool calls_for_flight = false;
    bool is_outnumbered = false;
    bool is_mobbed = false;
};

// 1 for even priorities; from a third to three at their extremes.
float temperament(Npc npc, const Machine& machine) {
    return (usual_priority + npc.variable(machine.live)) / (usual_priority + npc.variable(machine.kill));
}

// Falls from 1 to 0 over the last seconds of its task.
float leisure(Npc npc, const Machine& machine) {
    const float left = npc.senses().task_seconds_left;
    return npc.has_task() && left < machine.thresholds.hurry ? left / machine.thresholds.hurry : 1;
}

// Attackers for each friend, itself included. Looking for friends casts rays, and one attacker is never many.
float odds_against(Npc npc) {
    const uint32_t attackers = npc.attacker_count();
    return attackers < 2
               ? 0
               : static_cast<float>(attackers) / static_cast<float>(npc.count_seen(EBT_RELATION_ALLY) + 1);
}

Danger weigh_danger(Npc npc, State state, const Machine& machine) {
    if (!npc.sees_enemy()) {
        return {};
    }
    const Thresholds& thresholds = machine.thresholds;
    const float fear = temperament(npc, machine) * machine.rules(state).caution;
    const float urge_to_flee = fear * leisure(npc, machine);

    const float odds = odds_against(npc);
    const bool outnumbered = odds > 1;
    const bool mobbed = outnumbered && odds * urge_to_flee > thresholds.mobbed;

    const bool hurt = npc.health() < thresholds.hurt * fear;
    const bool nearly_dead = npc.health() < thresholds.nearly_dead * urge_to_flee;
    const bool outmatched = (hurt || nearly_dead) && sees_stronger_enemy(npc, machine);

    return {.calls_for_defense = outnumbered || (hurt && outmatched),
            .calls_for_flight = mobbed || (nearly_dead && outmatched),
            .is_outnumbered = outnumbered,
            .is_mobbed = mobbed};
}

bool alert(Npc npc, const Memory& memory) {
    return npc.sees_enemy() || npc.tick() < memory.alert_until;
}

// A rest in a fight is expensive, so it starts later and ends sooner than one in peace.
bool out_of_energy(Npc npc, State state, const Machine& machine, const Memory& memory) {
    const Thresholds& thresholds = machine.thresholds;
    const bool resting = state == State::Weakness;
    const float in_a_fight = resting ? thresholds.tired : thresholds.exhausted;
    const float in_peace = resting ? thresholds.rested : thresholds.tired;
    const float enough = alert(npc, memory) ? in_a_fight : in_peace;
    return npc.variable(machine.energy) < enough * npc.maximum(machine.energy);
}

// An enemy that steps out of sight for a moment has not ended the fight.
bool keeps_to(Npc npc, State state, const Machine& machine, const Memory& memory) {
    if (npc.tick() - memory.entered_at < machine.rules(state).hold) {
        return true;
    }
    const bool engaged =
        state == State::RunAway || ((state == State::Conflict || state == State::Defense) && npc.target() != 0);
    return engaged && !npc.sees_enemy() && alert(npc, memory);
}

void give_reason(Npc npc, State from, State to, const Danger& danger, const Machine& machine) {
    const auto of_danger = [&](bool is_by_many, const char* many, const char* wounds) {
        if (is_by_many) {
            npc.because(many, ": ", npc.attacker_count(), " attackers");
        } else {
            npc.because(wounds, " and outmatched: ", std::ceil(npc.hp()), " hp");
        }
    };
    if (to == State::Weakness) {
        npc.because("tired: ", std::floor(npc.variable(machine.energy)), " energy");
    } else if (to == State::RunAway) {
        of_danger(danger.is_mobbed, "mobbed", "nearly dead");
    } else if (to == State::Defense) {
        of_danger(danger.is_outnumbered, "outnumbered", "hurt");
    } else if (from == State::Weakness) {
        npc.because("rested: ", std::floor(npc.variable(machine.energy)), " energy");
    } else if (to == State::Conflict && from < to) {
        npc.because(npc.sees_enemy() ? "sees an enemy" : "was hit from out of sight");
    } else if (to == State::Conflict) {
        npc.because(danger.calls_for_defense ? "defense wins no fight" : "the danger has passed");
    } else if (from > State::Go) {
        npc.because(from == State::RunAway ? "got away" : "has nobody to fight");
    } else {
        npc.because(to == State::Go ? "has a task" : "has no task");
    }
}

} // namespace

State next_state(Npc npc, State state, const Machine& machine, Memory& memory) {
    if (npc.sees_enemy() || memory.foe != 0) {
        memory.alert_until = npc.tick() + machine.thresholds.remember;
    }
    // Defense wins no fight, so it takes turns with Conflict.
    if (state == State::Defense && npc.tick() - memory.entered_at >= machine.thresholds.patience) {
        memory.bold_until = npc.tick() + machine.thresholds.patience;
    }
    const bool can_fight = memory.foe != 0 && npc.senses().attack_range > 0;
    const bool bold = can_fight && npc.tick() < memory.bold_until && machine.allows(state, State::Conflict);
    const Danger danger = weigh_danger(npc, state, machine);

    const std::array<std::pair<State, bool>, state_names.size()> by_urgency{{
        {State::Weakness, out_of_energy(npc, state, machine, memory)},
        {State::RunAway, danger.calls_for_flight},
        {State::Defense, danger.calls_for_defense && !bold},
        {State::Conflict, can_fight},
        {State::Go, npc.has_task()},
        {State::Stand, !npc.has_task()},
    }};
    for (const auto& [candidate, called_for] : by_urgency) {
        if (!called_for || !machine.allows(state, candidate)) {
            continue;
        }
        if (candidate == state || (candidate < state && keeps_to(npc, state, machine, memory))) {
            return state;
        }
        give_reason(npc, state, candidate, danger, machine);
        return candidate;
    }
    return state;
}

} // namespace basic_fsm
