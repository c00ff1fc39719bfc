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
    std::vector<double> tick_times;
    std::vector<double> exchange_times;
    for (int tick = 0; tick < warm_up + ticks; ++tick) {
        const double tick_time = microseconds([&] { world.tick(); });
        const double out = microseconds([&] { (void)world.steering(); });
        const std::vector<ebt_body> bodies = moved_bodies(world);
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
