#pragma once

#include "foundation/parallel_for.hpp"
#include "walking/given_routes.hpp"
#include "walking/walkers.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::core {

struct Aim {
    Place goal;
    float within = 0; // cells
    bool moves = false;
    bool flees = false;
};

// Works out a velocity for each body that takes no steps, as the game moves it or finds its routes. Over our
// own map its route is a walker's, and is found, repaired and budgeted as any other.
class Steering {
public:
    Steering(Scene& scene, Walkers& walkers, const GameParts& game)
        : scene_(scene), walkers_(walkers), feet_(walkers.feet()), routes_(scene, courses_, game.routes),
          uses_the_map_(scene.space.has_map() && !game.routes) {}

    // If not, everyone is steered, along routes that are given.
    [[nodiscard]] bool uses_the_map() const { return uses_the_map_; }

    // Has it be steered from where it is, if the game has its body or it cannot step. It keeps a walker's
    // route.
    void set_carried(NpcIndex npc, bool is_carried);

    // Where it was going.
    void forget(NpcIndex npc);

    // For an intent that is about to name this cell.
    void send_to_floor(NpcIndex npc, Cell cell, float height);

    // These plan one NPC's turn, and change nothing but its own records.
    void stand(NpcIndex npc);
    Wish go(NpcIndex npc, const Aim& aim);
    Wish flee(NpcIndex npc, std::span<const NpcIndex> threats, std::optional<Place> refuge);

    // In NPC order, in place of the walkers' own.
    void join_queue(NpcIndex npc, Wish wish);

    // After the searches.
    void steer_all(const ParallelFor& threads);

    [[nodiscard]] const Course& operator[](NpcIndex npc) const { return courses_[npc]; }
    void face(NpcIndex npc, float heading) { courses_[npc].heading = heading; }
    [[nodiscard]] GivenRoutes& routes() { return routes_; }

    // Of those that the game has.
    void show(std::vector<ebt_steering>& shown) const;

    auto state() { return std::tuple_cat(std::tie(courses_), routes_.state()); }
    void transfer(Archive& archive);

private:
    void take_aim(NpcIndex npc, const Aim& aim);
    void leave_home(NpcIndex npc);
    [[nodiscard]] std::optional<Point> home_near(NpcIndex npc, Point point) const;
    [[nodiscard]] float gap(NpcIndex npc) const;
    [[nodiscard]] bool is_on_link(NpcIndex npc) const;
    void arrive(NpcIndex npc);
    void steer(NpcIndex npc);
    bool steer_across_link(NpcIndex npc);
    uint32_t keep_own_leg(NpcIndex npc);
    uint32_t leave_wall(NpcIndex npc);
    void drive(NpcIndex npc);
    void settle_crowds();

    Scene& scene_;
    Walkers& walkers_;
    Feet& feet_;
    std::vector<Course> courses_; // as far as anyone has been steered
    GivenRoutes routes_;
    bool uses_the_map_;
};

} // namespace ebertan::core
