// Worlds that are alive together and tick in turns, so that a busy spell of the computer falls on all alike.
#pragma once

#include "parts.hpp"

#include "host.hpp"
#include "run/timing.hpp"

#include <list>

namespace ebertan::crowd {

struct Entrant {
    Entrant(std::string name, World loaded);
    Entrant(const Entrant&) = delete;
    Entrant& operator=(const Entrant&) = delete;

    void warm_up(const Plan& plan);
    void take_turn(uint32_t ticks);

    std::string label;
    World world;
    cli::Timing timing;
    std::vector<double> turn_ns; // for each NPC and tick
    uint64_t allocations = 0;
    uint64_t allocating_ticks = 0;
};

// Returns what one think of `bench`'s inline row took in each round, in nanoseconds.
std::vector<double> take_turns(std::list<Entrant>& entrants, cli::Host& host, const Plan& plan);

} // namespace ebertan::crowd
