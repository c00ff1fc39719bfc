#include "minds/senses.hpp"

#include <algorithm>

#include <cfloat>

namespace ebertan::core {
namespace {

bool has_died(const Roster& roster, ebt_npc other) {
    return roster.may_have_died(other) && roster.find_living(other) == nobody;
}

} // namespace

inline void Senses::sense_enemies(NpcIndex npc, ebt_senses& senses) const {
    const Roster& roster = scene_.roster;
    const std::span<const ebt_npc> seen = perception_.enemies_seen(npc);

    const ebt_npc self = senses.self;
    const ebt_npc target = senses.target;
    const Cell cell = senses.cell;
    uint32_t enemies = 0;
    uint32_t attackers = 0;
    uint32_t target_seen = 0;
    uint64_t nearest = UINT64_MAX; // its squared distance, and then its place in the list
    for (uint32_t place = 0; place < seen.size(); ++place) {
        const Body& enemy = roster[index_in(seen[place])];
        if (enemy.handle == seen[place] && enemy.alive) {

            ++enemies;
            attackers += enemy.target == self ? 1 : 0;
            target_seen |= enemy.handle == target ? 1 : 0;
            nearest =
                std::min(nearest, static_cast<uint64_t>(squared_distance(cell, enemy.cell)) << 32U | place);
        }
    }
    if (enemies < seen.size()) {
        perception_.look_again_soon(npc); // or it would seem to see the dead respawn
    }
    senses.enemies = enemies;
    senses.attackers = attackers;
    senses.sees_more = enemies != 0 && perception_.saw_more_enemies(npc) ? 1 : 0;
    if (senses.sees_more != 0 && target_seen == 0) {
        target_seen = perception_.sees_unlisted_enemy(npc, roster.find_living(target)) ? 1 : 0;
    }
    senses.target_seen = target_seen;
    senses.nearest_enemy = enemies == 0 ? 0 : seen[nearest & UINT32_MAX];
    senses.enemy_distance = enemies == 0 ? 0 : std::sqrt(static_cast<float>(nearest >> 32U));
    if (!roster.is_flat() && enemies != 0) {
        const NpcIndex enemy = perception_.nearest_enemy(npc);
        senses.nearest_enemy = roster[enemy].handle;
        senses.enemy_distance = roster.distance(npc, enemy);
    }
}

inline void Senses::forget_dead_foes(NpcIndex npc) const {
    Roster& roster = scene_.roster;
    if (LastSeen& last = perception_.last_seen(npc); has_died(roster, last.enemy)) {
        last = {};
    }
    if (ebt_npc& hit_by = roster.news[npc].hit_by; has_died(roster, hit_by)) {
        hit_by = 0;
    }
}

inline void Senses::recall_enemy(NpcIndex npc, ebt_senses& senses) const {
    const LastSeen& last = perception_.last_seen(npc);
    const Moment& now = scene_.now;
    senses.last_enemy = last.enemy;
    senses.last_enemy_cell = last.cell;
    senses.last_enemy_position = last.point;
    const uint32_t ticks_ago = last.enemy == 0 ? 0 : now.tick - last.tick;
    senses.last_enemy_seconds = static_cast<float>(ticks_ago) / static_cast<float>(now.tick_rate);
}

void sense_task(const Tasks::Progress* task, const Moment& now, ebt_senses& senses) {
    senses.task = task == nullptr ? 0 : task->serial;
    senses.task_place = task == nullptr ? Cell{} : task->cell;
    senses.task_seconds_left = task == nullptr ? 0 : FLT_MAX;
    if (task != nullptr && task->deadline != 0) {
        const uint32_t ticks_left = task->deadline - std::min(now.tick, task->deadline);
        senses.task_seconds_left = static_cast<float>(ticks_left) / static_cast<float>(now.tick_rate);
    }
}

void Senses::fill(NpcIndex npc, Mind& mind, ebt_senses& senses) const {
    Roster& roster = scene_.roster;
    const NpcIndex target = keep_living_target(roster, npc, mind.intent);
    forget_dead_foes(npc);
    News& news = roster.news[npc];
    const Cell cell = roster[npc].cell;
    const Cell target_cell = target == nobody ? cell : roster[target].cell;
    const float* variables = roster.variables.row(npc);
    const float* maxima = roster.variables.maxima_of(roster[npc].character);

    // Field by field, as compilers clear a whole struct slowly.
    senses.size = sizeof(ebt_senses);
    senses.self = roster[npc].handle;
    senses.slot = mind.seat().slot;
    senses.is_new = mind.has_thought ? 0 : 1;
    senses.happened = std::exchange(news.happened, 0) & ~News::hit_by_a_player;
    senses.cell = cell;
    senses.hp = variables[hp_variable];
    senses.max_hp = maxima[hp_variable];
    senses.target = mind.intent.target;
    senses.position = roster.position(npc);
    senses.target_distance = target == nobody ? 0 : roster.distance(npc, target);
    senses.target_position = target == nobody ? senses.position : roster.position(target);
    senses.target_cell = target_cell;
    senses.hit_by = news.hit_by;
    senses.affected_by = (senses.happened & EBT_HAPPENED_AFFECTED) == 0 ? 0 : combat_.harm.affected_by(npc);
    senses.movement = walkers_.movement(npc);
    senses.cast = combat_.take_answer(npc);
    senses.casting = combat_.casting(npc);
    senses.attack_range = combat_.actions(npc).attack_range;
    senses.variables = variables;
    senses.maxima = maxima;
    senses.parameters = mind.role->settings->parameters;
    senses.settings = mind.role->settings->made;
    senses.side = roster[npc].side;
    senses.heading = roster[npc].heading;
    sense_enemies(npc, senses);
    if (senses.enemies == 0 && perception_.saw_more_enemies(npc)) {
        perception_.list_again(npc);
        sense_enemies(npc, senses);
    }
    recall_enemy(npc, senses);
    const Tasks::Progress* task = tasks_.current(npc);
    sense_task(task, scene_.now, senses);
    senses.task_position = {};
    if (task != nullptr) {
        const Place goal = tasks_.goal_of(*task);
        senses.task_position = {goal.point.x, goal.has_floor ? goal.point.y : senses.position.y, goal.point.z};
    }
}

void Senses::forget_the_dead(NpcIndex npc) const {
    const auto is_dead = [&](ebt_npc other) { return has_died(scene_.roster, other); };
    if (std::ranges::any_of(perception_.enemies_seen(npc), is_dead)) {
        perception_.look_again_soon(npc);
    }
    forget_dead_foes(npc);
}

ebt_sighting sighting_of(const Roster& roster, NpcIndex npc, NpcIndex other) {
    const Body& body = roster[other];
    return {
        .size = sizeof(ebt_sighting),
        .npc = body.handle,
        .relation = static_cast<uint32_t>(roster.relation(npc, other)),
        .side = body.side,
        .cell = body.cell,
        .distance = roster.distance(npc, other),
        .hp = roster.hp(other),
        .max_hp = roster.max_hp(other),
        .target = body.target,
        .heading = body.heading,
        .type = static_cast<uint32_t>(roster.character(other).type),
        .position = roster.position(other),
    };
}

} // namespace ebertan::core
