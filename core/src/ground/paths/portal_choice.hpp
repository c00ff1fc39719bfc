#pragma once

#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

// How far from a tile the ground can change which cells are its portals.
inline constexpr int32_t reach_of_portal_choice = 2;

// A few cells of the lines that a cluster's tile shares with its neighbours, which between them lead wherever
// all do. Both tiles choose the same ones for a line.
std::vector<Cell> portals_of(const StepGraph& graph, const Area& tile);

} // namespace ebertan::core
