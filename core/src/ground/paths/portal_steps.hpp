// From the portals that a search has chosen to the steps of a path.
#pragma once

#include "ground/paths/path_result.hpp"
#include "ground/paths/portal_graph.hpp"

namespace ebertan::core {

struct Way {
    Cell portal{};
    Cost cost = 0;
    uint32_t steps = 0;
};

std::optional<Way> way_in(const StepGraph& graph, const TileTable& table, Cell from, size_t layer);

// From the trip's start through each of the stops, as far as the tables still lead.
void write_steps(PortalGraph& net, const Trip& trip, std::span<const Cell> stops, Steps& steps);

} // namespace ebertan::core
