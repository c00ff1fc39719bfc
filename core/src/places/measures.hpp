#pragma once

#include "places/ways.hpp"
#include "places/weighing.hpp"

namespace ebertan::core {

// The budget is in a search's nodes, and most work on a candidate takes far less than one.
inline constexpr uint64_t grains_in_a_node = 8;

// Measures one NPC's candidates by everything but their paths, and counts the work.
class Measures {
public:
    Measures(const Scene& scene, const Sight& sight, const Walkers& walkers, NpcIndex npc,
             const Weighing& weighing, uint64_t& grains)
        : scene_(scene), sight_(sight), walkers_(walkers), npc_(npc), weighing_(weighing), grains_(grains) {}

    // False if there is nobody to measure by.
    [[nodiscard]] bool applies(const Criterion& criterion) const;

    // For one that applies. Each `draw` has its own random number.
    [[nodiscard]] float value_of(const Criterion& criterion, const Place& place, uint32_t draw) const;

private:
    [[nodiscard]] float angle(const Criterion& criterion, const Place& place) const;
    [[nodiscard]] float share_in_sight(std::span<const Figure> figures, const Place& place) const;
    [[nodiscard]] bool has_shelter(std::span<const Figure> figures, const Place& place) const;
    [[nodiscard]] Viewpoint own_view_from(const Place& place) const {
        return {place, weighing_.self().eye_height, weighing_.self().npc};
    }

    const Scene& scene_;
    const Sight& sight_;
    const Walkers& walkers_;
    NpcIndex npc_;
    const Weighing& weighing_;
    uint64_t& grains_;
};

} // namespace ebertan::core
