#pragma once

#include "foundation/log.hpp"
#include "minds/minds.hpp"
#include "walking/steering.hpp"

namespace ebertan::core {

// Bodies that are moved by anything but their own steps, and the routes that a game gives them.
class Bodies {
public:
    Bodies(Scene& scene, Walkers& walkers, Steering& steering, Minds& minds, const Log& log)
        : scene_(scene), walkers_(walkers), steering_(steering), minds_(minds), log_(log) {}

    // Each of these two throws Nonsensical.
    void move(NpcIndex npc, Point position, float heading);
    void set_carried(NpcIndex npc, bool is_carried);

    // What makes no sense is told of, and spoils nothing else.
    void report(const ebt_body* bodies, uint32_t count, uint32_t stride);
    void report_route(uint32_t request, std::span<const Point> points);

    // Once a tick: moves those who follow the game's routes, and whom it does not move itself.
    void glide();

    // Why nobody can be put there; or nothing.
    [[nodiscard]] std::string objection_to(Point position, float heading, bool is_steered) const;

private:
    [[nodiscard]] bool is_plainly_sound(Point position, float heading, bool is_steered) const;
    void put(NpcIndex npc, Point position, float heading);
    [[nodiscard]] Place footing_of(NpcIndex npc, const Place& under, Point position) const;
    void prefetch_ground(ebt_npc npc) const;
    void carry(NpcIndex npc, Point position);
    void refuse(NpcIndex npc, const std::string& cause);

    Scene& scene_;
    Walkers& walkers_;
    Steering& steering_;
    Minds& minds_;
    const Log& log_;
};

} // namespace ebertan::core
