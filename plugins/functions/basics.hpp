// The named functions that only read senses and write the intent, and cannot fail. The `functions` plugin
// registers them, and the `machine` plugin compiles them into its tables.
#pragma once

#include <ebertan/plugin/npc.hpp>

#include <algorithm>
#include <optional>
#include <tuple>

namespace ebertan::basics {

// A caller gives these by name.
struct Variable {
    ebt_variable id;
};
struct Action {
    ebt_action id;
};

// The `data` of each one's ebt_function. It tells ours from another library's of the same name.
inline void* mark() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is only ever compared
    return reinterpret_cast<void*>(static_cast<uintptr_t>(EBERTAN_BASICS_MARK));
}

inline constexpr double farthest = 1e6; // cells

// The host gives a function the middle of a cell for that cell. This finds the cell again.
inline std::optional<Cell> cell_meant_by(Npc npc, Point point) {
    const double side = npc.host()->cell_size(npc.host());
    const auto under = [side](float coordinate) {
        return static_cast<int32_t>(std::clamp<double>(std::floor(coordinate / side), INT32_MIN, INT32_MAX));
    };
    const Cell cell{under(point.x), under(point.z)};
    const Point middle = npc.point_at(cell);
    return middle.x == point.x && middle.y == point.y && middle.z == point.z ? std::optional(cell)
                                                                             : std::nullopt;
}

// Whether going to the cell under a point would miss its floor. A map's ground may slope within a cell.
inline bool is_on_another_floor(Npc npc, Cell cell, Point point) {
    const float rise = std::abs(point.y - npc.point_at(cell).y);
    const float side = npc.host()->cell_size(npc.host());
    return rise >= (npc.ground(cell) ? std::max(side, 1.0F) : std::min(side, 1.0F) / 2);
}

inline void go_near(Npc npc, Cell cell, Point point) {
    const Cell nearest = npc.nearest_reachable(cell);
    if (nearest.x == cell.x && nearest.z == cell.z && is_on_another_floor(npc, cell, point)) {
        npc.go_to_point(point);
    } else {
        npc.go_to(nearest);
    }
}

inline bool can_see_enemy(Npc npc) {
    return npc.sees_enemy();
}

inline bool can_see_target(Npc npc) {
    return npc.senses().target_seen != 0;
}

inline bool enemy_dead(Npc npc) {
    return npc.target() == 0;
}

inline bool enemy_in_range(Npc npc) {
    return npc.sees_enemy() && npc.senses().enemy_distance <= npc.senses().attack_range;
}

inline double enemy_distance(Npc npc) {
    return npc.senses().enemy_distance;
}

inline double count_enemies(Npc npc) {
    return npc.enemy_count();
}

inline double distance_to(Npc npc, Cell place) {
    const double x = static_cast<double>(place.x) - npc.cell().x;
    const double z = static_cast<double>(place.z) - npc.cell().z;
    return std::sqrt((x * x) + (z * z));
}

inline double distance_to_point(Npc npc, Point place) {
    const std::optional<Cell> cell = cell_meant_by(npc, place);
    return cell ? distance_to(npc, *cell) : npc.distance_to_point(place);
}

inline bool has_task(Npc npc) {
    return npc.has_task();
}

inline bool arrived(Npc npc) {
    return npc.arrived();
}

inline bool is_moving(Npc npc) {
    return npc.moving();
}

inline bool is_casting(Npc npc) {
    return npc.casting();
}

inline bool can_cast(Npc npc, Action action) {
    return npc.can_cast(action.id);
}

inline bool was_hit(Npc npc) {
    return npc.happened(EBT_HAPPENED_HIT);
}

inline bool was_interrupted(Npc npc) {
    return npc.happened(EBT_HAPPENED_INTERRUPTED);
}

inline bool heard_noise(Npc npc) {
    return npc.happened(EBT_HAPPENED_STIMULUS);
}

inline double health(Npc npc) {
    return npc.health();
}

inline double get_variable(Npc npc, Variable variable) {
    return npc.variable(variable.id);
}

inline double chance(Npc npc) {
    constexpr uint32_t own_draw = 0x80000000; // far from those that a script counts up to
    return npc.random(own_draw);
}

inline void cast(Npc npc, Action action) {
    npc.cast(action.id);
}

inline void cast_best(Npc npc) {
    npc.cast_best();
}

inline void drop_target(Npc npc) {
    npc.aim_at(0);
}

inline void stand(Npc npc) {
    npc.stand();
}

template <Pace pace>
void go_to(Npc npc, Cell place) {
    npc.go_to(place, pace);
}

template <Pace pace>
void go_to_point(Npc npc, Point place) {
    if (const std::optional<Cell> cell = cell_meant_by(npc, place)) {
        npc.go_to(*cell, pace);
    } else {
        npc.go_to_point(place, pace);
    }
}

// The host refuses one that makes no sense.
inline void set_speed(Npc npc, double speed) {
    npc.intent().speed = static_cast<float>(std::clamp(speed, -farthest, farthest));
}

inline void follow_task(Npc npc) {
    npc.follow_task();
}

inline void wander(Npc npc, double cells) {
    constexpr double chance_to_set_out = 0.1; // at each think
    const bool has_goal = npc.intent().move == EBT_MOVE_TO || npc.intent().move == EBT_MOVE_TO_POINT;
    if ((has_goal && npc.under_way()) || npc.random(0) >= chance_to_set_out) {
        return;
    }
    const auto longest = static_cast<int32_t>(std::clamp(cells, 0.0, farthest));
    const auto stroll = [&](uint32_t draw) {
        return static_cast<int32_t>(npc.random(draw) * ((2 * longest) + 1)) - longest;
    };
    if (const Cell goal{npc.cell().x + stroll(1), npc.cell().z + stroll(2)}; npc.can_stand(goal)) {
        npc.go_to(goal);
    }
}

inline void approach(Npc npc, double distance) {
    const ebt_npc target =
        npc.intent().target != 0 ? npc.intent().target : npc.target(); // it may just have aimed
    npc.approach(target != 0 ? target : npc.nearest_enemy(),
                 static_cast<float>(std::clamp(distance, 0.0, farthest)));
}

inline void flee(Npc npc) {
    npc.flee();
}

inline void search(Npc npc) {
    if (npc.senses().last_enemy != 0) {
        go_near(npc, npc.senses().last_enemy_cell, npc.senses().last_enemy_position);
    }
}

inline void go_to_noise(Npc npc) {
    for (const ebt_stimulus& stimulus : npc.stimuli()) {
        go_near(npc, stimulus.cell,
                stimulus.has_position != 0 ? stimulus.position : npc.point_at(stimulus.cell));
    }
}

// One that gives nothing is a command, and any other a query. One that takes a point has `for_cell`, which
// does the same for a cell, and sooner.
template <auto function, auto for_cell = nullptr>
struct Basic {
    const char* name;
    const char* help;
    const char* argument = nullptr;
};

inline constexpr std::tuple all{
    Basic<can_see_enemy>{"ff_CanSeeEnemy", "Whether the NPC sees an enemy"},
    Basic<can_see_target>{"ff_CanSeeTarget", "Whether the NPC sees its target"},
    Basic<enemy_dead>{"ff_EnemyDead", "Whether the NPC has no living target"},
    Basic<enemy_in_range>{"ff_EnemyInRange", "Whether the NPC sees an enemy within attack range"},
    Basic<enemy_distance>{"ff_EnemyDistance", "Cells to the nearest visible enemy; 0 if there is none"},
    Basic<count_enemies>{"ff_CountEnemies", "How many enemies the NPC sees"},
    Basic<distance_to_point, distance_to>{"ff_DistanceTo", "Cells to a place or a point, in a straight line",
                                          "place"},
    Basic<has_task>{"ff_HasTask", "Whether the NPC has a task"},
    Basic<arrived>{"ff_Arrived", "Whether the NPC has reached its goal"},
    Basic<is_moving>{"ff_IsMoving", "Whether the NPC is on its way somewhere"},
    Basic<is_casting>{"ff_IsCasting", "Whether an action is in progress"},
    Basic<can_cast>{"ff_CanCast", "Whether the NPC could start this action now", "action"},
    Basic<was_hit>{"ff_WasHit", "Whether someone has hurt the NPC since its last think"},
    Basic<was_interrupted>{"ff_WasInterrupted",
                           "Whether the NPC's action was interrupted since its last think"},
    Basic<heard_noise>{"ff_HeardNoise", "Whether the NPC has just sensed a noise or another stimulus"},
    Basic<health>{"ff_GetHealth", "The NPC's hp as a fraction of its maximum, from 0 to 1"},
    Basic<get_variable>{"ff_GetVariable", "The value of one of the NPC's variables", "variable"},
    Basic<chance>{"ff_Random", "A repeatable random number from 0 up to 1, which changes each tick"},
    Basic<cast>{"ff_Cast", "Starts an action", "action"},
    Basic<cast_best>{"ff_CastBest",
                     "Starts the action that the NPC's selector chooses, unless one is in progress"},
    Basic<drop_target>{"ff_DropTarget", "Clears the NPC's target"},
    Basic<stand>{"ff_Stand", "Stops moving"},
    Basic<go_to_point<Pace::Walk>, go_to<Pace::Walk>>{"ff_GoTo", "Walks to a place or a point", "place"},
    Basic<go_to_point<Pace::Run>, go_to<Pace::Run>>{"ff_RunTo", "Runs to a place or a point", "place"},
    Basic<set_speed>{"ff_SetSpeed", "Sets the speed in cells per second. With 0, the pace sets the speed",
                     "speed"},
    Basic<follow_task>{"ff_FollowTask", "Walks through the places of the NPC's task"},
    Basic<wander>{"ff_Wander", "Sometimes walks to a random cell, up to `cells` away on each axis", "cells"},
    Basic<approach>{"ff_Approach",
                    "Runs to within `distance` of the target. Without one, targets the nearest enemy",
                    "distance"},
    Basic<flee>{"ff_Flee", "Runs away from visible enemies and from the target"},
    Basic<search>{"ff_Search", "Walks to where the NPC last saw an enemy"},
    Basic<go_to_noise>{"ff_GoToNoise", "Walks to the noise that the NPC has just sensed, if there is one"},
};

} // namespace ebertan::basics
