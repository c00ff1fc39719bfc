#include "measuring.hpp"
#include "parts.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

// The game's physics moves each body by its velocity, and is not timed.
void time_bodies_in(const char* scenario) {
    constexpr int warm_up = 150;
    constexpr int ticks = 600;
    World world;
    world.load(scenario, {.size = sizeof(ebt_load_options), .npc_count = 10'000, .game_moves = 1});
    const float seconds = 1 / static_cast<float>(world.info().tick_rate);
    std::vector<double> tick_times;
    std::vector<double> exchange_times;
    std::vector<ebt_body> bodies;
    for (int tick = 0; tick < warm_up + ticks; ++tick) {
        const double tick_time = microseconds([&] { world.tick(); });
        std::vector<Records<ebt_steering>> steering;
        steering.reserve(1);
        const double out = microseconds([&] { steering.push_back(world.steering()); });
        bodies.clear();
        for (const ebt_steering& one : steering.front()) {
            const ebt_point at = world.npc(one.npc).position;
            bodies.push_back({sizeof(ebt_body),
                              one.npc,
                              {at.x + one.velocity.x * seconds, at.y + one.velocity.y * seconds,
                               at.z + one.velocity.z * seconds},
                              one.heading});
        }
        const double in = microseconds([&] { world.report_bodies(bodies); });
        if (tick >= warm_up) {
            tick_times.push_back(tick_time);
            exchange_times.push_back(out + in);
        }
    }
    const double tick = median(tick_times);
    fmt::print("  {:<8} {:>6.0f} us against {:>6.0f}: {:.3f} of the median tick, and {:.3f} at worst\n",
               scenario, median(exchange_times), tick, median(exchange_times) / tick,
               std::ranges::max(exchange_times) / tick);
}

} // namespace

void time_bodies() {
    fmt::print("Steering out and bodies in, for 10,000 NPCs\n");
    time_bodies_in("crowd");
    time_bodies_in("patrol");
}

} // namespace ebertan::bench
