#include "bench/bench.hpp"
#include "bench/computer.hpp"
#include "bench/samples.hpp"
#include "output/progress.hpp"
#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

// There is no warm-up, in which a short fight could end unmeasured; the median sheds the cold repeat.
std::vector<Samples> measure(World& world) {
    std::vector<Samples> rows;
    rows.reserve(world.info().behaviour_count);
    for (uint32_t behaviour = 0; behaviour < world.info().behaviour_count; ++behaviour) {
        rows.emplace_back(world, behaviour);
    }
    const uint32_t ticks =
        std::min(ticks_per_repeat(world), std::max(world.info().tick_limit / repeat_count, 1U));
    Progress progress(repeat_count);
    for (uint32_t repeat = 0; repeat < repeat_count; ++repeat) {
        Timing timing(world);
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            timing.tick();
        }
        for (Samples& row : rows) {
            row.add(timing);
        }
        progress.step();
    }
    return rows;
}

void print_json(const World& world, const std::vector<Samples>& rows) {
    Json::Array array;
    for (const Samples& row : rows) {
        array.emplace_back(row.json(kind_of(row.cost())));
    }
    Json::Object document = Computer(world).json();
    document.push_back({"rows", array});
    Json(document).print();
}

void print_table(const World& world, const std::vector<Samples>& rows) {
    const ebt_world_info info = world.info();
    fmt::print("{}: {}, the median of {} repeats over the first {}\n\n", printable(info.title),
               counted(info.npc_count, "NPC"), repeat_count, counted(info.tick, "tick"));
    if (rows.empty()) {
        fmt::print("  No NPC has a behaviour.\n");
        return;
    }
    Table table({{"behaviour"},
                 {"kind"},
                 numbers("NPCs"),
                 numbers("each think"),
                 numbers("middle half"),
                 numbers("memory each")});
    for (const Samples& row : rows) {
        const ebt_behaviour_cost cost = row.cost();
        table.add({cost.name, kind_of(cost), grouped(cost.npc_count), decimal(row.think_ns(), 1, " ns"),
                   row.spread(), decimal(bytes_per_npc(cost), 0, " B")});
    }
    table.print();
    fmt::print("\n  A whole tick takes {} for each NPC.\n\n", decimal(rows.front().tick_ns(), 0, " ns"));
    Computer(world).print();
}

} // namespace

Exit bench_scenario(const BenchRequest& request) {
    Host host(request.host);
    World world = host.make_world();
    world.load(request.scenario.value_or(""), sized_for(request.npcs));
    const std::vector<Samples> rows = measure(world);
    if (request.json) {
        print_json(world, rows);
    } else {
        print_table(world, rows);
    }
    return status_of(world);
}

} // namespace ebertan::cli
