// The figures of a user's scenario, for a person and for programs.
#pragma once

#include "bench/scenario_rows.hpp"
#include "swaps.hpp"

namespace ebertan::cli {

struct ScenarioReport {
    struct Row {
        const BehaviourRow* figures;
        const World* world;
        std::optional<size_t> replaces; // the index of a row
    };

    // A row for each behaviour of the first variant, and below each that is swapped, its rewrite in the second.
    ScenarioReport(const std::vector<Variant>& variants, const std::vector<Swap>& swaps, double budget);

    void print() const;
    [[nodiscard]] Json json() const;
    [[nodiscard]] std::string csv() const;
    [[nodiscard]] std::string svg() const;

    const World* world;
    const World* swapped = nullptr;
    double budget_ms;
    std::vector<Row> rows;
};

} // namespace ebertan::cli
