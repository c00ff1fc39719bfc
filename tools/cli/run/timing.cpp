#include "run/timing.hpp"

#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

namespace ebertan::cli {
namespace {

template <class Total>
std::optional<double> mean(Total total, uint64_t count) {
    return count == 0 ? std::nullopt : std::optional(static_cast<double>(total) / static_cast<double>(count));
}

} // namespace

std::optional<double> percentile(std::span<const double> values, double share) {
    if (values.empty()) {
        return std::nullopt;
    }
    std::vector<double> ranked(values.begin(), values.end());
    const double rank = std::max(std::ceil(share * static_cast<double>(ranked.size())), 1.0);
    const auto place = ranked.begin() + static_cast<ptrdiff_t>(rank) - 1;
    std::ranges::nth_element(ranked, place);
    return *place;
}

const char* kind_of(const ebt_behaviour_cost& cost) {
    return cost.engine == nullptr ? "plugin" : cost.engine;
}

std::optional<double> think_nanoseconds(const ebt_behaviour_cost& cost) {
    return mean(cost.nanoseconds, cost.thinks);
}

std::optional<double> bytes_per_npc(const ebt_behaviour_cost& cost) {
    return mean(cost.bytes, cost.npc_count);
}

Timing::Timing(World& world) : world_(&world), before_start_(ledger_of(world.costs())) {}

Timing::Ledger Timing::ledger_of(const std::vector<ebt_behaviour_cost>& costs) {
    Ledger ledger;
    for (const ebt_behaviour_cost& cost : costs) {
        ledger[cost.name] = {cost.thinks, cost.nanoseconds};
    }
    return ledger;
}

void Timing::reload(float settle_seconds) {
    Ledger so_far = ledger_of(costs());
    if (world_->reload(settle_seconds)) {
        before_reload_ = std::move(so_far);
        before_start_ = ledger_of(world_->costs());
    }
}

void Timing::tick() {
    const auto start = std::chrono::steady_clock::now();
    world_->tick();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    tick_milliseconds_.push_back(taken.count());
}

std::optional<double> Timing::mean_tick_milliseconds() const {
    return mean(std::accumulate(tick_milliseconds_.begin(), tick_milliseconds_.end(), 0.0),
                tick_milliseconds_.size());
}

std::vector<ebt_behaviour_cost> Timing::costs() const {
    std::vector<ebt_behaviour_cost> costs = world_->costs();
    for (ebt_behaviour_cost& cost : costs) {
        const auto entry_in = [&](const Ledger& ledger) {
            const auto found = ledger.find(cost.name);
            return found == ledger.end() ? Spent{} : found->second;
        };
        cost.thinks = cost.thinks - entry_in(before_start_).thinks + entry_in(before_reload_).thinks;
        cost.nanoseconds =
            cost.nanoseconds - entry_in(before_start_).nanoseconds + entry_in(before_reload_).nanoseconds;
    }
    return costs;
}

Json Timing::json() const {
    Json::Array behaviours;
    for (const ebt_behaviour_cost& cost : costs()) {
        behaviours.emplace_back(
            Json::Object{{"name", cost.name}, {"npcs", cost.npc_count}, {"think_ns", think_nanoseconds(cost)}});
    }
    return Json::Object{{"tick_ms", Json::Object{{"mean", mean_tick_milliseconds()},
                                                 {"p50", percentile(tick_milliseconds_, 0.5)},
                                                 {"p99", percentile(tick_milliseconds_, 0.99)},
                                                 {"max", percentile(tick_milliseconds_, 1)}}},
                        {"behaviours", behaviours}};
}

void Timing::print() const {
    if (tick_milliseconds_.empty()) {
        fmt::print("  No tick was timed.\n");
        return;
    }
    Table table({{"behaviour"},
                 {"kind"},
                 numbers("NPCs"),
                 numbers("thinks"),
                 numbers("each think"),
                 numbers("memory each")});
    for (const ebt_behaviour_cost& cost : costs()) {
        table.add({cost.name, kind_of(cost), grouped(cost.npc_count), grouped(cost.thinks),
                   decimal(think_nanoseconds(cost), 1, " ns"), decimal(bytes_per_npc(cost), 0, " B")});
    }
    table.print();
    const auto at = [&](double share) { return decimal(percentile(tick_milliseconds_, share), 3); };
    fmt::print("\n  A whole tick takes {} ms (median {}, 99th percentile {}, longest {}).\n",
               decimal(mean_tick_milliseconds(), 3), at(0.5), at(0.99), at(1));
}

} // namespace ebertan::cli
