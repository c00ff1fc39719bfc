// Measuring the behaviours of a user's scenario.
#pragma once

#include "bench/samples.hpp"

namespace ebertan::cli {

struct StateRow {
    std::string name;
    uint64_t thinks = 0;
    uint64_t nanoseconds = 0;
    Figure think;
};

struct LineRow {
    std::string file;
    uint32_t line;
    double share; // of the time of all the behaviour's lines
};

struct BehaviourRow {
    // By proportion: each NPC costs its own thinks, and the mean of what the host spends on one of this world.
    [[nodiscard]] std::optional<uint64_t> npcs_within(double budget_ms) const;

    [[nodiscard]] std::optional<double> share_of_time(const StateRow& state) const;

    Samples samples;
    std::vector<StateRow> states;
    std::vector<LineRow> lines; // the slowest first
};

// The scenario as it is, or with the swaps.
struct Variant {
    explicit Variant(std::function<World()> loader);

    std::function<World()> load;
    World world;
    std::vector<BehaviourRow> rows; // in step with the world's behaviours
};

// Their worlds tick in turns, for `ticks` in all or else for a number that suits their size.
void measure_variants(std::vector<Variant>& variants, std::optional<uint64_t> ticks);

} // namespace ebertan::cli
