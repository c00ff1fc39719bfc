#include "fuzz/orders.hpp"

#include <array>
#include <functional>

namespace ebertan::fuzz {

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
        [&] { world.missile_hit(1, other); },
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
