#include "conduct.hpp"

#include <algorithm>
#include <cstdlib>

namespace basic_fsm {
namespace {

using ebertan::Cell;
using ebertan::Npc;
using ebertan::Pace;

constexpr float next_cell = 1.5F; // the distance to any of the eight, rounded up

enum Draw : uint8_t { Side, Interval };

void wait(Npc npc) {
    npc.aim_at(0);
    npc.stand();
}

void go(Npc npc, const Machine& machine) {
    npc.aim_at(0);
    npc.follow_task(npc.senses().task_seconds_left < machine.thresholds.hurry ? Pace::Run : Pace::Walk);
}

// A step across the line of fire, at uneven times so that it cannot fall in with an enemy's casting.
void strafe(Npc npc, const Machine& machine, Memory& memory) {
    if (machine.thresholds.strafe == 0 || npc.tick() < memory.strafe_at) {
        return;
    }
    memory.strafe_at =
        npc.tick() + static_cast<Ticks>(machine.thresholds.strafe * (0.5 + npc.random(Interval)));

    const Cell enemy = npc.senses().target_cell;
    Cell aside = npc.cell();
    int32_t& across = std::abs(enemy.x - aside.x) > std::abs(enemy.z - aside.z) ? aside.z : aside.x;
    across += npc.random(Side) < 0.5 ? -1 : 1;
    if (npc.can_stand(aside)) {
        npc.go_to(aside, Pace::Run);
    }
}

// Changing targets in mid-cast would waste the cast.
void pick_target(Npc npc, const Memory& memory) {
    if (memory.foe != 0 && (npc.target() == 0 || !npc.casting())) {
        npc.aim_at(memory.foe);
    }
}

void conflict(Npc npc, const Machine& machine, Memory& memory) {
    pick_target(npc, memory);
    const ebt_npc target = npc.intent().target;
    const float range = npc.senses().attack_range;
    const float close = std::max(range * machine.thresholds.closeness, std::min(range, next_cell));
    if (target == 0) {
        npc.stand();
    } else if (target != npc.target() || !npc.target_in_range() || npc.senses().target_distance > close) {
        npc.approach(target, close);
    } else {
        strafe(npc, machine, memory);
    }
}

void defense(Npc npc, const Machine& machine, Memory& memory) {
    pick_target(npc, memory);
    if (npc.intent().move != EBT_MOVE_TO) { // anything but a step aside
        npc.stand();
    }
    if (npc.senses().target_seen != 0) {
        strafe(npc, machine, memory);
    }
}

// With a target it would count among that enemy's attackers, so it names only one that it cannot see.
void run_away(Npc npc) {
    npc.aim_at(npc.sees_enemy() ? 0 : npc.senses().hit_by);
    npc.flee();
}

void cast(Npc npc, const StateRules& rules) {
    npc.intent().damage_scale = rules.damage;
    npc.intent().healing_scale = rules.healing;
    if (rules.all_actions) {
        npc.cast_best();
    } else {
        npc.cast_best(rules.actions);
    }
}

} // namespace

void act(Npc npc, State state, const Machine& machine, Memory& memory) {
    switch (state) {
    case State::Stand:
    case State::Weakness:
        wait(npc);
        break;
    case State::Go:
        go(npc, machine);
        break;
    case State::Conflict:
        conflict(npc, machine, memory);
        break;
    case State::Defense:
        defense(npc, machine, memory);
        break;
    case State::RunAway:
        run_away(npc);
        break;
    }
    cast(npc, machine.rules(state));
}

} // namespace basic_fsm
