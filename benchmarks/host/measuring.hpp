#pragma once

#include <ebertan/ebertan.hpp>

#include <functional>

namespace ebertan::bench {

double microseconds(const std::function<void()>& work);
double median(std::vector<double> samples);

// The median time of each. They take turns, so that a busy spell of the computer falls on all alike.
std::vector<double> medians_in_turns(int rounds, const std::vector<std::function<void()>>& works);

// In bytes. Each is 0 where the system does not say.
struct Memory {
    double heap = 0;
    double resident = 0;
};

Memory memory_in_use();

// A shipped scenario, reloadable, with `behaviour` in place of PatrolFSM unless that is null.
World shipped_world(const char* scenario, uint32_t npcs, const char* behaviour = nullptr);

// Stands in for a game's physics: each body goes by its velocity for one tick.
std::vector<ebt_body> moved_bodies(World& world);

// Whether a behaviour that is named as "engine:file" has its engine here.
bool has_engine_of(std::string_view behaviour);

// Hills with rocks on them, whose mover "Walker" minds slopes, and has its tables built at the load.
std::string hilly_scenario(uint32_t side, const std::string& npcs);

} // namespace ebertan::bench
