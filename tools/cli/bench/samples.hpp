#pragma once

#include "bench/figure.hpp"
#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

#include <array>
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

// What a behaviour cost in each repeat.
class Samples {
public:
    // `cost` is one of the repeat's, or their total.
    void add(const Repeat& repeat, const ebt_behaviour_cost& cost);

    // As of the last repeat.
    [[nodiscard]] const ebt_behaviour_cost& cost() const { return cost_; }

    // `share` picks a percentile.
    [[nodiscard]] std::optional<double> tick_ms(double share) const;

    // For each NPC of the world: the part of the tick in which no behaviour decides.
    [[nodiscard]] std::optional<double> host_ns() const;

    // How often one of its NPCs thinks in a tick, in the repeat in which they did so most: the dead do not
    // think.
    [[nodiscard]] double thinks_per_tick() const { return thinks_per_tick_; }

    // In all the repeats.
    [[nodiscard]] uint64_t thinks() const { return thinks_; }

    // The keys that the rows of every benchmark have.
    [[nodiscard]] Json::Object json(const char* kind, const char* name, uint64_t hash) const;

    // The last columns of every benchmark's CSV: the whole think, and the middle half of each figure.
    [[nodiscard]] static std::string csv_headings();
    [[nodiscard]] std::string csv_cells() const;

    Figure think;       // the decision alone
    Figure whole_think; // from senses to checked intent
    Figure tick;        // for each NPC of the world

private:
    ebt_behaviour_cost cost_{};
    uint64_t thinks_ = 0;
    double thinks_per_tick_ = 0;
    Figure host_;
    std::vector<double> tick_ms_; // of every tick
};

struct FigureKind {
    const char* key;
    const char* words;
    Figure Samples::* figure;
};

inline constexpr std::array figure_kinds{FigureKind{"think_ns", "decision", &Samples::think},
                                         FigureKind{"whole_think_ns", "whole think", &Samples::whole_think},
                                         FigureKind{"tick_ns", "whole tick", &Samples::tick}};

inline constexpr const char* figures_legend =
    "  The decision is the behaviour's own code. The whole think adds filling the senses and checking the "
    "intent.\n"
    "  The whole tick and memory are for each NPC. ± spans the middle half of the repeats.\n";

// Its two ends.
Json middle_half(const Figure& figure);

} // namespace ebertan::cli
