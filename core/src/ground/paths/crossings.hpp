#pragma once

#include "ground/paths/step_graph.hpp"

namespace ebertan::core {

// A straight step from one cluster into the next.
struct Crossing {
    Cell from;
    Direction direction;

    [[nodiscard]] Cell to() const { return from + direction_offsets[direction]; }
};

// A few of the steps over a cluster's borders, which between them lead wherever all of them do.
// Two neighbours choose the same ones for the border that they share.
std::vector<Crossing> crossings_out_of(const StepGraph& graph, const Area& cluster);
std::vector<Crossing> crossings_into(const StepGraph& graph, const Area& cluster);

} // namespace ebertan::core
