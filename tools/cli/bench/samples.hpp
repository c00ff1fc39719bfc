#pragma once

#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

#include <functional>

namespace ebertan::cli {

inline constexpr uint32_t repeat_count = 21;

// The ticks in one repeat: about the same work at any size, and never a matter of the clock, so that a
// benchmark always ends on the same hash. `total` is what the user asked for over all repeats.
uint32_t ticks_per_repeat(const World& world, std::optional<uint64_t> total);

// Some ticks in a row, and what they cost.
struct Repeat {
    // `watch` is called after each tick, and is not timed.
    Repeat(World& world, uint32_t ticks, const std::function<void()>& watch = nullptr);

    // All the behaviours as one, under the name of the first.
    [[nodiscard]] ebt_behaviour_cost total() const;

    uint32_t npc_count;
    std::vector<double> tick_ms;
    std::vector<ebt_behaviour_cost> costs; // with the thinks and nanoseconds of these ticks alone
};

// What a behaviour cost in each repeat. Its figures are medians, which a disturbed repeat does not move.
class Samples {
public:
    // `cost` is one of the repeat's, or their total.
    void add(const Repeat& repeat, const ebt_behaviour_cost& cost);

    // As of the last repeat.
    [[nodiscard]] const ebt_behaviour_cost& cost() const { return cost_; }

    // `share` picks a percentile.
    [[nodiscard]] std::optional<double> think_ns(double share = 0.5) const;
    [[nodiscard]] std::optional<double> tick_ms(double share) const;

    // For each NPC of the world: the whole tick, and the part of it in which no behaviour thinks.
    [[nodiscard]] std::optional<double> tick_ns() const;
    [[nodiscard]] std::optional<double> host_ns() const;

    // How often one of its NPCs thinks in a tick, in the repeat in which they did so most: the dead do not
    // think.
    [[nodiscard]] double thinks_per_tick() const { return thinks_per_tick_; }

    // The middle half of the repeats' think times: "7.9 to 8.4"
    [[nodiscard]] std::string spread() const;

    // The keys that the rows of every benchmark have.
    [[nodiscard]] Json::Object json(const char* kind, const char* name, uint64_t hash) const;

private:
    ebt_behaviour_cost cost_{};
    double thinks_per_tick_ = 0;
    std::vector<double> think_ns_; // of the repeats in which it thought
    std::vector<double> tick_ns_;
    std::vector<double> host_ns_;
    std::vector<double> tick_ms_; // of every tick
};

} // namespace ebertan::cli
