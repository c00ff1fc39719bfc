#pragma once

#include "host.hpp"

namespace ebertan::cli {

struct BenchRequest {
    std::optional<std::string> scenario;
    std::optional<uint64_t> npcs;
    HostSettings host;
    bool json = false;
};

// The patrol machine, written in every available way.
Exit bench_patrol(const BenchRequest& request);

// Each behaviour of the user's own scenario.
Exit bench_scenario(const BenchRequest& request);

} // namespace ebertan::cli
