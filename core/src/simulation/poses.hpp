#pragma once

#include "minds/minds.hpp"
#include "simulation/spacing.hpp"
#include "walking/steering.hpp"

#include <ebertan/ebertan.h>

#include <vector>

namespace ebertan::core {

// Where to draw everyone. A step takes its cell at once and then takes time, so a pose lags behind the cell.
// Nothing in the simulation depends on a pose.
class Poses {
public:
    Poses(const Scene& scene, const Walkers& walkers, const Steering& steering, const Minds& minds)
        : scene_(scene), feet_(walkers.feet()), steering_(steering), minds_(minds) {}

    // At this share, from 0 to 1, of the way from the last tick to the next.
    void show(float share, std::vector<ebt_pose>& poses);

private:
    [[nodiscard]] ebt_pose pose_of(NpcIndex npc, float share) const;
    void keep_apart(std::vector<ebt_pose>& poses, double time);

    const Scene& scene_;
    const Feet& feet_;
    const Steering& steering_;
    const Minds& minds_;
    Spacing spacing_;
    std::vector<Spacing::Disc> discs_;

    // One who has been pushed aside drifts back. If it sprang, two who pass would change places within a frame.
    struct Shift {
        uint32_t owner;
        ebt_npc npc;
        Point offset;
    };
    struct Frame {
        double time = -1; // in ticks
        std::vector<Shift> shifts;
    };
    Frame last_;
    Frame before_last_;
};

} // namespace ebertan::core
