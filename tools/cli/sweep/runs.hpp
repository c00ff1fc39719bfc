// One scenario, played once for each of many seeds.
#pragma once

#include "host.hpp"

namespace ebertan::cli {

struct Seeds {
    [[nodiscard]] uint64_t count() const { return last - first + 1; }

    uint64_t first = 0;
    uint64_t last = 0; // included
};

struct Sweep {
    std::string scenario;
    Seeds seeds;
    std::optional<uint64_t> ticks;
    std::optional<uint64_t> npcs;
};

// How a run ended for one NPC.
struct Fate {
    std::string state; // empty without a behaviour
    float hp = 0;
    uint32_t death_tick = 0; // of its last death; 0 if it never died
    bool won = false;
    bool survived = false;
    bool faulted = false;
};

struct Run {
    uint64_t seed = 0;
    uint64_t hash = 0;
    uint32_t ticks = 0;
    std::optional<std::string> fault; // the first
    std::vector<Fate> fates;          // in the order of the world's NPCs, which no seed changes
};

void load_seed(World& world, const Sweep& sweep, uint64_t seed);

// Plays as many seeds at once as there are threads, by default one for each core. `take` gets the runs one at
// a time, in the order of their seeds.
void play_seeds(Host& host, const Sweep& sweep, std::optional<uint64_t> threads,
                const std::function<void(const Run&)>& take);

} // namespace ebertan::cli
