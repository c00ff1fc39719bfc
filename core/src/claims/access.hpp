#pragma once

#include "walking/steering.hpp"

namespace ebertan::core {

// Whether an NPC can get onto a slot's place, and how its way there goes.
class Access {
public:
    enum class Setback : uint8_t { None, Barred, Stuck, NoWay };

    Access(const Scene& scene, Walkers& walkers, Steering& steering)
        : scene_(scene), walkers_(walkers), steering_(steering) {}

    // False only if there is certainly no way. Of the game's routes nothing is known ahead.
    [[nodiscard]] bool may_reach(NpcIndex npc, Cell cell) const;

    // Whether it is certain to reach nothing that `other` cannot.
    [[nodiscard]] bool is_confined_as(NpcIndex npc, NpcIndex other) const;

    // Whether someone stands there who would not make way for it.
    [[nodiscard]] bool is_barred(NpcIndex npc, const Place& place) const;

    [[nodiscard]] bool is_bound_for(NpcIndex npc, Cell cell) const;
    [[nodiscard]] bool stands_on(NpcIndex npc, const Place& place) const;

    // Of one who is bound for the place.
    [[nodiscard]] Setback setback(NpcIndex npc, const Place& place) const;

    // It forgets how its way there went.
    void set_out_anew(NpcIndex npc);

private:
    const Scene& scene_;
    Walkers& walkers_;
    Steering& steering_;
};

} // namespace ebertan::core
