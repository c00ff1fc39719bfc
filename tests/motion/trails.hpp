#pragma once

#include "navigation/walkabout.hpp"

#include <cmath>

namespace ebertan::test {

inline float across(Point one, Point other) {
    return std::hypot(one.x - other.x, one.z - other.z);
}

struct Trails : Walkabout {
    ebt_pose pose() { return *world.poses().begin(); }
    uint32_t movement() { return world.inspect(pose().npc).movement; }

    // The first NPC's poses, from before its first tick until it has come to rest.
    std::vector<ebt_pose> walk_to(Cell goal, Pace pace = Pace::Walk, uint32_t most_ticks = 3000) {
        on["*"] = [=](Npc npc) { npc.go_to(goal, pace); };
        std::vector<ebt_pose> trail{pose()};
        run_until(
            [&] {
                trail.push_back(pose());
                return trail.back().speed == 0 &&
                       (movement() == EBT_MOVEMENT_ARRIVED || movement() == EBT_MOVEMENT_NO_PATH);
            },
            most_ticks);
        return trail;
    }

    bool reaches(Cell goal) {
        walk_to(goal);
        return movement() == EBT_MOVEMENT_ARRIVED && distance(world.npc(pose().npc).cell, goal) == 0;
    }
};

} // namespace ebertan::test
