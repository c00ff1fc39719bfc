#include "measuring.hpp"
#include "parts.hpp"

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

// Touches every record, as a game would. The sum keeps the compiler from leaving that out.
double read_everything(World& world) {
    double sum = 0;
    for (const ebt_pose& pose : world.poses()) {
        sum += pose.position.x;
    }
    for (const ebt_event& event : world.events()) {
        sum += event.value;
    }
    return sum;
}

void time_beside_ticks_of(const char* behaviour) {
    constexpr uint32_t npcs = 10000;
    constexpr int warm_up = 100;
    constexpr int ticks = 300;
    constexpr int ticks_between_saves = 20;
    World world = shipped_world("patrol", npcs, behaviour);
    for (int tick = 0; tick < warm_up; ++tick) {
        world.tick();
    }
    std::vector<double> ticking;
    std::vector<double> reading;
    std::vector<double> watching;
    std::vector<double> saving;
    volatile double sum = 0;
    size_t bytes = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        ticking.push_back(microseconds([&] { world.tick(); }));
        reading.push_back(microseconds([&] { sum = read_everything(world); }));
        if (tick % ticks_between_saves == 0) {
            watching.push_back(microseconds([&] { world.reload(); }));
            saving.push_back(microseconds([&] { bytes = world.save().size(); }));
        }
    }
    fmt::print("{} NPCs on {}; medians\n", npcs, behaviour);
    const auto row = [&](const char* what, const std::vector<double>& samples) {
        fmt::print("  {:<34}{:>9.0f} us {:>8.3f} ticks\n", what, median(samples),
                   median(samples) / median(ticking));
    };
    row("a tick", ticking);
    row("reading all poses and events", reading);
    row("looking for changed files", watching);
    row("a save", saving);
    fmt::print("  a save holds {} bytes for each NPC\n", bytes / npcs);
}

} // namespace

void time_beside_ticks() {
    for (const char* behaviour : {"PatrolFSM", "luajit:patrol.lua"}) {
        if (has_engine_of(behaviour)) {
            time_beside_ticks_of(behaviour);
        }
    }
}

} // namespace ebertan::bench
