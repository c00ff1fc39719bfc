#include "bench/bench.hpp"
#include "bench/chart.hpp"
#include "bench/computer.hpp"
#include "bench/samples.hpp"
#include "output/csv.hpp"
#include "output/progress.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ebertan::cli {
namespace {

constexpr double usual_budget_ms = 2;

struct StateRow {
    // `reading` is the state's cost since the load, after another repeat.
    void add(const ebt_state_cost& reading) {
        if (reading.thinks != cost.thinks) {
            samples.push_back(static_cast<double>(reading.nanoseconds - cost.nanoseconds) /
                              static_cast<double>(reading.thinks - cost.thinks));
        }
        cost = reading;
    }

    [[nodiscard]] std::optional<double> think_ns() const { return percentile(samples, 0.5); }
    [[nodiscard]] double total_ns() const { return think_ns().value_or(0) * static_cast<double>(cost.thinks); }

    ebt_state_cost cost{};
    std::vector<double> samples;
};

struct BehaviourRow {
    // By proportion: each NPC costs its own thinks, and the mean of what the host spends on one of this world.
    [[nodiscard]] std::optional<uint64_t> npcs_within(double budget_ms) const {
        const std::optional<double> think_ns = samples.think_ns();
        if (!think_ns) {
            return std::nullopt;
        }
        const double each_ns = *think_ns * samples.thinks_per_tick() + samples.host_ns().value_or(0);
        return static_cast<uint64_t>(budget_ms * 1e6 / std::max(each_ns, 1.0));
    }

    [[nodiscard]] std::optional<double> share_of_time(const StateRow& state) const {
        double total = 0;
        for (const StateRow& each : states) {
            total += each.total_ns();
        }
        return ratio(state.total_ns(), total);
    }

    void add_states(const std::vector<ebt_state_cost>& readings) {
        states.resize(readings.size());
        for (size_t index = 0; index < states.size(); ++index) {
            states[index].add(readings[index]);
        }
    }

    Samples samples;
    std::vector<StateRow> states;
};

using BehaviourRows = std::vector<BehaviourRow>;

// Timing states makes batches smaller and dearer, so a twin world does that. There is no warm-up, in which a
// short fight could end unmeasured; the median sheds the cold repeat.
BehaviourRows measure_behaviours(World& world, World& twin, std::optional<uint64_t> asked_ticks) {
    uint32_t ticks = ticks_per_repeat(world, asked_ticks);
    if (!asked_ticks) {
        ticks = std::clamp(world.info().tick_limit / repeat_count, 1U, ticks);
    }
    BehaviourRows rows(world.info().behaviour_count);
    twin.time_states(true);
    Progress progress(repeat_count);
    for (uint32_t round = 0; round < repeat_count; ++round) {
        const Repeat repeat(world, ticks);
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            twin.tick();
        }
        for (uint32_t index = 0; index < rows.size(); ++index) {
            rows[index].samples.add(repeat, repeat.costs[index]);
            rows[index].add_states(twin.state_costs(index));
        }
        progress.step();
    }
    return rows;
}

std::string scenario_method(const World& world) {
    const ebt_world_info info = world.info();
    return fmt::format("{}: {}, the median of {} repeats over the first {}", printable(info.title),
                       counted(info.npc_count, "NPC"), repeat_count, counted(info.tick, "tick"));
}

std::string fitting(const BehaviourRow& row, double budget_ms) {
    const std::optional<uint64_t> npcs = row.npcs_within(budget_ms);
    return npcs ? grouped(*npcs) : "-";
}

Json scenario_json(const World& world, const BehaviourRows& rows, double budget_ms) {
    Json::Array array;
    for (const BehaviourRow& row : rows) {
        Json::Array states;
        for (const StateRow& state : row.states) {
            states.emplace_back(Json::Object{
                {"name", state.cost.name}, {"thinks", state.cost.thinks}, {"think_ns", state.think_ns()}});
        }
        const ebt_behaviour_cost& cost = row.samples.cost();
        Json::Object object = row.samples.json(kind_of(cost), cost.name, world.hash());
        object.push_back({"npcs_in_budget", row.npcs_within(budget_ms)});
        object.push_back({"states", states});
        array.emplace_back(object);
    }
    Json::Object document = Computer(world).json();
    document.push_back({"budget_ms", budget_ms});
    document.push_back({"rows", array});
    return document;
}

void print_states(const BehaviourRows& rows) {
    Table table(
        {{"behaviour"}, {"state"}, numbers("thinks"), numbers("each think"), numbers("of its time"), {""}});
    for (const BehaviourRow& row : rows) {
        const char* name = row.samples.cost().name;
        for (const StateRow& state : row.states) {
            if (state.cost.thinks != 0) {
                const double share = row.share_of_time(state).value_or(0);
                table.add({std::exchange(name, ""), state.cost.name, grouped(state.cost.thinks),
                           decimal(state.think_ns(), 1, " ns"), decimal(100 * share, 0, "%"), bar(share, 20)});
            }
        }
    }
    fmt::print("\nBy the state that a think began in, from a second run with a batch for each state\n\n");
    table.print();
}

void print_behaviours(const World& world, const BehaviourRows& rows, double budget_ms) {
    fmt::print("{}\n\n", scenario_method(world));
    if (rows.empty()) {
        fmt::print("  No NPC has a behaviour.\n");
        return;
    }
    const auto think_ns = [](const BehaviourRow& row) { return row.samples.think_ns(); };
    const std::optional<double> dearest = think_ns(*std::ranges::max_element(rows, {}, think_ns));
    Table table({{"behaviour"},
                 {"kind"},
                 numbers("NPCs"),
                 numbers("each think"),
                 {""},
                 numbers("middle half"),
                 numbers("memory each"),
                 numbers(fmt::format("fit in {} ms", budget_ms))});
    for (const BehaviourRow& row : rows) {
        const ebt_behaviour_cost& cost = row.samples.cost();
        table.add({cost.name, kind_of(cost), grouped(cost.npc_count), decimal(think_ns(row), 1, " ns"),
                   bar(ratio(think_ns(row), dearest).value_or(0), 20), row.samples.spread(),
                   decimal(bytes_per_npc(cost), 0, " B"), fitting(row, budget_ms)});
    }
    table.print();
    const Samples& samples = rows.front().samples;
    fmt::print("\n  A whole tick takes {} ms (99th percentile {}, longest {}), on one thread.\n"
               "  How many fit is an estimate: their own thinks, and {} each for senses, paths and combat.\n",
               decimal(samples.tick_ms(0.5), 3), decimal(samples.tick_ms(0.99), 3),
               decimal(samples.tick_ms(1), 3), decimal(samples.host_ns(), 0, " ns"));
    print_states(rows);
    fmt::print("\n");
    Computer(world).print();
}

std::string scenario_csv(const BehaviourRows& rows, double budget_ms) {
    std::string text = "name,kind,npcs,think_ns,tick_ns,bytes_per_npc,npcs_in_budget\n";
    for (const BehaviourRow& row : rows) {
        const ebt_behaviour_cost& cost = row.samples.cost();
        const std::optional<uint64_t> fit = row.npcs_within(budget_ms);
        text += csv_line({csv_text(cost.name), csv_text(kind_of(cost)), std::to_string(cost.npc_count),
                          csv_number(row.samples.think_ns()), csv_number(row.samples.tick_ns()),
                          csv_number(bytes_per_npc(cost)), fit ? std::to_string(*fit) : ""});
    }
    return text;
}

std::string scenario_svg(const World& world, const BehaviourRows& rows, double budget_ms) {
    Chart::Bars bars{"By behaviour"};
    for (const BehaviourRow& row : rows) {
        const ebt_behaviour_cost& cost = row.samples.cost();
        bars.bars.push_back({cost.name, kind_of(cost), &row.samples, {kind_of(cost), fitting(row, budget_ms)}});
    }
    return Chart{.title = "What one NPC's think costs",
                 .subtitle = scenario_method(world),
                 .footer = Computer(world).line(),
                 .columns = {"kind", fmt::format("fit in {} ms", budget_ms)},
                 .bars = {bars}}
        .svg();
}

} // namespace

Exit bench_scenario(const BenchRequest& request) {
    Host host(request.host);
    World world = host.make_world();
    World twin = host.make_world();
    for (World* each : {&world, &twin}) {
        each->load(request.scenario.value_or(""), sized_for(request.npcs));
    }
    request.outputs.spare(world.files_read());
    BenchFiles files(request);
    const ShareOfCore share;
    const BehaviourRows rows = measure_behaviours(world, twin, request.ticks);
    share.warn_if_low();

    const double budget_ms = request.budget_ms.value_or(usual_budget_ms);
    if (request.json) {
        scenario_json(world, rows, budget_ms).print();
    } else {
        print_behaviours(world, rows, budget_ms);
    }
    if (files.csv) {
        files.csv->finish(scenario_csv(rows, budget_ms));
    }
    if (files.svg) {
        files.svg->finish(scenario_svg(world, rows, budget_ms));
    }
    complain_of_fault(world, "the figures are too low");
    return host.status();
}

} // namespace ebertan::cli
