#include "measuring.hpp"
#include "parts.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

// As rollback netcode does: a snapshot, a few ticks, a restore, and those ticks again.
void time_rollback_of(const char* scenario, uint32_t npcs, const char* behaviour) {
    constexpr int warm_up = 200;
    constexpr int rounds = 150;
    constexpr int ticks_undone = 4;
    World world = shipped_world(scenario, npcs, behaviour);
    for (int tick = 0; tick < warm_up; ++tick) {
        world.tick();
    }
    Snapshot snapshot = world.snapshot();
    std::vector<double> ticking;
    std::vector<double> rolling;
    for (int round = 0; round < rounds; ++round) {
        const double taking = microseconds([&] { world.snapshot(snapshot); });
        for (int tick = 0; tick < ticks_undone; ++tick) {
            ticking.push_back(microseconds([&] { world.tick(); }));
        }
        const uint64_t hash = world.hash();
        rolling.push_back(taking + microseconds([&] { world.restore(snapshot); }));
        for (int tick = 0; tick < ticks_undone; ++tick) {
            world.tick();
        }
        if (world.hash() != hash) {
            throw std::runtime_error("the world went on otherwise after a restore");
        }
    }
    const double tick = median(ticking);
    fmt::print("  {:<8}{:<26}{:>6}{:>10.1f}{:>12.1f}{:>8.2f}{:>8.2f}\n", scenario,
               behaviour == nullptr ? "" : behaviour, npcs, tick, median(rolling), median(rolling) / tick,
               std::ranges::max(rolling) / tick);
}

} // namespace

void time_rollback() {
    fmt::print("A snapshot and a restore\n  {:<34}{:>6}{:>10}{:>12}{:>8}{:>8}\n", "", "NPCs", "tick, us",
               "both, us", "ticks", "worst");
    time_rollback_of("crowd", 1000, nullptr);
    for (const char* behaviour :
         {"Patrol", "lua:patrol.lua", "lua:patrol_tables.lua", "luajit:patrol.lua", "csharp:patrol.cs"}) {
        if (has_engine_of(behaviour)) {
            time_rollback_of("patrol", 1000, behaviour);
        }
    }
    if (has_engine_of("lua:")) {
        time_rollback_of("patrol", 5, "lua:patrol.lua");
    }
}

} // namespace ebertan::bench
