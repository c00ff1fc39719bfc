#include "fuzz/orders.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace ebertan::fuzz {

namespace {

void carry_bodies(World& world) {
    std::vector<ebt_body> bodies;
    for (const ebt_steering& steering : world.steering()) {
        bodies.push_back({sizeof(ebt_body), steering.npc, steering.next, steering.heading});
    }
    world.report_bodies(bodies);
}

void give_routes(World& world) {
    std::vector<ebt_route_request> requests;
    std::ranges::copy(world.route_requests(), std::back_inserter(requests));
    for (const ebt_route_request& request : requests) {
        world.report_route(request.request, {request.from, {6, 0, 0}, {8, 4, 0}, request.to});
    }
}

} // namespace

ebt_load_options options_for(std::string_view scenario) {
    const uint32_t is_mapless = scenario == "tower.xml" ? 1 : 0;
    return {.size = sizeof(ebt_load_options),
            .game_moves = is_mapless,
            .game_routes = is_mapless,
            .game_hits = is_mapless};
}

void give_order(World& world, uint32_t order) {
    const ebt_npc blue = world.find("Blue");
    const ebt_npc other = world.npcs()[1].npc;
    const ebt_cell cell{2, 7};
    const std::array parameters{"checkEvery=2"};
    const ebt_behaviour_options sentry{sizeof(sentry), 2, "Sentry", "Fight", "Rating", parameters.data(), 1};
    const std::array places{ebt_task_place{sizeof(ebt_task_place), cell, 1, 0.5F, 1, 90},
                            ebt_task_place{sizeof(ebt_task_place), {1, 1}}};
    const std::array<std::function<void()>, order_count> orders{
        [&] {
            world.add({sizeof(ebt_npc_options), cell, 10, "Late", "Mage", "Tricks", "Hiker", 1, 2, &sentry});
        },
        [&] { world.add({.size = sizeof(ebt_npc_options), .cell = world.npc(other).cell}); },
        [&] { world.cast(blue, "Shoot", other); },
        [&] { world.set_game_moves(other, world.npc(other).game_moves == 0); },
        [&] {
            give_routes(world);
            carry_bodies(world);
        },
        [&] {
            world.hurt(other, blue, 1e6F);
            world.heal(blue, 1);
        },
        [&] {
            world.interrupt(blue);
            world.revive(other);
        },
        [&] { world.missile_hit(1, other); },
        [&] {
            world.give_status(other, "netted", 0, blue);
            world.strike(other, blue, "Quake");
            world.clear_status(other, "stun");
        },
        [&] { world.move(blue, world.point_at({5, 2}), 45); },
        [&] {
            world.give_task(other,
                            {sizeof(ebt_task), 2, places.data(), sizeof(places[0]), 1, 1, 9, "tour", 1, blue},
                            EBT_GIVE_FIRST);
        },
        [&] { world.send({sizeof(ebt_message), EBT_TO_ALL, 0, 0, 0, 9, 2, blue, "help", "", cell, 1}); },
        [&] { world.send({sizeof(ebt_message), EBT_TO_ONE, blue, other, 0, 0, 0, 0, "ask", "the mage"}); },
        [&] { world.stimulate({sizeof(ebt_stimulus), blue, "noise", cell, 20}); },
        [&] { world.edit_map({sizeof(ebt_map_edit), {3, 6}, 2, 1, "ice", 1, 0.5F, 1, 3}); },
        [&] { world.set_terrain_cost(nullptr, "ice", 2); },
        [&] { world.prepare_paths(nullptr); },
        [&] { world.raise("well", "use", other); },
        [&] { world.cancel_tasks(other); },
        [&] {
            world.add_object({sizeof(ebt_object_options), 2, "wain", "cart", cell});
            world.claim(blue, "wain");
        },
        [&] {
            world.move_object("well", world.point_at({4, 4}));
            world.remove_object("table");
        },
        [&] {
            world.set_behaviour(blue, &sentry);
            world.suspend(other);
        },
        [&] { world.set_variable(other, "hp", 0); },
        [&] { world.remove(other); }};
    try {
        orders.at(order)();
    } catch (const Error& refusal) {
        if (refusal.status() != EBT_BAD_ARGUMENT) {
            throw;
        }
    }
}

} // namespace ebertan::fuzz
