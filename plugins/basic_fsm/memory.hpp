#pragma once

#include "machine.hpp"

#include <cstring>

namespace basic_fsm {

// Whatever changes here is worth a review at once.
struct Glance {
    bool sees_enemy;
    bool target_in_range;
    bool casting;
    bool has_task;
    EBERTAN_FIELDS(sees_enemy, target_in_range, casting, has_task);

    // As bytes, since a damaged save may hold any.
    bool operator==(const Glance& other) const { return std::memcmp(this, &other, sizeof(Glance)) == 0; }
};

// What one NPC keeps between thinks. The times are ticks.
struct Memory {
    uint32_t entered_at; // its state
    uint32_t review_at;
    uint32_t alert_until; // it has not yet forgotten the last enemy that it saw
    uint32_t bold_until;  // it will not fall back on Defense
    uint32_t strafe_at;
    uint32_t seeks_until; // its assailant
    ebt_npc assailant;    // an enemy who hit it, and whom it has not seen since
    ebt_npc foe;          // whom it would fight, at its last review
    Glance glance;        // at its last review
    EBERTAN_FIELDS(entered_at, review_at, alert_until, bold_until, strafe_at, seeks_until, assailant, foe,
                   glance);
};

} // namespace basic_fsm
