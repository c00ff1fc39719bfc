// The figures of the patrol machine, for a person and for programs.
#pragma once

#include "bench/bare_patrol.hpp"
#include "bench/computer.hpp"
#include "bench/patrol_world.hpp"
#include "bench/samples.hpp"
#include "bench/transitions.hpp"

#include <memory>

namespace ebertan::cli {

// One way at one workload, in a world of its own.
struct PatrolRow {
    const Way* way;
    Workload workload;
    std::unique_ptr<BarePatrol> bare; // null for every other kind
    World world;
    Samples samples;
    Transitions transitions;
};

struct PatrolReport {
    // Null if there is no such row.
    [[nodiscard]] const PatrolRow* find(const Way* way, Workload workload) const;

    // Those at the workload that was asked for, the quickest first.
    [[nodiscard]] std::vector<const PatrolRow*> ranking(const Form* form) const;

    // Its decision, against that of a kind in the direct form at the same workload, if that was timed.
    [[nodiscard]] std::optional<double> times(std::string_view kind, const PatrolRow& row) const;

    void print() const;
    [[nodiscard]] Json json() const;
    [[nodiscard]] std::string csv() const;
    [[nodiscard]] std::string svg() const;

    Computer computer;
    std::vector<const Way*> ways;
    Workload asked;
    uint32_t ticks = 0;             // in each repeat at that workload
    std::vector<Workload> by_count; // rising; these two are empty without a sweep
    std::vector<Workload> by_interval;
    std::vector<PatrolRow> rows; // those at the workload that was asked for come first
};

} // namespace ebertan::cli
