#include "sweep/tally.hpp"

#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace ebertan::cli {
namespace {

// A share of some trials, with Wilson's 95% interval, which holds up for few trials and for shares near 0 or 1.
struct Rate {
    Rate(uint64_t successes, uint64_t trials) {
        constexpr double z = 1.959963984540054;
        const auto count = static_cast<double>(trials);
        const double widened = count + z * z;
        share = static_cast<double>(successes) / count;
        const double centre = (count * share + z * z / 2) / widened;
        const double reach = z * std::sqrt(count * share * (1 - share) + z * z / 4) / widened;
        low = successes == 0 ? 0 : centre - reach;
        high = successes == trials ? 1 : centre + reach;
    }

    [[nodiscard]] std::string percentage() const { return decimal(100 * share, 1, "%"); }
    [[nodiscard]] std::string interval() const {
        return fmt::format("{:.1f} to {:.1f}", 100 * low, 100 * high);
    }

    double share;
    double low;
    double high;
};

std::string unless_zero(uint64_t count) {
    return count == 0 ? "" : grouped(count);
}

} // namespace

Tally::Tally(const World& world) : world_(world.info()) {
    for (const ebt_npc_info& npc : world.npcs()) {
        records_.push_back({npc});
    }
}

void Tally::add(const Run& run) {
    ++runs_;
    ticks_ += run.ticks;
    if (runs_ == 1 || run.ticks > longest_ticks_) {
        longest_ticks_ = run.ticks;
        longest_seed_ = run.seed;
    }
    if (std::ranges::none_of(run.fates, &Fate::won)) {
        ++undecided_;
    }
    if (run.fault && faulted_++ == 0) {
        first_fault_ = fmt::format("seed {}: {}", run.seed, *run.fault);
    }
    for (size_t index = 0; index < records_.size(); ++index) {
        const Fate& fate = run.fates.at(index);
        records_[index].wins += fate.won ? 1 : 0;
        records_[index].survived += fate.survived ? 1 : 0;
        records_[index].faults += fate.faulted ? 1 : 0;
    }
}

Json Tally::json() const {
    Json::Array npcs;
    for (const auto& [npc, wins, survived, faults] : records_) {
        const Rate winning(wins, runs_);
        const Rate surviving(survived, runs_);
        npcs.emplace_back(Json::Object{{"name", npc.name},
                                       {"wins", wins},
                                       {"survived", survived},
                                       {"faults", faults},
                                       {"win_rate", winning.share},
                                       {"win_interval", Json::Array{winning.low, winning.high}},
                                       {"survival_rate", surviving.share},
                                       {"survival_interval", Json::Array{surviving.low, surviving.high}}});
    }
    const double mean_ticks = static_cast<double>(ticks_) / static_cast<double>(runs_);
    return Json::Object{{"runs", runs_},
                        {"undecided", undecided_},
                        {"faults", faulted_},
                        {"ticks", Json::Object{{"mean", mean_ticks}, {"max", longest_ticks_}}},
                        {"npcs", npcs}};
}

void Tally::print() const {
    print_listed();
    print_the_rest();
    print_endings();
}

// In a large cast, only the story's heroes and those who win get a line of their own.
bool Tally::is_listed(const Record& record) const {
    constexpr size_t largest_cast_listed = 20;
    return records_.size() <= largest_cast_listed || record.wins != 0 || record.npc.story != nullptr;
}

void Tally::print_listed() const {
    if (std::ranges::none_of(records_, [&](const Record& record) { return is_listed(record); })) {
        return;
    }
    Table table({{"NPC"},
                 numbers("wins"),
                 numbers("rate"),
                 numbers("95% interval"),
                 {""},
                 numbers("survived"),
                 numbers("rate"),
                 numbers("95% interval"),
                 numbers("faults")});
    for (const Record& record : records_) {
        if (is_listed(record)) {
            const Rate winning(record.wins, runs_);
            const Rate surviving(record.survived, runs_);
            table.add({record.npc.name, grouped(record.wins), winning.percentage(), winning.interval(),
                       bar(winning.share, 12), grouped(record.survived), surviving.percentage(),
                       surviving.interval(), unless_zero(record.faults)});
        }
    }
    fmt::print("\n");
    table.print();
}

// These get no interval, as the fates of one run's NPCs depend on each other.
void Tally::print_the_rest() const {
    struct Group {
        uint64_t size = 0;
        uint64_t survived = 0;
        uint64_t faults = 0;
    };
    std::map<std::string, Group> groups;
    for (const Record& record : records_) {
        if (!is_listed(record)) {
            Group& group = groups[or_empty(record.npc.character)];
            ++group.size;
            group.survived += record.survived;
            group.faults += record.faults;
        }
    }
    if (groups.empty()) {
        return;
    }
    Table table({{"character"}, numbers("NPCs"), numbers("survived"), numbers("faults")});
    for (const auto& [character, group] : groups) {
        table.add({character, grouped(group.size), Rate(group.survived, group.size * runs_).percentage(),
                   unless_zero(group.faults)});
    }
    fmt::print("\n");
    table.print();
}

void Tally::print_endings() const {
    fmt::print("\n  {} {} of {} had no winner.\n",
               world_.story == nullptr ? "A sole survivor wins." : "Whoever ends the story wins.",
               grouped(undecided_), counted(runs_, "run"));
    if (ticks_ != longest_ticks_ * runs_) {
        fmt::print("  A run lasts {} on average. The longest, of seed {}, lasts {}.\n",
                   game_time(ticks_ / runs_, world_.tick_rate), longest_seed_,
                   game_time(longest_ticks_, world_.tick_rate));
    }
    if (faulted_ != 0) {
        fmt::print("  A behaviour faulted in {}.\n", counted(faulted_, "run"));
    }
}

} // namespace ebertan::cli
