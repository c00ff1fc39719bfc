#include "run/timing.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::cli {
namespace {

template <class Total>
std::optional<double> mean(Total total, uint64_t count) {
    return count == 0 ? std::nullopt : std::optional(static_cast<double>(total) / static_cast<double>(count));
}

} // namespace

LoadTime time_load(const World& world, const std::function<void()>& load) {
    const double total_ms = milliseconds_for(load);
    const double path_tables_ms = static_cast<double>(world.profile().map_nanoseconds) / 1e6;
    return {total_ms - path_tables_ms, path_tables_ms};
}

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

std::optional<double> whole_think_nanoseconds(const ebt_behaviour_cost& cost) {
    return mean(cost.whole_nanoseconds, cost.thinks);
}

std::optional<double> bytes_per_npc(const ebt_behaviour_cost& cost) {
    return mean(cost.bytes, cost.npc_count);
}

Timing::Timing(World& world)
    : world_(&world), last_read_(ledger_of(world.costs())), profile_last_read_(world), profile_booked_(world) {
    profile_booked_.clear();
}

Timing::Ledger Timing::ledger_of(const std::vector<ebt_behaviour_cost>& costs) {
    Ledger ledger;
    for (const ebt_behaviour_cost& cost : costs) {
        ledger[cost.name] = {cost.thinks, cost.nanoseconds, cost.whole_nanoseconds};
    }
    return ledger;
}

// A behaviour that has gone stays in the books, as it may come back.
void Timing::book() {
    for (const ebt_behaviour_cost& cost : costs()) {
        booked_[cost.name] = {cost.thinks, cost.nanoseconds, cost.whole_nanoseconds};
    }
    profile_booked_ = profile();
    read_totals();
}

void Timing::read_totals() {
    last_read_ = ledger_of(world_->costs());
    profile_last_read_ = Profile(*world_);
}

void Timing::reload(float settle_seconds) {
    book();
    if (world_->reload(settle_seconds)) {
        read_totals();
    }
}

void Timing::tick() {
    const double taken = milliseconds_for([&] { world_->tick(); });
    tick_milliseconds_.push_back(taken);
    nanoseconds_ += static_cast<uint64_t>(std::llround(taken * 1e6));
    npc_ticks_ += world_->info().npc_count;
}

Timing::Part Timing::part(uint64_t nanoseconds) const {
    return {mean(static_cast<double>(nanoseconds) / 1e6, tick_milliseconds_.size()),
            mean(nanoseconds, npc_ticks_), mean(nanoseconds, nanoseconds_)};
}

std::optional<double> Timing::tick_milliseconds(double share) const {
    return percentile(tick_milliseconds_, share);
}

Profile Timing::profile() const {
    Profile profile = profile_booked_;
    profile.add(profile_last_read_, Profile(*world_));
    return profile;
}

std::optional<double> Timing::work_rate(size_t kind) const {
    return mean(1000 * profile().work.at(kind), npc_ticks_);
}

std::vector<ebt_behaviour_cost> Timing::costs() const {
    std::vector<ebt_behaviour_cost> costs = world_->costs();
    for (ebt_behaviour_cost& cost : costs) {
        const auto entry_in = [&](const Ledger& ledger) {
            const auto found = ledger.find(cost.name);
            return found == ledger.end() ? Spent{} : found->second;
        };
        const Spent booked = entry_in(booked_);
        const Spent read = entry_in(last_read_);
        cost.thinks = booked.thinks + growth(read.thinks, cost.thinks);
        cost.nanoseconds = booked.nanoseconds + growth(read.nanoseconds, cost.nanoseconds);
        cost.whole_nanoseconds =
            booked.whole_nanoseconds + growth(read.whole_nanoseconds, cost.whole_nanoseconds);
    }
    return costs;
}

Json::Object Timing::json() const {
    Json::Array behaviours;
    for (const ebt_behaviour_cost& cost : costs()) {
        const Part thinking = part(cost.nanoseconds);
        behaviours.emplace_back(Json::Object{{"name", cost.name},
                                             {"npcs", cost.npc_count},
                                             {"think_ns", think_nanoseconds(cost)},
                                             {"whole_think_ns", whole_think_nanoseconds(cost)},
                                             {"tick_ms", thinking.tick_ms},
                                             {"share", thinking.share}});
    }
    Json::Array phases;
    for (const Profile::Phase& phase : profile().phases) {
        const Part spent = part(phase.nanoseconds);
        phases.emplace_back(Json::Object{{"name", phase.name},
                                         {"tick_ms", spent.tick_ms},
                                         {"tick_ns", spent.npc_ns},
                                         {"share", spent.share}});
    }
    Json::Object work;
    for (size_t kind = 0; kind < work_kinds.size(); ++kind) {
        work.push_back({work_kinds[kind].key, work_rate(kind)});
    }
    return {{"tick_ms", Json::Object{{"mean", whole().tick_ms},
                                     {"p50", tick_milliseconds(0.5)},
                                     {"p99", tick_milliseconds(0.99)},
                                     {"max", tick_milliseconds(1)}}},
            {"tick_ns", whole().npc_ns},
            {"behaviours", behaviours},
            {"phases", phases},
            {"per_1000_npc_ticks", work}};
}

} // namespace ebertan::cli
