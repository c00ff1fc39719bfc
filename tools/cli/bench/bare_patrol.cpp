#include "bench/bare_patrol.hpp"

#include <algorithm>
#include <chrono>

namespace ebertan::cli {

BarePatrol::BarePatrol()
    : behaviour_{.size = sizeof(ebt_behaviour),
                 .state_count = patrol::states.size(),
                 .name = "BarePatrol",
                 .states = patrol::states.data(),
                 .data = this,
                 .create = create,
                 .think = think},
      library_{.size = sizeof(ebt_library),
               .id = "bare",
               .version = "1",
               .behaviours = &behaviours_,
               .behaviour_count = 1} {}

ebt_status BarePatrol::create(void* data, const ebt_host* host, void** instance) {
    BarePatrol& self = *static_cast<BarePatrol*>(data);
    const patrol::Ids ids(host);
    self.resources_id_ = ids.resources;
    self.shoot_ = ids.shoot;
    self.refill_ = ids.refill;
    *instance = data;
    return EBT_OK;
}

void BarePatrol::gather(const ebt_host* host, std::span<const ebt_senses> senses,
                        std::span<const ebt_intent> intents) {
    for (size_t npc = 0; npc < senses.size(); ++npc) {
        const ebt_senses& sensed = senses[npc];
        resources_[npc] = sensed.variables[resources_id_];
        enemies_[npc] = sensed.enemies;
        nearest_enemy_[npc] = sensed.nearest_enemy;
        living_target_[npc] = sensed.target;
        movement_[npc] = sensed.movement;
        roll_[npc] = host->random(host, &sensed, 0);
        if (roll_[npc] < patrol::chance_to_set_out) {
            stroll_[npc] = patrol::stroll_of(host, sensed);
            can_stroll_[npc] = host->can_stand(host, &sensed, stroll_[npc]) != 0;
        }

        const ebt_intent& intent = intents[npc];
        state_[npc] = intent.state;
        move_[npc] = intent.move;
        pace_[npc] = intent.pace;
        goal_[npc] = intent.goal;
        distance_[npc] = intent.distance;
        target_[npc] = intent.target;
        action_[npc] = intent.action;
    }
}

inline void BarePatrol::decide(size_t npc) {
    using enum patrol::State;
    const auto wander = [&] {
        const bool walking = move_[npc] == EBT_MOVE_TO && movement_[npc] == EBT_MOVEMENT_UNDER_WAY;
        if (!walking && roll_[npc] < patrol::chance_to_set_out && can_stroll_[npc]) {
            move_[npc] = EBT_MOVE_TO;
            pace_[npc] = EBT_PACE_WALK;
            goal_[npc] = stroll_[npc];
            distance_[npc] = 0;
        }
    };
    const auto attack = [&] {
        move_[npc] = EBT_MOVE_FOLLOW;
        pace_[npc] = EBT_PACE_RUN;
        distance_[npc] = 4;
        action_[npc] = shoot_;
    };
    const auto run_away = [&] {
        move_[npc] = EBT_MOVE_FLEE;
        pace_[npc] = EBT_PACE_RUN;
    };
    const auto refill = [&] {
        move_[npc] = EBT_MOVE_STAND;
        action_[npc] = refill_;
    };
    const auto begin_patrol = [&] {
        state_[npc] = Patrol;
        target_[npc] = 0;
        move_[npc] = EBT_MOVE_STAND;
        wander();
    };
    const auto begin_attack = [&] {
        state_[npc] = Attack;
        target_[npc] = nearest_enemy_[npc];
        attack();
    };
    const auto begin_refill = [&] {
        state_[npc] = Refill;
        target_[npc] = 0;
        refill();
    };

    switch (state_[npc]) {
    case Patrol:
        enemies_[npc] != 0 && resources_[npc] > 0 ? begin_attack() : wander();
        break;
    case Attack:
        if (living_target_[npc] == 0) {
            resources_[npc] > 0 ? begin_patrol() : begin_refill();
        } else if (resources_[npc] > 0) {
            attack();
        } else {
            state_[npc] = RunAway;
            run_away();
        }
        break;
    case RunAway:
        enemies_[npc] == 0 ? begin_refill() : run_away();
        break;
    default:
        if (resources_[npc] > 0) {
            enemies_[npc] != 0 ? begin_attack() : begin_patrol();
        } else {
            refill();
        }
    }
}

void BarePatrol::scatter(std::span<ebt_intent> intents) const {
    for (size_t npc = 0; npc < intents.size(); ++npc) {
        ebt_intent& intent = intents[npc];
        intent.state = state_[npc];
        intent.move = move_[npc];
        intent.pace = pace_[npc];
        intent.goal = goal_[npc];
        intent.distance = distance_[npc];
        intent.target = target_[npc];
        intent.action = action_[npc];
    }
}

ebt_status BarePatrol::think(void* instance, const ebt_batch* batch) {
    if (batch->senses_stride != sizeof(ebt_senses) || batch->intent_stride != sizeof(ebt_intent)) {
        return EBT_FAILED;
    }
    BarePatrol& self = *static_cast<BarePatrol*>(instance);
    for (size_t first = 0; first < batch->count; first += capacity) {
        const size_t count = std::min(batch->count - first, capacity);
        const std::span intents(batch->intents + first, count);
        self.gather(batch->host, {batch->senses + first, count}, intents);
        const auto start = std::chrono::steady_clock::now();
        for (size_t npc = 0; npc < count; ++npc) {
            self.decide(npc);
        }
        const std::chrono::nanoseconds taken = std::chrono::steady_clock::now() - start;
        self.nanoseconds_ += static_cast<uint64_t>(taken.count());
        self.scatter(intents);
    }
    return EBT_OK;
}

} // namespace ebertan::cli
