// The patrol machine compiled into the program, as yardsticks for plugins/patrol and the scripts.
#pragma once

#include <ebertan/plugin.h>

#include <array>
#include <cstdint>

namespace ebertan::cli {

// Offers InlinePatrol: one loop around one switch, over the records of a batch. It calls the host to wander.
const ebt_library* inline_patrol_library();

// Offers VirtualPatrol: the textbook State pattern.
const ebt_library* virtual_patrol_library();

// Offers CallingInlinePatrol and CallingVirtualPatrol: the same two, through the host's named functions.
const ebt_library* calling_patrol_library();

namespace patrol {

inline constexpr std::array states{"Patrol", "Attack", "RunAway", "Refill"};
enum State : uint32_t { Patrol, Attack, RunAway, Refill };

struct Ids {
    explicit Ids(const ebt_host* host)
        : resources(host->variable_id(host, "resources")), shoot(host->action_id(host, "Shoot")),
          refill(host->action_id(host, "Refill")) {}

    ebt_variable resources;
    ebt_action shoot;
    ebt_action refill;
};

inline constexpr double chance_to_set_out = 0.1; // at each think

inline ebt_cell stroll_of(const ebt_host* host, const ebt_senses& senses) {
    const auto offset = [&](uint32_t draw) {
        return static_cast<int32_t>(host->random(host, &senses, draw) * 17) - 8;
    };
    return {senses.cell.x + offset(1), senses.cell.z + offset(2)};
}

inline void wander(const ebt_host* host, const ebt_senses& senses, ebt_intent& intent) {
    const bool walking = intent.move == EBT_MOVE_TO && senses.movement == EBT_MOVEMENT_UNDER_WAY;
    if (walking || host->random(host, &senses, 0) >= chance_to_set_out) {
        return;
    }
    const ebt_cell goal = stroll_of(host, senses);
    if (host->can_stand(host, &senses, goal) != 0) {
        intent.move = EBT_MOVE_TO;
        intent.pace = EBT_PACE_WALK;
        intent.goal = goal;
        intent.distance = 0;
    }
}

inline void attack(const Ids& ids, ebt_intent& intent) {
    intent.move = EBT_MOVE_FOLLOW;
    intent.pace = EBT_PACE_RUN;
    intent.distance = 4;
    intent.action = ids.shoot;
}

inline void run_away(ebt_intent& intent) {
    intent.move = EBT_MOVE_FLEE;
    intent.pace = EBT_PACE_RUN;
}

inline void refill(const Ids& ids, ebt_intent& intent) {
    intent.move = EBT_MOVE_STAND;
    intent.action = ids.refill;
}

} // namespace patrol
} // namespace ebertan::cli
