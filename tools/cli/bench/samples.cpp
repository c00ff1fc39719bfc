#include "bench/samples.hpp"

#include "output/csv.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/format.h>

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
        costs[index].whole_nanoseconds -= costs_at_start[index].whole_nanoseconds;
    }
}

ebt_behaviour_cost Repeat::total() const {
    ebt_behaviour_cost sum{.name = costs.empty() ? "" : costs.front().name};
    for (const ebt_behaviour_cost& cost : costs) {
        sum.npc_count += cost.npc_count;
        sum.thinks += cost.thinks;
        sum.nanoseconds += cost.nanoseconds;
        sum.whole_nanoseconds += cost.whole_nanoseconds;
        sum.bytes += cost.bytes;
    }
    return sum;
}

void Samples::add(const Repeat& repeat, const ebt_behaviour_cost& cost) {
    cost_ = cost;
    thinks_ += cost.thinks;
    const auto ticks = static_cast<double>(repeat.tick_ms.size());
    think.add(think_nanoseconds(cost));
    whole_think.add(whole_think_nanoseconds(cost));
    if (cost.thinks != 0) {
        thinks_per_tick_ =
            std::max(thinks_per_tick_, static_cast<double>(cost.thinks) / ticks / cost.npc_count);
    }
    const double nanoseconds = 1e6 * std::accumulate(repeat.tick_ms.begin(), repeat.tick_ms.end(), 0.0);
    const auto thinking = static_cast<double>(repeat.total().nanoseconds);
    tick.add(nanoseconds / ticks / repeat.npc_count);
    host_.add((nanoseconds - thinking) / ticks / repeat.npc_count);
    tick_ms_.insert(tick_ms_.end(), repeat.tick_ms.begin(), repeat.tick_ms.end());
}

std::optional<double> Samples::tick_ms(double share) const {
    return percentile(tick_ms_, share);
}

std::optional<double> Samples::host_ns() const {
    return host_.median();
}

Json::Object Samples::json(const char* kind, const char* name, uint64_t hash) const {
    Json::Object spread;
    for (const FigureKind& each : figure_kinds) {
        spread.push_back({each.key, middle_half(this->*each.figure)});
    }
    const std::vector<double> samples = think.samples();
    return {{"kind", kind},
            {"name", name},
            {"npcs", cost_.npc_count},
            {"think_ns", think.median()},
            {"whole_think_ns", whole_think.median()},
            {"tick_ns", tick.median()},
            {"spread", spread},
            {"tick_ms", Json::Object{{"p50", tick_ms(0.5)}, {"p99", tick_ms(0.99)}, {"max", tick_ms(1)}}},
            {"bytes_per_npc", bytes_per_npc(cost_)},
            {"hash", hash_text(hash)},
            {"samples", Json::Array(samples.begin(), samples.end())}};
}

std::string Samples::csv_headings() {
    std::string headings = "whole_think_ns";
    for (const FigureKind& kind : figure_kinds) {
        headings += fmt::format(",{0}_p25,{0}_p75", kind.key);
    }
    return headings;
}

std::string Samples::csv_cells() const {
    std::string cells = csv_number(whole_think.median());
    for (const FigureKind& kind : figure_kinds) {
        const Figure& figure = this->*kind.figure;
        cells += fmt::format(",{},{}", csv_number(figure.at(0.25)), csv_number(figure.at(0.75)));
    }
    return cells;
}

Json middle_half(const Figure& figure) {
    return figure.median() ? Json(Json::Array{figure.at(0.25), figure.at(0.75)}) : Json();
}

} // namespace ebertan::cli
