// What a stretch of ticks cost.
#pragma once

#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

#include <map>
#include <span>

namespace ebertan::cli {

// The value below which `share` of them lie, by nearest rank. Nothing if there are none.
std::optional<double> percentile(std::span<const double> values, double share);

// "plugin", or a script's engine.
const char* kind_of(const ebt_behaviour_cost& cost);

// For each think, and for each NPC. Nothing when there was none.
std::optional<double> think_nanoseconds(const ebt_behaviour_cost& cost);
std::optional<double> bytes_per_npc(const ebt_behaviour_cost& cost);

// Measures the ticks that it runs. No others may run while it is in use.
class Timing {
public:
    explicit Timing(World& world);

    void tick();

    // Has the world take up changed files, and carries the costs over.
    void reload(float settle_seconds);

    [[nodiscard]] std::optional<double> mean_tick_milliseconds() const;

    // With the thinks and nanoseconds of these ticks alone.
    [[nodiscard]] std::vector<ebt_behaviour_cost> costs() const;

    [[nodiscard]] Json json() const;
    void print() const;

private:
    struct Spent {
        uint64_t thinks = 0;
        uint64_t nanoseconds = 0;
    };
    using Ledger = std::map<std::string, Spent>; // by behaviour

    static Ledger ledger_of(const std::vector<ebt_behaviour_cost>& costs);

    World* world_;
    Ledger before_start_;  // what the world counts, and this does not
    Ledger before_reload_; // the other way round
    std::vector<double> tick_milliseconds_;
};

} // namespace ebertan::cli
