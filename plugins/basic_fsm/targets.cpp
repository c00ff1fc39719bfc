#include "targets.hpp"

#include <algorithm>
#include <limits>

namespace basic_fsm {
namespace {

using ebertan::Npc;

float strength(float hp, float level, const Machine& machine) {
    return hp * (1 + level * machine.thresholds.level_worth);
}

float strength(Npc npc, const ebt_sighting& other, const Machine& machine) {
    return strength(other.hp, npc.variable_of(other.npc, machine.level), machine);
}

bool sees(Npc npc, uint32_t relations, ebt_npc other) {
    const ebertan::Sightings listed = npc.seen(relations);
    if (std::ranges::find(listed, other, &ebt_sighting::npc) != listed.end()) {
        return true;
    }
    const std::optional<ebt_sighting> unlisted = listed.more() ? npc.inspect(other) : std::nullopt;
    if (!unlisted) {
        return false;
    }
    const bool is_on_its_floor = std::abs(unlisted->position.y - npc.point_at(unlisted->cell).y) < 1;
    return is_on_its_floor ? npc.can_see(unlisted->cell) : npc.can_see_point(unlisted->position);
}

// An order holds whatever the target's side is.
ebt_npc ordered_target(Npc npc) {
    const ebt_task* task = npc.has_task() ? npc.task() : nullptr;
    return task != nullptr && task->target != 0 && sees(npc, EBT_RELATION_ANY, task->target) ? task->target : 0;
}

ebt_npc weakest_enemy(Npc npc, const Machine& machine) {
    if (npc.senses().enemies < 2) {
        return npc.nearest_enemy();
    }
    ebt_npc weakest = 0;
    float least = std::numeric_limits<float>::infinity();
    for (const ebt_sighting& enemy : npc.enemies()) {
        if (const float its = strength(npc, enemy, machine); its < least) {
            least = its;
            weakest = enemy.npc;
        }
    }
    return weakest;
}

} // namespace

void note_assailant(Npc npc, const Machine& machine, Memory& memory) {
    if (npc.happened(EBT_HAPPENED_HIT)) {
        memory.assailant = npc.senses().hit_by;
        memory.seeks_until = npc.tick() + machine.thresholds.remember;
    }
    if (memory.assailant == 0) {
        return;
    }
    const auto assailant = npc.inspect(memory.assailant);
    if (!assailant || assailant->relation != EBT_RELATION_ENEMY || npc.tick() >= memory.seeks_until ||
        sees(npc, EBT_RELATION_ENEMY, memory.assailant)) {
        memory.assailant = 0;
    }
}

ebt_npc choose_foe(Npc npc, const Machine& machine, const Memory& memory) {
    if (const ebt_npc ordered = ordered_target(npc)) {
        return ordered;
    }
    return memory.assailant != 0 ? memory.assailant : weakest_enemy(npc, machine);
}

bool sees_stronger_enemy(Npc npc, const Machine& machine) {
    const float own = strength(npc.hp(), npc.variable(machine.level), machine);
    const ebertan::Sightings enemies = npc.enemies();
    return std::any_of(enemies.begin(), enemies.end(),
                       [&](const ebt_sighting& enemy) { return strength(npc, enemy, machine) > own; });
}

} // namespace basic_fsm
