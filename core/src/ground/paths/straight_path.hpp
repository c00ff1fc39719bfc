#pragma once

#include "ground/paths/path_result.hpp"
#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

// Whether the straight line is open, and costs the least that any path could. If so, `steps` are its own.
bool find_straight_path(const StepGraph& graph, const Trip& trip, Steps& steps);

} // namespace ebertan::core
