#include "bench/baselines.hpp"
#include "bench/bench.hpp"
#include "bench/computer.hpp"
#include "bench/samples.hpp"
#include "bench/transitions.hpp"
#include "output/progress.hpp"
#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/core.h>

#include <deque>

namespace ebertan::cli {
namespace {

struct Kind {
    const char* name; // a script's is its engine's
    const char* behaviour;
    const char* style = nullptr; // of a script
};

// The first is the yardstick.
constexpr std::array kinds{Kind{"inline", "InlinePatrol"}, Kind{"virtual", "VirtualPatrol"},
                           Kind{"plugin", "patrol:PatrolFSM"}, Kind{"lua", "lua:patrol.lua", "direct"},
                           Kind{"luajit", "luajit:patrol.lua", "direct"}};

constexpr uint32_t warm_up_ticks = 60;

// With fewer, it is no fault of the scenario that a transition never fires.
constexpr uint32_t least_npcs_for_every_transition = 100;

// One kind, in a world of its own.
struct Row {
    Row(const Kind& row_kind, Host& host, std::optional<uint64_t> npcs)
        : kind(row_kind), world(host.make_world()), samples(world, 0) {
        world.register_library(inline_patrol_library());
        world.register_library(virtual_patrol_library());
        const ebt_swap swap{sizeof(ebt_swap), "PatrolFSM", kind.behaviour};
        ebt_load_options options = sized_for(npcs);
        options.swaps = &swap;
        options.swap_count = 1;
        options.swap_stride = sizeof(swap);
        world.load("patrol", options);
    }

    void repeat() {
        Timing timing(world);
        for (uint32_t left = ticks_per_repeat(world); left != 0; --left) {
            timing.tick();
            transitions.count(world);
        }
        samples.add(timing);
    }

    Kind kind;
    World world;
    Samples samples;
    Transitions transitions;
};

using Rows = std::deque<Row>; // which never moves them

void measure(Rows& rows) {
    const uint32_t ticks = ticks_per_repeat(rows.front().world);
    Progress progress(rows.size() * (warm_up_ticks / ticks + repeat_count));
    for (Row& row : rows) {
        for (uint32_t tick = 1; tick <= warm_up_ticks; ++tick) {
            row.world.tick();
            if (tick % ticks == 0) {
                progress.step();
            }
        }
    }
    // The rows take turns, each round from a different one, so that a busy spell falls on all alike.
    for (uint32_t round = 0; round < repeat_count; ++round) {
        for (size_t turn = 0; turn < rows.size(); ++turn) {
            rows[(round + turn) % rows.size()].repeat();
            progress.step();
        }
    }
}

void print_json(const Rows& rows, const Computer& computer) {
    Json::Array array;
    for (const Row& row : rows) {
        Json::Object object = row.samples.json(row.kind.name);
        object.push_back({"form", "direct"});
        object.push_back({"style", row.kind.style});
        array.emplace_back(object);
    }
    Json::Object document = computer.json();
    document.push_back({"rows", array});
    document.push_back({"transitions", rows.front().transitions.json()});
    Json(document).print();
}

void print_tables(const Rows& rows, const Computer& computer) {
    const Row& first = rows.front();
    fmt::print("The patrol machine: {}, the median of {} interleaved repeats of {}\n\n",
               counted(first.world.info().npc_count, "NPC"), repeat_count,
               counted(ticks_per_repeat(first.world), "tick"));
    Table table({{"kind"},
                 numbers("each think"),
                 numbers("middle half"),
                 numbers("× inline"),
                 numbers("tick per NPC"),
                 numbers("memory each"),
                 {"hash"}});
    for (const auto& [kind, world, samples, transitions] : rows) {
        table.add({kind.name, decimal(samples.think_ns(), 1, " ns"), samples.spread(),
                   decimal(ratio(samples.think_ns(), first.samples.think_ns()), 2),
                   decimal(samples.tick_ns(), 0, " ns"), decimal(bytes_per_npc(samples.cost()), 0, " B"),
                   hash_text(world.hash())});
    }
    table.print();
    fmt::print("\n");
    first.transitions.print();
    fmt::print("\n");
    computer.print();
}

// The figures mean nothing unless every row did the same work, and all of it.
Exit verify(const Rows& rows) {
    const Row& first = rows.front();
    for (const Row& row : rows) {
        if (status_of(row.world) == Exit::Faulted) {
            complain(fmt::format("the figures are void: the {} row faulted", row.kind.name));
            return Exit::Faulted;
        }
        if (row.world.hash() != first.world.hash()) {
            throw std::runtime_error(
                fmt::format("the figures are void: the {} row did not act as the {} row did", row.kind.name,
                            first.kind.name));
        }
    }
    if (const std::string idle = first.transitions.idle(); !idle.empty()) {
        if (first.world.info().npc_count >= least_npcs_for_every_transition) {
            throw std::runtime_error("the figures are void: these transitions never fired: " + idle);
        }
        complain("note: with so few NPCs, these transitions never fired: " + idle);
    }
    return Exit::Done;
}

} // namespace

Exit bench_patrol(const BenchRequest& request) {
    Host host(request.host);
    const Computer computer(host.make_world());
    Rows rows;
    for (const Kind& kind : kinds) {
        if (kind.style == nullptr || computer.engines.contains(kind.name)) {
            rows.emplace_back(kind, host, request.npcs);
        } else {
            complain(
                fmt::format("note: there is no {} row, as that engine's plugin is not installed", kind.name));
        }
    }
    measure(rows);
    if (request.json) {
        print_json(rows, computer);
    } else {
        print_tables(rows, computer);
    }
    return verify(rows);
}

} // namespace ebertan::cli
