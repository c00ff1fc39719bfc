#pragma once

#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

// The cells of a path at which an engine that steers must turn, both ends included. Between two of them lies
// either one step of the path, or a straight segment that touches, even at a corner, no cell or step that the
// mover cannot take and no costlier ground than the stretch that it replaces.
std::vector<Cell> way_points(const StepGraph& graph, Cell from, const Steps& steps);

} // namespace ebertan::core
