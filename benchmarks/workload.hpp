#pragma once

#include "ground/paths/path_result.hpp"
#include "ground/paths/step_graph.hpp"

#include <filesystem>

namespace ebertan::bench {

// A map, a mover, and the trips that every method is timed on. Each trip has a path.
struct Workload {
    // A Moving AI map comes with its trips. Any other is a height map, with a slope cost and a step limit.
    Workload(const std::filesystem::path& map, size_t trip_count);
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;

    // From random cells to the goal of the middle trip.
    [[nodiscard]] std::vector<core::Trip> trips_to_one_goal(size_t count) const;

    bool is_grid;
    core::Terrain terrain;
    core::StepGraph graph;
    std::vector<core::Trip> trips;
};

} // namespace ebertan::bench
