#include "bench/samples.hpp"

#include "output/text.hpp"
#include "run/timing.hpp"

#include <algorithm>
#include <numeric>

namespace ebertan::cli {

uint32_t ticks_per_repeat(const World& world, std::optional<uint64_t> total) {
    if (total) {
        return static_cast<uint32_t>((*total + repeat_count - 1) / repeat_count);
    }
    constexpr uint32_t npc_ticks_per_repeat = 30'000;
    return std::clamp(npc_ticks_per_repeat / std::max(world.info().npc_count, 1U), 1U, 100U);
}

Repeat::Repeat(World& world, uint32_t ticks, const std::function<void()>& watch)
    : npc_count(world.info().npc_count) {
    const std::vector<ebt_behaviour_cost> costs_at_start = world.costs();
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        tick_ms.push_back(milliseconds_for([&] { world.tick(); }));
        if (watch) {
            watch();
        }
    }
    costs = world.costs();
    for (size_t index = 0; index < costs_at_start.size(); ++index) {
        costs[index].thinks -= costs_at_start[index].thinks;
        costs[index].nanoseconds -= costs_at_start[index].nanoseconds;
    }
}

ebt_behaviour_cost Repeat::total() const {
    ebt_behaviour_cost sum{.name = costs.empty() ? "" : costs.front().name};
    for (const ebt_behaviour_cost& cost : costs) {
        sum.npc_count += cost.npc_count;
        sum.thinks += cost.thinks;
        sum.nanoseconds += cost.nanoseconds;
        sum.bytes += cost.bytes;
    }
    return sum;
}

void Samples::add(const Repeat& repeat, const ebt_behaviour_cost& cost) {
    cost_ = cost;
    const auto ticks = static_cast<double>(repeat.tick_ms.size());
    if (const auto think = think_nanoseconds(cost)) {
        think_ns_.push_back(*think);
        thinks_per_tick_ =
            std::max(thinks_per_tick_, static_cast<double>(cost.thinks) / ticks / cost.npc_count);
    }
    const double nanoseconds = 1e6 * std::accumulate(repeat.tick_ms.begin(), repeat.tick_ms.end(), 0.0);
    const auto thinking = static_cast<double>(repeat.total().nanoseconds);
    tick_ns_.push_back(nanoseconds / ticks / repeat.npc_count);
    host_ns_.push_back((nanoseconds - thinking) / ticks / repeat.npc_count);
    tick_ms_.insert(tick_ms_.end(), repeat.tick_ms.begin(), repeat.tick_ms.end());
}

std::optional<double> Samples::think_ns(double share) const {
    return percentile(think_ns_, share);
}

std::optional<double> Samples::tick_ms(double share) const {
    return percentile(tick_ms_, share);
}

std::optional<double> Samples::tick_ns() const {
    return percentile(tick_ns_, 0.5);
}

std::optional<double> Samples::host_ns() const {
    return percentile(host_ns_, 0.5);
}

std::string Samples::spread() const {
    return think_ns_.empty() ? "-" : decimal(think_ns(0.25), 1) + " to " + decimal(think_ns(0.75), 1);
}

Json::Object Samples::json(const char* kind, const char* name, uint64_t hash) const {
    return {{"kind", kind},
            {"name", name},
            {"npcs", cost_.npc_count},
            {"think_ns", think_ns()},
            {"tick_ns", tick_ns()},
            {"tick_ms", Json::Object{{"p50", tick_ms(0.5)}, {"p99", tick_ms(0.99)}, {"max", tick_ms(1)}}},
            {"bytes_per_npc", bytes_per_npc(cost_)},
            {"hash", hash_text(hash)},
            {"samples", Json::Array(think_ns_.begin(), think_ns_.end())}};
}

} // namespace ebertan::cli
