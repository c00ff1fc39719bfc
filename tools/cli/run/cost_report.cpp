#include "run/cost_report.hpp"

#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace ebertan::cli {
namespace {

std::string percentage(std::optional<double> share, int places) {
    return decimal(ratio(share, 0.01), places, "%");
}

void print_behaviours(const Timing& timing, bool with_shares) {
    Table table({{"behaviour"},
                 {"kind"},
                 numbers("NPCs"),
                 numbers("thinks"),
                 numbers("decision"),
                 numbers("whole think"),
                 numbers("memory each"),
                 numbers("ms a tick"),
                 numbers("share")});
    for (const ebt_behaviour_cost& cost : timing.costs()) {
        const Timing::Part part = timing.part(cost.nanoseconds);
        table.add({cost.name, kind_of(cost), grouped(cost.npc_count), grouped(cost.thinks),
                   decimal(think_nanoseconds(cost), 1, " ns"), decimal(whole_think_nanoseconds(cost), 1, " ns"),
                   decimal(bytes_per_npc(cost), 0, " B"), with_shares ? decimal(part.tick_ms, 3) : "",
                   with_shares ? percentage(part.share, 1) : ""});
    }
    table.print();
}

void print_phases(const Timing& timing) {
    Table table({{"phase"}, numbers("ms a tick"), numbers("ns per NPC"), numbers("share"), {""}});
    for (const Profile::Phase& phase : timing.profile().phases) {
        const Timing::Part part = timing.part(phase.nanoseconds);
        table.add({phase.name, decimal(part.tick_ms, 3), decimal(part.npc_ns, 1), percentage(part.share, 1),
                   bar(part.share.value_or(0), 40)});
    }
    table.add({"whole tick", decimal(timing.whole().tick_ms, 3), decimal(timing.whole().npc_ns, 1), "", ""});
    table.print();
}

void print_ticks(const Timing& timing) {
    const auto at = [&](double share) { return decimal(timing.tick_milliseconds(share), 3); };
    fmt::print("\n  A whole tick takes {} ms (median {}, 99th percentile {}, longest {}).\n",
               decimal(timing.whole().tick_ms, 3), at(0.5), at(0.99), at(1));
}

void print_costliest_phases(const Timing& timing) {
    constexpr size_t most_phases = 4;
    std::vector<Profile::Phase> phases = timing.profile().phases;
    std::ranges::stable_sort(phases, std::greater(), &Profile::Phase::nanoseconds);
    phases.resize(std::min(phases.size(), most_phases));
    std::string list;
    for (const Profile::Phase& phase : phases) {
        append_item(list,
                    fmt::format("{} {}", phase.name, percentage(timing.part(phase.nanoseconds).share, 0)));
    }
    fmt::print("  Its most expensive phases: {}.\n", list);
}

void print_work(const Timing& timing) {
    std::string list;
    for (size_t kind = 0; kind < work_kinds.size(); ++kind) {
        append_item(list, fmt::format("{} {}", decimal(timing.work_rate(kind), 1), work_kinds[kind].words));
    }
    fmt::print("  Per 1,000 NPC-ticks: {}.\n", list);
}

bool excuse_lack_of_ticks(const Timing& timing) {
    if (!timing.whole().tick_ms) {
        fmt::print("  No tick was timed.\n");
    }
    return !timing.whole().tick_ms;
}

} // namespace

void print_cost_briefly(const Timing& timing) {
    if (!excuse_lack_of_ticks(timing)) {
        print_behaviours(timing, false);
        print_ticks(timing);
        print_costliest_phases(timing);
    }
}

void print_cost_fully(const Timing& timing, const LoadTime& load) {
    if (!excuse_lack_of_ticks(timing)) {
        print_phases(timing);
        fmt::print("\n");
        print_behaviours(timing, true);
        print_ticks(timing);
        print_work(timing);
    }
    fmt::print("  Loading took {:.1f} ms, and path tables {:.1f} ms more.\n", load.world_ms,
               load.path_tables_ms);
}

} // namespace ebertan::cli
