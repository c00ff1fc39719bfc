#pragma once

#include "run/timing.hpp"

namespace ebertan::cli {

inline constexpr uint32_t repeat_count = 21;

// The ticks in one repeat: about the same work at any size, and never a matter of the clock, so that a
// benchmark always ends on the same hash.
uint32_t ticks_per_repeat(const World& world);

// What one behaviour cost in each repeat. Its figures are medians, which a disturbed repeat does not move.
class Samples {
public:
    // `behaviour` is an index into the world's costs.
    Samples(const World& world, uint32_t behaviour) : world_(&world), behaviour_(behaviour) {}

    void add(const Timing& repeat);

    [[nodiscard]] ebt_behaviour_cost cost() const { return world_->costs().at(behaviour_); }
    [[nodiscard]] std::optional<double> think_ns() const { return percentile(think_ns_, 0.5); }
    [[nodiscard]] std::optional<double> tick_ns() const { return percentile(tick_ns_, 0.5); }

    // The middle half of the repeats' think times: "7.9 to 8.4"
    [[nodiscard]] std::string spread() const;

    // The keys that the rows of every benchmark have.
    [[nodiscard]] Json::Object json(const char* kind) const;

private:
    const World* world_;
    uint32_t behaviour_;
    std::vector<double> think_ns_; // of the repeats in which it thought
    std::vector<double> tick_ns_;  // for each NPC of the world
};

} // namespace ebertan::cli
