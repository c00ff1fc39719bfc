#pragma once

#include "perception/perception.hpp"
#include "places/holds.hpp"
#include "places/measures.hpp"
#include "story/objects.hpp"

namespace ebertan::core {

// All that candidates are found in and measured against. Everyone must have been located.
struct Surroundings {
    // Those whom a question measures by, where they are now. Each of these adds its work to `grains`.
    [[nodiscard]] Weighing begin(NpcIndex npc, const PlaceQuestion& question, uint64_t& grains) const;

    // Whether another stands there, or holds a place less than `apart` cells away.
    [[nodiscard]] bool is_taken(NpcIndex npc, const Place& place, float apart, uint64_t& grains) const;

    const Scene& scene;
    const Perception& perception;
    const Walkers& walkers;
    const Objects& objects;
    const Ways& ways;
    GivenRoutes& routes;
    Holds& holds;
};

} // namespace ebertan::core
