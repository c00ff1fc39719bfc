#include "bench/patrol_report.hpp"

#include "bench/chart.hpp"
#include "bench/likeness.hpp"
#include "output/csv.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

std::string capitalised(std::string word) {
    word.front() = static_cast<char>(std::toupper(word.front()));
    return word;
}

std::string heading_of(const Form& form) {
    return fmt::format("{} form: {}", capitalised(form.name), form.meaning);
}

std::string method_of(const PatrolReport& report) {
    return fmt::format("{}, the median of {} interleaved repeats of {}", counted(report.asked.npcs, "NPC"),
                       repeat_count, counted(report.ticks, "tick"));
}

std::string count_label(Workload workload) {
    return grouped(workload.npcs);
}

std::string interval_label(Workload workload) {
    return workload.every == 1 ? "every tick" : fmt::format("every {}", workload.every);
}

std::vector<Rival> rivals_of(const PatrolReport& report, const std::vector<const PatrolRow*>& rows) {
    std::vector<Rival> rivals;
    rivals.reserve(rows.size());
    for (const PatrolRow* row : rows) {
        rivals.push_back({static_cast<size_t>(row - report.rows.data()), row->way->label(), &row->samples});
    }
    return rivals;
}

std::vector<const PatrolRow*> rows_at(const PatrolReport& report, Workload workload) {
    std::vector<const PatrolRow*> rows;
    for (const PatrolRow& row : report.rows) {
        if (row.workload == workload) {
            rows.push_back(&row);
        }
    }
    return rows;
}

void print_form(const PatrolReport& report, const Form* form) {
    const std::vector<const PatrolRow*> rows = report.ranking(form);
    if (rows.empty()) {
        return;
    }
    Table table({{"kind"},
                 numbers("decision"),
                 {""},
                 numbers("× inline"),
                 numbers("× bare"),
                 {""},
                 numbers("whole think"),
                 {""},
                 numbers("whole tick"),
                 {""},
                 numbers("memory"),
                 numbers("p99"),
                 numbers("max")});
    for (const PatrolRow* row : rows) {
        const Samples& samples = row->samples;
        const auto against_median = [&](double share) {
            return decimal(ratio(samples.tick_ms(share), samples.tick_ms(0.5)), 1, "×");
        };
        const std::optional<double> times_bare = report.times("bare", *row);
        table.add({row->way->label(), samples.think.text(), samples.think.spread(),
                   decimal(report.times("inline", *row), 2), times_bare ? decimal(times_bare, 1) : "",
                   bar(ratio(samples.think.median(), rows.back()->samples.think.median()).value_or(0), 10),
                   samples.whole_think.text(), samples.whole_think.spread(), samples.tick.text(),
                   samples.tick.spread(), decimal(bytes_per_npc(samples.cost()), 0, " B"), against_median(0.99),
                   against_median(1)});
    }
    fmt::print("\n{} (hash {})\n\n", heading_of(*form), hash_text(rows.front()->world.hash()));
    table.print();
    print_close_decisions(rivals_of(report, rows));
}

// One figure of every way, over some workloads.
struct Series {
    const char* heading;
    const std::vector<Workload>& workloads;
    std::string (*label)(Workload);
    Figure Samples::* figure;
};

std::array<Series, 2> series_of(const PatrolReport& report) {
    return {Series{"The decision in ns, by the number of NPCs", report.by_count, count_label, &Samples::think},
            Series{"The whole tick in ns for each NPC, by think interval", report.by_interval, interval_label,
                   &Samples::tick}};
}

std::vector<std::optional<double>> figures_of(const PatrolReport& report, const Series& series,
                                              const Way* way) {
    std::vector<std::optional<double>> figures;
    for (const Workload workload : series.workloads) {
        const PatrolRow* row = report.find(way, workload);
        figures.push_back(row == nullptr ? std::nullopt : (row->samples.*series.figure).median());
    }
    return figures;
}

void print_series(const PatrolReport& report, const Series& series) {
    std::vector<Table::Column> columns{{"form"}, {"kind"}};
    for (const Workload workload : series.workloads) {
        columns.push_back(numbers(series.label(workload)));
    }
    Table table(columns);
    for (const Form* form : forms) {
        for (const PatrolRow* row : report.ranking(form)) {
            std::vector<std::string> cells{form->name, row->way->label()};
            for (const std::optional<double> figure : figures_of(report, series, row->way)) {
                cells.push_back(decimal(figure, 1));
            }
            table.add(cells);
        }
    }
    fmt::print("\n{}\n\n", series.heading);
    table.print();
}

Chart::Lines lines_of(const PatrolReport& report, const Series& series) {
    Chart::Lines lines{series.heading};
    for (const Workload workload : series.workloads) {
        lines.steps.push_back(series.label(workload));
    }
    for (const PatrolRow* row : report.ranking(&direct_form)) {
        if (row->way->is_plain()) {
            lines.lines.push_back({row->way->kind, figures_of(report, series, row->way)});
        }
    }
    return lines;
}

} // namespace

const PatrolRow* PatrolReport::find(const Way* way, Workload workload) const {
    const auto found = std::ranges::find_if(
        rows, [&](const PatrolRow& row) { return row.way == way && row.workload == workload; });
    return found == rows.end() ? nullptr : &*found;
}

std::vector<const PatrolRow*> PatrolReport::ranking(const Form* form) const {
    std::vector<const PatrolRow*> ranked = rows_at(*this, asked);
    std::erase_if(ranked, [&](const PatrolRow* row) { return row->way->form != form; });
    std::ranges::sort(ranked, {}, [](const PatrolRow* row) { return row->samples.think.median(); });
    return ranked;
}

std::optional<double> PatrolReport::times(std::string_view kind, const PatrolRow& row) const {
    const auto way = std::ranges::find(ways, kind, &Way::kind);
    const PatrolRow* yardstick = way == ways.end() ? nullptr : find(*way, row.workload);
    return yardstick == nullptr ? std::nullopt
                                : ratio(row.samples.think.median(), yardstick->samples.think.median());
}

void PatrolReport::print() const {
    fmt::print("The patrol machine: {}\n", method_of(*this));
    for (const Form* form : forms) {
        print_form(*this, form);
    }
    fmt::print(
        "\n{}"
        "  p99 and max are the slowest ticks against the median one, where a collector's pause would show.\n"
        "  inline is a switch behind the batch interface, and calls the host. Ratios are to its direct form.\n",
        figures_legend);
    if (times("bare", rows.front())) {
        fmt::print(
            "  bare is a switch over plain arrays, with no host. Only its whole think counts filling them.\n");
    }
    for (const Series& series : series_of(*this)) {
        if (!series.workloads.empty()) {
            print_series(*this, series);
        }
    }
    fmt::print("\n");
    rows.front().transitions.print();
    fmt::print("\n");
    computer.print();
}

Json PatrolReport::json() const {
    Json::Array array;
    for (const PatrolRow& row : rows) {
        Json::Object object = row.samples.json(row.way->kind, row.way->behaviour, row.world.hash());
        object.push_back(
            {"too_close_to", too_close_to(row.samples, rivals_of(*this, rows_at(*this, row.workload)))});
        object.push_back({"form", row.way->form->name});
        object.push_back({"style", row.way->style});
        object.push_back({"scripts", row.way->style == nullptr ? 0 : row.way->copies});
        object.push_back({"every", row.workload.every});
        array.emplace_back(object);
    }
    Json::Object document = computer.json();
    document.push_back({"rows", array});
    document.push_back({"transitions", rows.front().transitions.json()});
    return document;
}

std::string PatrolReport::csv() const {
    std::string text = fmt::format("kind,form,style,scripts,npcs,every,think_ns,times_inline,tick_ns,"
                                   "tick_p50_ms,tick_p99_ms,tick_max_ms,bytes_per_npc,hash,{}\n",
                                   Samples::csv_headings());
    for (const PatrolRow& row : rows) {
        const Way& way = *row.way;
        const Samples& samples = row.samples;
        text +=
            csv_line({way.kind, way.form->name, or_empty(way.style),
                      std::to_string(way.style == nullptr ? 0 : way.copies), std::to_string(row.workload.npcs),
                      std::to_string(row.workload.every), csv_number(samples.think.median()),
                      csv_number(times("inline", row)), csv_number(samples.tick.median()),
                      csv_number(samples.tick_ms(0.5)), csv_number(samples.tick_ms(0.99)),
                      csv_number(samples.tick_ms(1)), csv_number(bytes_per_npc(samples.cost())),
                      hash_text(row.world.hash()), samples.csv_cells()});
    }
    return text;
}

std::string PatrolReport::svg() const {
    Chart chart{.title = "What one NPC's think costs",
                .subtitle = "The patrol machine: " + method_of(*this),
                .footer = computer.line(),
                .columns = {"× inline", "memory"}};
    for (const Form* form : forms) {
        Chart::Bars bars{heading_of(*form)};
        for (const PatrolRow* row : ranking(form)) {
            bars.bars.push_back({row->way->label(),
                                 row->way->kind,
                                 &row->samples,
                                 {decimal(times("inline", *row), 1, "×"),
                                  decimal(bytes_per_npc(row->samples.cost()), 0, " B")}});
        }
        chart.bars.push_back(bars);
    }
    for (const Series& series : series_of(*this)) {
        if (!series.workloads.empty()) {
            chart.lines.push_back(lines_of(*this, series));
        }
    }
    return chart.svg();
}

} // namespace ebertan::cli
