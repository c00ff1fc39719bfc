#include "bench/scenario_report.hpp"

#include "bench/chart.hpp"
#include "bench/computer.hpp"
#include "bench/likeness.hpp"
#include "bench/line_report.hpp"
#include "output/csv.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ebertan::cli {
namespace {

using Row = ScenarioReport::Row;

const Samples& samples_of(const Row& row) {
    return row.figures->samples;
}

const char* name_of(const Row& row) {
    return samples_of(row).cost().name;
}

std::string label_of(const Row& row) {
    return fmt::format("{}{}", row.replaces ? "→ " : "", name_of(row));
}

// One script may run on two engines.
std::string name_and_kind(const Row& row) {
    return fmt::format("{} ({})", name_of(row), kind_of(samples_of(row).cost()));
}

std::vector<Rival> rivals_in(const ScenarioReport& report) {
    std::vector<Rival> rivals;
    rivals.reserve(report.rows.size());
    for (const Row& row : report.rows) {
        rivals.push_back({rivals.size(), name_and_kind(row), &samples_of(row)});
    }
    return rivals;
}

std::string scenario_method(const ScenarioReport& report) {
    const ebt_world_info info = report.world->info();
    return fmt::format("{}: {} on {} × {} cells, the median of {} repeats over the first {}",
                       printable(info.title), counted(info.npc_count, "NPC"), info.width, info.depth,
                       repeat_count, counted(info.tick, "tick"));
}

std::string fitting(const Row& row, double budget_ms) {
    const std::optional<uint64_t> npcs = row.figures->npcs_within(budget_ms);
    return npcs ? grouped(*npcs) : "-";
}

void print_behaviours(const ScenarioReport& report) {
    const auto think_ns = [](const Row& row) { return samples_of(row).think.median(); };
    const std::optional<double> slowest = think_ns(*std::ranges::max_element(report.rows, {}, think_ns));
    Table table({{"behaviour"},
                 {"kind"},
                 numbers("NPCs"),
                 numbers("decision"),
                 {""},
                 {""},
                 numbers("whole think"),
                 {""},
                 numbers("whole tick"),
                 {""},
                 numbers("memory"),
                 numbers(fmt::format("fit in {} ms", report.budget_ms))});
    for (const Row& row : report.rows) {
        const Samples& samples = samples_of(row);
        const ebt_behaviour_cost& cost = samples.cost();
        table.add({label_of(row), kind_of(cost), grouped(cost.npc_count), samples.think.text(),
                   samples.think.spread(), bar(ratio(think_ns(row), slowest).value_or(0), 10),
                   samples.whole_think.text(), samples.whole_think.spread(), samples.tick.text(),
                   samples.tick.spread(), decimal(bytes_per_npc(cost), 0, " B"),
                   fitting(row, report.budget_ms)});
    }
    table.print();
    print_close_decisions(rivals_in(report));

    const Samples& samples = samples_of(report.rows.front());
    fmt::print("\n{}"
               "  How many fit is an estimate: their decisions, and {} each for senses, paths and combat.\n"
               "  The scenario's tick takes {} ms (99th percentile {}, longest {}), on one thread.\n",
               figures_legend, decimal(samples.host_ns(), 0, " ns"), decimal(samples.tick_ms(0.5), 3),
               decimal(samples.tick_ms(0.99), 3), decimal(samples.tick_ms(1), 3));
}

std::string verdict_on(const Figure& rewrite, const Figure& original) {
    const std::optional<double> factor = ratio(rewrite.median(), original.median());
    if (!factor || *factor == 0) {
        return "-";
    }
    if (!rewrite.can_be_compared_with(original)) {
        return "too few samples";
    }
    if (!rewrite.can_be_told_from(original)) {
        return "cannot be told apart";
    }
    return *factor < 1 ? decimal(1 / *factor, 2, "× as fast") : decimal(factor, 2, "× as slow");
}

void print_swaps(const ScenarioReport& report) {
    std::vector<Table::Column> columns{{"old"}, {"new"}};
    for (const FigureKind& kind : figure_kinds) {
        columns.push_back(numbers(kind.words));
    }
    Table table(columns);
    std::string remarks;
    for (const Row& row : report.rows) {
        if (row.replaces) {
            const Row& old = report.rows[*row.replaces];
            std::vector<std::string> cells{name_and_kind(old), name_and_kind(row)};
            for (const FigureKind& kind : figure_kinds) {
                cells.push_back(verdict_on(samples_of(row).*kind.figure, samples_of(old).*kind.figure));
            }
            table.add(cells);
            const uint64_t before = samples_of(old).thinks();
            if (const uint64_t after = samples_of(row).thinks(); before != after) {
                remarks += fmt::format("  {} thought {} times, and {} {} times. An NPC that sleeps does not "
                                       "think, so go by the whole tick.\n",
                                       printable(name_and_kind(old)), grouped(before),
                                       printable(name_and_kind(row)), grouped(after));
            }
        }
    }
    fmt::print("\nThe new against the old, from two worlds that ticked in turns\n\n");
    table.print();
    if (report.world->hash() == report.swapped->hash()) {
        fmt::print("\n  Both acted alike: they end on the hash {}.\n{}", hash_text(report.world->hash()),
                   remarks);
    } else {
        fmt::print("\n  They acted differently, so they did different work. `ebertan compare` shows where.\n");
    }
}

void print_states(const std::vector<Row>& rows) {
    Table table(
        {{"behaviour"}, {"state"}, numbers("thinks"), numbers("decision"), {""}, numbers("of its time"), {""}});
    for (const Row& row : rows) {
        std::string label = label_of(row);
        for (const StateRow& state : row.figures->states) {
            if (state.thinks != 0) {
                const double share = row.figures->share_of_time(state).value_or(0);
                table.add({std::exchange(label, ""), state.name, grouped(state.thinks), state.think.text(),
                           state.think.spread(), decimal(100 * share, 0, "%"), bar(share, 20)});
            }
        }
    }
    fmt::print("\nBy the state that a think began in, from a second run with a batch for each state\n\n");
    table.print();
}

Json states_json(const std::vector<StateRow>& states) {
    Json::Array array;
    for (const StateRow& state : states) {
        array.emplace_back(Json::Object{{"name", state.name},
                                        {"thinks", state.thinks},
                                        {"think_ns", state.think.median()},
                                        {"spread", Json::Object{{"think_ns", middle_half(state.think)}}}});
    }
    return array;
}

} // namespace

ScenarioReport::ScenarioReport(const std::vector<Variant>& variants, const std::vector<Swap>& swaps,
                               double budget)
    : world(&variants.front().world), budget_ms(budget) {
    std::vector<std::pair<std::string_view, std::string_view>> names;
    if (!swaps.empty()) {
        swapped = &variants.back().world;
        names = swapped_names(*world, *swapped, swaps);
    }
    for (const BehaviourRow& old : variants.front().rows) {
        const size_t index = rows.size();
        rows.push_back({&old, world});
        for (const BehaviourRow& rewrite : variants.back().rows) {
            const std::pair<std::string_view, std::string_view> pair(old.samples.cost().name,
                                                                     rewrite.samples.cost().name);
            if (std::ranges::find(names, pair) != names.end()) {
                rows.push_back({&rewrite, swapped, index});
            }
        }
    }
}

void ScenarioReport::print() const {
    fmt::print("{}\n\n", scenario_method(*this));
    if (rows.empty()) {
        fmt::print("  No NPC has a behaviour.\n");
        return;
    }
    print_behaviours(*this);
    if (swapped != nullptr) {
        print_swaps(*this);
    }
    print_states(rows);
    for (const Row& row : rows) {
        print_slowest_lines(name_and_kind(row), row.figures->lines);
    }
    fmt::print("\n");
    Computer(*world).print();
}

Json ScenarioReport::json() const {
    const std::vector<Rival> rivals = rivals_in(*this);
    Json::Array array;
    for (const Row& row : rows) {
        const Samples& samples = samples_of(row);
        Json::Object object = samples.json(kind_of(samples.cost()), name_of(row), row.world->hash());
        object.push_back({"too_close_to", too_close_to(samples, rivals)});
        object.push_back({"replaces", row.replaces});
        object.push_back({"npcs_in_budget", row.figures->npcs_within(budget_ms)});
        object.push_back({"states", states_json(row.figures->states)});
        object.push_back({"lines", lines_json(row.figures->lines)});
        array.emplace_back(object);
    }
    Json::Object document = Computer(*world).json();
    document.push_back({"budget_ms", budget_ms});
    document.push_back({"rows", array});
    return document;
}

std::string ScenarioReport::csv() const {
    std::string text = fmt::format("name,kind,npcs,think_ns,tick_ns,bytes_per_npc,npcs_in_budget,replaces,{}\n",
                                   Samples::csv_headings());
    for (const Row& row : rows) {
        const Samples& samples = samples_of(row);
        const ebt_behaviour_cost& cost = samples.cost();
        const std::optional<uint64_t> fit = row.figures->npcs_within(budget_ms);
        text += csv_line({csv_text(cost.name), csv_text(kind_of(cost)), std::to_string(cost.npc_count),
                          csv_number(samples.think.median()), csv_number(samples.tick.median()),
                          csv_number(bytes_per_npc(cost)), fit ? std::to_string(*fit) : "",
                          row.replaces ? csv_text(name_of(rows[*row.replaces])) : "", samples.csv_cells()});
    }
    return text;
}

std::string ScenarioReport::svg() const {
    Chart::Bars bars{"By behaviour"};
    for (const Row& row : rows) {
        const char* kind = kind_of(samples_of(row).cost());
        bars.bars.push_back({label_of(row), kind, &samples_of(row), {kind, fitting(row, budget_ms)}});
    }
    return Chart{.title = "What one NPC's think costs",
                 .subtitle = scenario_method(*this),
                 .footer = Computer(*world).line(),
                 .columns = {"kind", fmt::format("fit in {} ms", budget_ms)},
                 .bars = {bars}}
        .svg();
}

} // namespace ebertan::cli
