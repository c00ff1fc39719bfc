#pragma once

#include "minds/minds.hpp"

#include <tuple>

namespace ebertan::core {

// Throws Nonsensical for a point that is off the map, or no point at all.
Cell cell_at(const Terrain& terrain, ebt_point point);

ebt_point point_at(const Terrain& terrain, Cell cell);

// Where to draw everyone. A step takes its cell at once and then takes time, so a pose lags behind the cell.
class Poses {
public:
    Poses(Scene& scene, Walkers& walkers, Minds& minds) : scene_(scene), walkers_(walkers), minds_(minds) {}

    // The game moves a character. Throws Nonsensical.
    void put(NpcIndex npc, ebt_point position, float heading);
    void forget(NpcIndex npc) { put_at_.erase(npc); }

    // At this share, from 0 to 1, of the way from the last tick to the next.
    void show(float share, std::vector<ebt_pose>& poses) const;

    auto state() { return std::tie(put_at_); }
    void transfer(auto& archive) { archive(put_at_); }

private:
    void walk(NpcIndex npc, double time, ebt_pose& pose) const;

    Scene& scene_;
    Walkers& walkers_;
    Minds& minds_;
    std::map<NpcIndex, std::array<float, 3>> put_at_;
};

} // namespace ebertan::core
