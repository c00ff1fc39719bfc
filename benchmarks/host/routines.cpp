#include "bench/baselines.hpp"
#include "measuring.hpp"
#include "parts.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

constexpr uint32_t npcs = 10'000;

struct Waiter {
    const char* label;
    const char* body;
};

// In the last, there is no routine, so its bytes are those that any script has.
constexpr std::array waiters{
    Waiter{"wait, for long", "function routine() for _ = 1, 9 do wait(600) end end"},
    Waiter{"wait, for a second", "function routine() wait(math.random()) while true do wait(1) end end"},
    Waiter{"walk_to, 20 cells", R"(function routine()
        local here = senses.cell
        local there = nearest_reachable({ x = here.x, z = here.z + (here.z > 20 and -20 or 20) })
        while true do walk_to(there) walk_to(here) end
      end)"},
    Waiter{"wait_until", "function routine() wait_until(function() return senses.tick < 0 end) log() end"},
    Waiter{"an empty think", "function think() end"}};

// Nanoseconds of deciding for each NPC and tick, so that a think which is skipped counts as nothing.
double time_thinks(World& world, int ticks) {
    const ebt_behaviour_cost before = world.costs().at(0);
    for (int tick = 0; tick < ticks; ++tick) {
        world.tick();
    }
    const ebt_behaviour_cost after = world.costs().at(0);
    return static_cast<double>(after.nanoseconds - before.nanoseconds) / npcs / ticks;
}

void load_patrol(World& world, const std::string& behaviour) {
    const ebt_swap swap{sizeof(swap), "PatrolFSM", behaviour.c_str()};
    world.load("patrol", {.size = sizeof(ebt_load_options),
                          .npc_count = npcs,
                          .swap_count = 1,
                          .swaps = &swap,
                          .swap_stride = sizeof(swap)});
    time_thinks(world, 60);
}

void time_routines_on(const std::string& engine) {
    constexpr int rounds = 21;
    std::deque<World> worlds(waiters.size() + 1);
    for (size_t index = 0; index < waiters.size(); ++index) {
        worlds[index].supply("in-memory/waiter.lua", waiters.at(index).body);
        load_patrol(worlds[index], engine + ":in-memory/waiter.lua");
    }
    worlds.back().register_library(cli::inline_patrol_library());
    load_patrol(worlds.back(), "InlinePatrol");

    std::vector<std::vector<double>> times(worlds.size());
    for (int round = 0; round < rounds; ++round) {
        for (size_t index = 0; index < worlds.size(); ++index) {
            times[index].push_back(time_thinks(worlds[index], 3));
        }
    }
    const double inlined = median(times.back());
    for (size_t index = 0; index < waiters.size(); ++index) {
        fmt::print("  {:<8}{:<20}{:>8.1f}{:>10.2f}{:>8.2f}{:>8}\n", engine, waiters.at(index).label,
                   median(times[index]), median(times[index]) / inlined,
                   std::ranges::max(times[index]) / inlined, worlds[index].costs().at(0).bytes / npcs);
    }
}

} // namespace

void time_routines() {
    fmt::print("A routine that waits, for each of {} NPCs\n  {:<28}{:>8}{:>10}{:>8}{:>8}\n", npcs, "", "ns",
               "x inline", "worst", "bytes");
    for (const std::string engine : {"lua", "luajit"}) {
        if (has_engine_of(engine + ":")) {
            time_routines_on(engine);
        }
    }
}

} // namespace ebertan::bench
