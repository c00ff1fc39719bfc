// What a stretch of ticks cost.
#pragma once

#include "output/json.hpp"
#include "run/profile.hpp"

#include <ebertan/ebertan.hpp>

#include <chrono>
#include <functional>
#include <map>
#include <span>

namespace ebertan::cli {

template <class Work>
double milliseconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

struct LoadTime {
    double world_ms = 0; // all but the path tables
    double path_tables_ms = 0;
};

LoadTime time_load(const World& world, const std::function<void()>& load);

// The value below which `share` of them lie, by nearest rank. Nothing if there are none.
std::optional<double> percentile(std::span<const double> values, double share);

// "plugin", or a script's engine.
const char* kind_of(const ebt_behaviour_cost& cost);

// For each think: the decision alone, and all from senses to checked intent. Nothing when there was none.
std::optional<double> think_nanoseconds(const ebt_behaviour_cost& cost);
std::optional<double> whole_think_nanoseconds(const ebt_behaviour_cost& cost);

// Nothing when it has no NPC.
std::optional<double> bytes_per_npc(const ebt_behaviour_cost& cost);

// Measures the ticks that it runs. No others may run while it is in use.
class Timing {
public:
    // Some of the ticks' time. Nothing while there was no tick, or no NPC.
    struct Part {
        std::optional<double> tick_ms;
        std::optional<double> npc_ns; // for each NPC of the world, dead or alive
        std::optional<double> share;
    };

    explicit Timing(World& world);

    void tick();

    // So that timing this many ticks allocates nothing.
    void reserve(size_t ticks) { tick_milliseconds_.reserve(ticks); }

    // Has the world take up changed files, and carries the costs over.
    void reload(float settle_seconds);

    // Keeps the costs so far, which the world may forget in a reload. Any tick of a replay may hold one.
    void book();

    [[nodiscard]] Part part(uint64_t nanoseconds) const;
    [[nodiscard]] Part whole() const { return part(nanoseconds_); }

    // `share` picks a percentile.
    [[nodiscard]] std::optional<double> tick_milliseconds(double share) const;

    // Of these ticks alone.
    [[nodiscard]] Profile profile() const;

    // How much of one of the `work_kinds` was done in 1,000 NPC-ticks.
    [[nodiscard]] std::optional<double> work_rate(size_t kind) const;

    // With the thinks and nanoseconds of these ticks alone.
    [[nodiscard]] std::vector<ebt_behaviour_cost> costs() const;

    [[nodiscard]] Json::Object json() const;

private:
    struct Spent {
        uint64_t thinks = 0;
        uint64_t nanoseconds = 0;
        uint64_t whole_nanoseconds = 0;
    };
    using Ledger = std::map<std::string, Spent>; // by behaviour

    static Ledger ledger_of(const std::vector<ebt_behaviour_cost>& costs);
    void read_totals();

    World* world_;
    Ledger last_read_; // the world's own totals
    Ledger booked_;    // what these ticks had cost by then
    Profile profile_last_read_;
    Profile profile_booked_;
    std::vector<double> tick_milliseconds_;
    uint64_t nanoseconds_ = 0;
    uint64_t npc_ticks_ = 0;
};

} // namespace ebertan::cli
