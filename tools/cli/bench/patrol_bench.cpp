#include "bench/bench.hpp"
#include "bench/patrol_report.hpp"
#include "output/messages.hpp"
#include "output/progress.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

constexpr std::array swept_counts{1U, 20U, 1'000U, usual_npc_count};
constexpr std::array swept_intervals{1U, 3U, 10U};

// With fewer, it is no fault of the scenario that a transition never fires.
constexpr uint32_t least_npcs_for_every_transition = 100;

// The one that was asked for comes first.
std::vector<Workload> plan_workloads(PatrolReport& report, bool sweep) {
    std::vector<Workload> workloads{report.asked};
    if (!sweep) {
        return workloads;
    }
    const auto add = [&](std::vector<Workload>& series, Workload workload) {
        series.push_back(workload);
        if (workload != report.asked) {
            workloads.push_back(workload);
        }
    };
    for (const uint32_t npcs : swept_counts) {
        add(report.by_count, {npcs});
    }
    for (const uint32_t every : swept_intervals) {
        add(report.by_interval, {report.asked.npcs, every});
    }
    return workloads;
}

// A script that does not load, as when its engine lacks a runtime, costs only its own rows.
void add_rows(PatrolReport& report, Host& host, Workload workload) {
    for (const Way* way : std::vector(report.ways)) {
        try {
            auto bare = way->kind == std::string_view("bare") ? std::make_unique<BarePatrol>() : nullptr;
            World world = patrol_world(host, *way, workload, bare ? bare->library() : nullptr);
            report.rows.push_back({way, workload, std::move(bare), std::move(world)});
        } catch (const Error& error) {
            if (way->style == nullptr) {
                throw;
            }
            complain(fmt::format("note: {} in the {} form is left out, as it does not load:\n{}", way->label(),
                                 way->form->name, message_of(error)));
            std::erase(report.ways, way);
        }
    }
}

// The rows take turns, each round from a different one, so that a busy spell falls on all alike.
void take_turns(std::vector<PatrolRow>& rows, uint32_t rounds, Progress& progress,
                const std::function<void(PatrolRow&)>& turn) {
    for (uint32_t round = 0; round < rounds; ++round) {
        for (size_t place = 0; place < rows.size(); ++place) {
            turn(rows[(round + place) % rows.size()]);
            progress.step();
        }
    }
}

// Enough, however few the NPCs, for a just-in-time compiler to meet every path often.
uint32_t ticks_per_warm_up_round(const PatrolRow& row, std::optional<uint64_t> ticks) {
    constexpr uint32_t least_ticks = 6;
    constexpr uint32_t least_thinks = 3'000;
    const auto [npcs, every] = row.workload;
    return std::max({least_ticks, every, least_thinks * every / npcs, 2 * ticks_per_repeat(row.world, ticks)});
}

void time_repeat(PatrolRow& row, std::optional<uint64_t> ticks) {
    row.world.tick(); // refills the caches, which the other rows have emptied
    const uint64_t bare_at_start = row.bare ? row.bare->nanoseconds() : 0;
    const Repeat repeat(row.world, ticks_per_repeat(row.world, ticks),
                        [&] { row.transitions.count(row.world); });
    ebt_behaviour_cost cost = repeat.total();
    if (row.bare) {
        cost.nanoseconds = row.bare->nanoseconds() - bare_at_start;
    }
    row.samples.add(repeat, cost);
}

// The warm-up too goes by turns, which gives time to a compiler that works in the background.
void measure_by_turns(std::vector<PatrolRow>& rows, std::optional<uint64_t> ticks) {
    constexpr uint32_t warm_up_rounds = 5;
    Progress progress(rows.size() * (warm_up_rounds + repeat_count));
    take_turns(rows, warm_up_rounds, progress, [&](PatrolRow& row) {
        for (uint32_t left = ticks_per_warm_up_round(row, ticks); left != 0; --left) {
            row.world.tick();
        }
    });
    take_turns(rows, repeat_count, progress, [&](PatrolRow& row) { time_repeat(row, ticks); });
}

std::string name_of_row(const PatrolRow& row) {
    return fmt::format("{} in the {} form, with {}{}", row.way->label(), row.way->form->name,
                       counted(row.workload.npcs, "NPC"),
                       row.workload.every == 1 ? ""
                                               : fmt::format(" thinking every {} ticks", row.workload.every));
}

// The figures mean nothing unless every row did the same work, and all of it.
Exit verify(const PatrolReport& report, const BenchRequest& request) {
    Exit status = Exit::Done;
    for (const PatrolRow& row : report.rows) {
        const uint64_t expected = report.find(report.ways.front(), row.workload)->world.hash();
        if (complain_of_fault(row.world, "THE FIGURES ARE INVALID: " + name_of_row(row))) {
            status = Exit::Faulted;
        } else if (row.world.hash() != expected) {
            complain(
                fmt::format("THE FIGURES ARE INVALID: {} did not act as inline did: its hash is {}, not {}",
                            name_of_row(row), hash_text(row.world.hash()), hash_text(expected)));
            status = std::max(status, Exit::BadInput);
        }
    }
    if (const std::string idle = report.rows.front().transitions.idle(); !idle.empty()) {
        if (report.asked.npcs >= least_npcs_for_every_transition && !request.ticks) {
            complain("THE FIGURES ARE INVALID: these transitions never fired: " + idle);
            return std::max(status, Exit::BadInput);
        }
        complain("note: in so small a run, these transitions never fired: " + idle);
    }
    return status;
}

} // namespace

Exit bench_patrol(const BenchRequest& request) {
    Host host(request.host);
    const World empty = host.make_world();
    PatrolReport report{.computer = Computer(empty),
                        .ways = available_ways(empty, request.kinds),
                        .asked = {static_cast<uint32_t>(request.npcs.value_or(usual_npc_count))}};
    for (const Workload workload : plan_workloads(report, request.sweep)) {
        add_rows(report, host, workload);
    }
    for (PatrolRow& row : report.rows) {
        request.outputs.spare(row.world.files_read());
    }
    BenchFiles files(request);
    report.ticks = ticks_per_repeat(report.rows.front().world, request.ticks);
    const ShareOfCore share;
    measure_by_turns(report.rows, request.ticks);
    share.warn_if_low();

    if (request.json) {
        report.json().print();
    } else {
        report.print();
    }
    const Exit status = verify(report, request);
    if (status == Exit::Done && files.csv) {
        files.csv->finish(report.csv());
    }
    if (status == Exit::Done && files.svg) {
        files.svg->finish(report.svg());
    }
    return status;
}

} // namespace ebertan::cli
