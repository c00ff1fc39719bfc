// What a tick costs, in time and in memory.
#include "heap.hpp"
#include "scenes.hpp"
#include "turns.hpp"

#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::crowd {
namespace {

using cli::decimal;
using cli::grouped;
using cli::numbers;
using cli::Table;

// A time for each NPC: over the whole run, and in each round.
struct Pace {
    std::optional<double> overall;
    std::vector<double> rounds;
};

Pace pace_of(const Entrant& entrant) {
    return {entrant.timing.whole().npc_ns, entrant.turn_ns};
}

class Ratios {
public:
    void add(std::string what, const Pace& pace, const Pace& yardstick) {
        std::vector<double> rounds(pace.rounds.size());
        std::ranges::transform(pace.rounds, yardstick.rounds, rounds.begin(), std::divides());
        table_.add(
            {std::move(what), decimal(cli::ratio(pace.overall, yardstick.overall), 2, "×"),
             decimal(cli::percentile(rounds, 0.25), 2) + " to " + decimal(cli::percentile(rounds, 0.75), 2)});
    }

    void print() const {
        table_.print();
        fmt::print("\n");
    }

private:
    Table table_{{{"tick per NPC"}, numbers("ratio"), numbers("middle half of the rounds")}};
};

void print_times(const std::list<Entrant>& entrants) {
    Table table({{"world"},
                 numbers("NPCs"),
                 numbers("ms a tick"),
                 numbers("ns per NPC"),
                 numbers("p99 / median"),
                 numbers("allocations"),
                 numbers("ticks with any")});
    for (const Entrant& entrant : entrants) {
        const cli::Timing& timing = entrant.timing;
        table.add({entrant.label, grouped(entrant.world.info().npc_count), decimal(timing.whole().tick_ms, 3),
                   decimal(timing.whole().npc_ns, 1),
                   decimal(cli::ratio(timing.tick_milliseconds(0.99), timing.tick_milliseconds(0.5)), 2, "×"),
                   grouped(entrant.allocations), grouped(entrant.allocating_ticks)});
    }
    table.print();
}

void print_phases(const std::list<Entrant>& entrants) {
    std::vector<Table::Column> columns{{"ns per NPC"}};
    for (const cli::Profile::Phase& phase : entrants.front().timing.profile().phases) {
        columns.push_back(numbers(phase.name));
    }
    Table table(columns);
    for (const Entrant& entrant : entrants) {
        std::vector cells{entrant.label};
        for (const cli::Profile::Phase& phase : entrant.timing.profile().phases) {
            cells.push_back(decimal(entrant.timing.part(phase.nanoseconds).npc_ns, 1));
        }
        table.add(cells);
    }
    table.print();
}

double percent_alive(const World& world) {
    double alive = 0;
    cli::for_each_npc(world, [&](const ebt_npc_info& npc) { alive += npc.alive; });
    return 100 * alive / world.info().npc_count;
}

void print_work(const std::list<Entrant>& entrants) {
    std::vector<Table::Column> columns{{"per 1,000 NPC-ticks"}};
    for (const cli::WorkKind& kind : cli::work_kinds) {
        columns.push_back(numbers(kind.words));
    }
    columns.push_back(numbers("alive at the end"));
    Table table(columns);
    for (const Entrant& entrant : entrants) {
        std::vector cells{entrant.label};
        for (size_t kind = 0; kind < cli::work_kinds.size(); ++kind) {
            cells.push_back(decimal(entrant.timing.work_rate(kind), 1));
        }
        cells.push_back(decimal(percent_alive(entrant.world), 1, "%"));
        table.add(cells);
    }
    table.print();
}

// Returns the pace of `inline`.
Pace run_and_print(std::list<Entrant>& entrants, cli::Host& host, const Plan& plan) {
    const std::vector<double> inline_ns = take_turns(entrants, host, plan);
    for (const auto print : {print_times, print_phases, print_work}) {
        print(entrants);
        fmt::print("\n");
    }
    Pace yardstick{cli::percentile(inline_ns, 0.5), inline_ns};
    fmt::print("  inline takes {}.\n\n", decimal(yardstick.overall, 2, " ns"));
    return yardstick;
}

struct Weight {
    double npcs;
    double map_bytes;
    Memory memory;
};

// What destroying its world gives back.
Weight destroy_and_weigh(std::list<Entrant>& entrants, const Entrant& entrant) {
    const auto npcs = static_cast<double>(entrant.world.info().npc_count);
    const auto map_bytes = static_cast<double>(entrant.world.profile().map_bytes);
    const Memory before = memory_in_use();
    entrants.remove_if([&](const Entrant& other) { return &other == &entrant; });
    const Memory after = memory_in_use();
    return {npcs, map_bytes, {before.heap - after.heap, before.resident - after.resident}};
}

void print_memory(const Weight& large, const Weight& sparse) {
    Table table({{"bytes per NPC, after the last tick"}, numbers("live heap"), numbers("resident")});
    const auto add_row = [&](const char* what, auto bytes) {
        table.add({what, decimal(bytes(&Memory::heap), 0), decimal(bytes(&Memory::resident), 0)});
    };
    using Measure = double Memory::*;
    add_row("large less sparse, map tables aside", [&](Measure measure) {
        const double more_bytes =
            (large.memory.*measure - large.map_bytes) - (sparse.memory.*measure - sparse.map_bytes);
        return more_bytes / (large.npcs - sparse.npcs);
    });
    add_row("large, map tables aside",
            [&](Measure measure) { return (large.memory.*measure - large.map_bytes) / large.npcs; });
    add_row("large, all of it", [&](Measure measure) { return large.memory.*measure / large.npcs; });
    table.print();
    fmt::print(
        "\n  A world's memory is what destroying it gives back. Large and sparse have the same map. Its\n"
        "  tables are ebt_profile's map_bytes: {:.1f} MB in the one, and {:.1f} MB in the other.\n\n",
        large.map_bytes / 1e6, sparse.map_bytes / 1e6);
}

} // namespace

void measure_crowds(const Plan& plan) {
    fmt::print("The crowd\n\n");
    cli::Host host({});
    cli::Host threaded_host({.threads = plan.threads});
    std::list<Entrant> entrants;
    const auto enter = [&](const char* part, std::string label, auto make) -> const Entrant* {
        return plan.has(part) ? &entrants.emplace_back(std::move(label), make()) : nullptr;
    };
    const Entrant& large = entrants.emplace_back("large", shipped_crowd(host, plan.npcs));
    const Entrant* threaded = enter("threads", fmt::format("large, {} threads", plan.threads),
                                    [&] { return shipped_crowd(threaded_host, plan.npcs); });
    const Entrant* small = enter("size", "small", [&] { return shipped_crowd(host, plan.few_npcs()); });
    const Entrant* detailed =
        enter("detail", "large, level of detail", [&] { return crowd_with_detail(host, plan.npcs); });
    const Entrant* sparse =
        enter("memory", "sparse", [&] { return crowd_on_map_of(host, plan.few_npcs(), large.world); });
    const Pace yardstick = run_and_print(entrants, host, plan);

    Ratios ratios;
    ratios.add("large against inline", pace_of(large), yardstick);
    if (small != nullptr) {
        ratios.add("large against small", pace_of(large), pace_of(*small));
    }
    if (threaded != nullptr) {
        if (threaded->world.hash() != large.world.hash()) {
            throw std::runtime_error("the figures are void: the number of threads has changed the hash");
        }
        ratios.add(fmt::format("1 thread against {}", plan.threads), pace_of(large), pace_of(*threaded));
    }
    if (detailed != nullptr) {
        ratios.add("without level of detail against with", pace_of(large), pace_of(*detailed));
    }
    ratios.print();
    if (sparse != nullptr) {
        const Weight of_sparse = destroy_and_weigh(entrants, *sparse);
        print_memory(destroy_and_weigh(entrants, large), of_sparse);
    }
}

void measure_waiting(const Plan& plan) {
    fmt::print("Waiting for something\n\n");
    cli::Host host({});
    std::list<Entrant> entrants;
    entrants.emplace_back("guards at their posts", waiting_crowd(host, plan.npcs, "<FSM>GuardFSM</FSM>"));
    entrants.emplace_back("a machine", waiting_crowd(host, plan.npcs, "<FSM>Lurker</FSM>"));
    const auto is_lua = [](const ebt_library_info& library) {
        return library.id != nullptr && std::string_view(library.id) == "lua";
    };
    if (std::ranges::any_of(host.make_world().libraries(), is_lua)) {
        entrants.emplace_back("a Lua routine", waiting_crowd(host, plan.npcs, "<Script>Lurker.lua</Script>"));
    }
    const Pace yardstick = run_and_print(entrants, host, plan);
    Ratios ratios;
    for (const Entrant& entrant : entrants) {
        ratios.add(entrant.label + " against inline", pace_of(entrant), yardstick);
    }
    ratios.print();
}

void measure_packed(const Plan& plan) {
    fmt::print("Packed shoulder to shoulder, and hostile\n\n");
    cli::Host host({});
    std::list<Entrant> entrants;
    for (const uint32_t npcs : {plan.few_npcs() / 4, plan.few_npcs(), plan.few_npcs() * 4}) {
        entrants.emplace_back(grouped(npcs) + " packed", packed_crowd(host, npcs));
    }
    const Pace yardstick = run_and_print(entrants, host, plan);
    Ratios ratios;
    for (const Entrant& entrant : entrants) {
        ratios.add(entrant.label + " against inline", pace_of(entrant), yardstick);
    }
    ratios.add("the most against the fewest", pace_of(entrants.back()), pace_of(entrants.front()));
    ratios.print();
}

} // namespace ebertan::crowd
