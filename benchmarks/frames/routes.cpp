#include "routes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <stdexcept>
#include <utility>

namespace ebertan::bench {
namespace {

struct Followed {
    ebt_cell cell;
    ebt_cell goal;
    double least;
    double walked = 0;
};

double cost_of_step(const World& world, ebt_cell from, ebt_cell to) {
    const auto height = [&](ebt_cell cell) {
        return world.ground()
            .heights[static_cast<size_t>(cell.z) * world.info().width + static_cast<size_t>(cell.x)];
    };
    return (from.x != to.x && from.z != to.z ? std::numbers::sqrt2 : 1) + std::abs(height(to) - height(from));
}

} // namespace

Excess excess_of_walked_routes(const Level& level, uint32_t guards) {
    constexpr uint32_t followed_count = 100;
    World world;
    level.load(world);
    Dice dice;
    std::map<ebt_npc, Followed> followed;
    for (uint32_t guard = 0; guard < guards; ++guard) {
        const ebt_npc npc = dice.add_guard(world, level);
        const ebt_cell from = world.npc(npc).cell;
        const bool is_followed = guard % (guards / followed_count) == 0;
        const ebt_cell to = is_followed && followed.size() % 2 == 0
                                ? dice.goal(world, from, 33, 200)
                                : dice.goal(world, from, level.side / 4, level.side);
        Level::send(world, npc, to);
        if (is_followed) {
            followed[npc] = {
                from, to, world.find_path({sizeof(ebt_path_query), EBT_PATH_EXACT, from, to, "Walker"}).cost};
        }
    }

    Excess excess;
    const auto count = static_cast<double>(followed.size());
    while (!followed.empty()) {
        world.tick();
        if (world.info().tick > 100 * static_cast<uint32_t>(level.side)) {
            throw std::runtime_error("a guard has not arrived");
        }
        for (const ebt_event& event : world.events()) {
            const auto found = followed.find(event.npc);
            if (found == followed.end()) {
                continue;
            }
            Followed& trip = found->second;
            if (event.type == EBT_EVENT_MOVE) {
                trip.walked += cost_of_step(world, std::exchange(trip.cell, event.cell), event.cell);
            } else if (event.type == EBT_EVENT_TASK && std::string_view(event.text) == "reached") {
                excess.mean += (trip.walked / trip.least - 1) / count;
                excess.worst = std::max(excess.worst, trip.walked / trip.least - 1);
                followed.erase(found);
            }
        }
    }
    return excess;
}

} // namespace ebertan::bench
