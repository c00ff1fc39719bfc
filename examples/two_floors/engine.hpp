// What a 3D engine does for Ebertan: it finds the routes, casts the rays and moves the bodies.
#pragma once

#include "navmesh.hpp"

#include <map>

class Engine {
public:
    // As if another thread found the routes. Ebertan takes an answer at any time.
    static constexpr uint32_t ticks_for_a_route = 6;

    struct Tally {
        uint32_t routes = 0;
        uint32_t rays = 0;
        uint32_t blocked_rays = 0;
    };

    Engine(ebertan::World& world, std::vector<Triangle> level);

    // For a world with no map, which asks this engine.
    [[nodiscard]] ebt_load_options load_options();

    // Moves the bodies and hands in the routes that are ready, and then runs a tick. `player` is how the player
    // steers, if there is one.
    void tick(const ebt_steering& player = {});

    [[nodiscard]] const Navmesh& navmesh() const { return navmesh_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    struct Search {
        uint32_t ready_at; // a tick
        std::vector<Point> corners;
    };

    void move_bodies(const ebt_steering& player);
    void answer_routes();
    void cast(ebt_ray& ray);

    ebertan::World& world_;
    std::vector<Triangle> level_;
    Navmesh navmesh_;
    std::map<uint32_t, Search> searches_; // by request
    Tally tally_;
};
