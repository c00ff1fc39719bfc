// A game that owns what a test says, with the simplest physics and a level of two floors.
#pragma once

#include "support/puppet.hpp"

#include <algorithm>
#include <cmath>

#include <doctest/doctest.h>

namespace ebertan::test {

inline float apart(Point one, Point other) {
    return std::hypot(one.x - other.x, one.y - other.y, one.z - other.z);
}

inline std::string at_xml(const std::string& name, const std::string& point,
                          const std::string& more = "<FSM>Puppet</FSM>",
                          const std::string& character = "Adept") {
    return "<NPC><Name>" + name + "</Name><Position point=\"" + point + "\"/><Character>" + character +
           "</Character>" + more + "</NPC>\n";
}

struct Engine : PuppetStage {
    using PuppetStage::PuppetStage;

    // The upper floor is 4 up, and stairs lead to it from x = 20 to 24.
    static constexpr float upstairs = 4;

    static std::vector<Point> way(Point from, Point to) {
        const auto floor_of = [](Point point) { return point.y > upstairs / 2 ? upstairs : 0; };
        to.y = floor_of(to);
        const Point foot{20, 0, 0};
        const Point head{24, upstairs, 0};
        if (floor_of(from) == to.y) {
            return {from, to};
        }
        return to.y > 0 ? std::vector{from, foot, head, to} : std::vector{from, head, foot, to};
    }

    static void cast_rays(void* data, ebt_ray* rays, uint32_t count, uint32_t stride) {
        auto& engine = *static_cast<Engine*>(data);
        ++engine.batches;
        for (uint32_t index = 0; index < count; ++index) {
            ebt_ray& ray = *EBT_AT(ebt_ray, rays, stride, index);
            ray.blocked = (ray.from.y > upstairs) != (ray.to.y > upstairs) ? 1 : 0;
            engine.rays.push_back(ray);
        }
    }

    void own_sight() {
        options.cast_rays = cast_rays;
        options.cast_rays_data = this;
    }

    // Unlike `load`, it adds no map.
    void open(const std::string& elements) {
        scenario = folder.write("scenario.xml", "<Scenario>" + elements + "</Scenario>").string();
        world.load(scenario, options);
        routes_asked = 0;
    }

    std::string refusal_to_open(const std::string& elements) {
        try {
            open(elements);
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    }

    // All that the game does between two ticks. It keeps nothing of its own, so it can serve any world.
    void serve(World& served) {
        if (options.game_routes != 0 && served.info().tick % route_interval == 0) {
            std::vector<ebt_route_request> requests;
            std::ranges::copy(served.route_requests(), std::back_inserter(requests));
            for (const ebt_route_request& request : requests) {
                ++routes_asked;
                served.report_route(request.request, find_way(request.from, request.to));
            }
        }
        std::vector<ebt_body> bodies;
        for (const ebt_steering& steering : served.steering()) {
            const Point from = served.npc(steering.npc).position;
            const Point to{from.x + steering.velocity.x / 30, from.y + steering.velocity.y / 30,
                           from.z + steering.velocity.z / 30};
            bodies.push_back({sizeof(ebt_body), steering.npc, is_open(to) ? to : from, steering.heading});
        }
        served.report_bodies(bodies);
    }

    void play(uint32_t ticks) {
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            run(1);
            serve(world);
        }
    }

    bool play_until(const std::function<bool()>& done, uint32_t most_ticks) {
        for (uint32_t tick = 0; tick < most_ticks; ++tick) {
            play(1);
            if (done()) {
                return true;
            }
        }
        return false;
    }

    uint32_t movement(const std::string& name) { return world.inspect(world.find(name)).movement; }
    bool arrives(const std::string& name, uint32_t most_ticks) {
        return play_until([&] { return movement(name) == EBT_MOVEMENT_ARRIVED; }, most_ticks);
    }

    void push(const std::string& name, float east, float south) {
        const ebt_npc_info info = npc(name);
        world.move(info.npc, {info.position.x + east, info.position.y, info.position.z + south}, info.heading);
    }

    ebt_steering steering_of(const std::string& name) {
        const Records<ebt_steering> all = world.steering();
        const auto found = std::ranges::find(all, world.find(name), &ebt_steering::npc);
        REQUIRE(found != all.end());
        return *found;
    }

    ebt_load_options options = defaults<ebt_load_options>();
    std::string scenario;
    std::function<bool(Point)> is_open = [](Point /*point*/) { return true; };
    std::function<std::vector<Point>(Point, Point)> find_way = way;
    uint32_t route_interval = 1; // ticks
    uint32_t routes_asked = 0;
    uint32_t batches = 0;
    std::vector<ebt_ray> rays;
};

} // namespace ebertan::test
