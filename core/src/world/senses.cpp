#include "world/senses.hpp"

#include <cfloat>

namespace ebertan::core {
namespace {

void sense_enemies(Systems& systems, NpcIndex npc, ebt_senses& senses) {
    const Roster& roster = systems.scene.roster;
    int32_t least = INT32_MAX;
    for (const ebt_npc handle : systems.perception.enemies_seen(npc)) {
        const NpcIndex enemy = roster.find_living(handle);
        if (enemy == nobody) {
            systems.perception.look_again_soon(npc); // or it would seem to see that one respawn
            continue;
        }
        ++senses.enemies;
        senses.attackers += roster[enemy].target == senses.self ? 1 : 0;
        senses.target_seen |= handle == senses.target ? 1 : 0;
        if (const int32_t squared = squared_distance(senses.cell, roster[enemy].cell); squared < least) {
            least = squared;
            senses.nearest_enemy = handle;
        }
    }
    if (senses.enemies > 0) {
        senses.enemy_distance = std::sqrt(static_cast<float>(least));
    }
}

void recall_enemy(Systems& systems, NpcIndex npc, ebt_senses& senses) {
    LastSeen& last = systems.perception.last_seen(npc);
    if (systems.scene.roster.find_living(last.enemy) == nobody) {
        last.enemy = 0;
        return;
    }
    const Moment& now = systems.scene.now;
    senses.last_enemy = last.enemy;
    senses.last_enemy_cell = last.cell;
    senses.last_enemy_seconds = static_cast<float>(now.tick - last.tick) / static_cast<float>(now.tick_rate);
}

void sense_task(const Tasks::Progress& task, const Moment& now, ebt_senses& senses) {
    senses.task = task.serial;
    senses.task_place = task.cell;
    senses.task_seconds_left = FLT_MAX;
    if (task.deadline != 0) {
        const uint32_t ticks_left = task.deadline - std::min(now.tick, task.deadline);
        senses.task_seconds_left = static_cast<float>(ticks_left) / static_cast<float>(now.tick_rate);
    }
}

} // namespace

void fill_senses(Systems& systems, NpcIndex npc, Mind& mind, ebt_senses& senses) {
    Roster& roster = systems.scene.roster;
    const NpcIndex target = keep_living_target(roster, npc, mind.intent);
    News& news = roster.news[npc];
    if (roster.find_living(news.hit_by) == nobody) {
        news.hit_by = 0;
    }
    const Cell cell = roster[npc].cell;
    const Cell target_cell = target == nobody ? cell : roster[target].cell;
    const float* variables = roster.variables.row(npc);
    const float* maxima = roster.variables.maxima(npc);
    senses = {
        .size = sizeof(ebt_senses),
        .self = roster[npc].handle,
        .slot = mind.seat.slot,
        .happened = std::exchange(news.happened, 0),
        .cell = cell,
        .hp = variables[hp_variable],
        .max_hp = maxima[hp_variable],
        .target = mind.intent.target,
        .target_distance = distance(cell, target_cell),
        .target_cell = target_cell,
        .hit_by = news.hit_by,
        .movement = systems.walkers.movement(npc),
        .cast = systems.combat.take_answer(npc),
        .casting = systems.combat.casting(npc),
        .attack_range = systems.combat.actions(npc).attack_range,
        .variables = variables,
        .maxima = maxima,
        .parameters = mind.role->parameters,
        .settings = mind.role->settings,
        .side = roster[npc].side,
        .heading = roster[npc].heading,
    };
    sense_enemies(systems, npc, senses);
    recall_enemy(systems, npc, senses);
    if (const Tasks::Progress* task = systems.tasks.current(npc)) {
        sense_task(*task, systems.scene.now, senses);
    }
}

ebt_sighting sighting_of(const Roster& roster, NpcIndex npc, NpcIndex other) {
    const Body& body = roster[other];
    return {
        .size = sizeof(ebt_sighting),
        .npc = body.handle,
        .relation = static_cast<uint32_t>(roster.relation(npc, other)),
        .side = body.side,
        .cell = body.cell,
        .distance = distance(roster[npc].cell, body.cell),
        .hp = roster.hp(other),
        .max_hp = roster.max_hp(other),
        .target = body.target,
        .heading = body.heading,
        .type = static_cast<uint32_t>(roster.character(other).type),
    };
}

} // namespace ebertan::core
