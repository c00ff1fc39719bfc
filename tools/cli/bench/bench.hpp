#pragma once

#include "host.hpp"
#include "outputs.hpp"
#include "swaps.hpp"
#include "utf8_path.hpp"
#include "whole_file.hpp"

namespace ebertan::cli {

struct BenchRequest {
    std::optional<std::string> scenario;
    std::optional<uint64_t> npcs;
    std::optional<uint64_t> ticks;
    std::optional<std::string> csv;
    std::optional<std::string> svg;
    Outputs outputs;
    HostSettings host;
    bool json = false;

    // For the patrol machine.
    std::vector<std::string> kinds;
    bool sweep = false;

    // For a scenario.
    std::vector<Swap> swaps;
    std::optional<double> budget_ms;
};

// Those that were asked for. They are opened before the work, so that a bad path is told at once.
struct BenchFiles {
    explicit BenchFiles(const BenchRequest& request) {
        if (request.csv) {
            csv.emplace(utf8_path(*request.csv));
        }
        if (request.svg) {
            svg.emplace(utf8_path(*request.svg));
        }
    }

    std::optional<WholeFile> csv;
    std::optional<WholeFile> svg;
};

// The patrol machine, written in every available way.
Exit bench_patrol(const BenchRequest& request);

// Each behaviour of the user's own scenario.
Exit bench_scenario(const BenchRequest& request);

} // namespace ebertan::cli
