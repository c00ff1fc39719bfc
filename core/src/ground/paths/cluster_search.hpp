#pragma once

#include "ground/paths/clusters.hpp"
#include "ground/paths/search_nodes.hpp"

namespace ebertan::core {

// The cheapest paths between one cell, the origin, and the rest of its cluster, that stay inside it.
class ClusterSearch {
public:
    enum class Heading : uint8_t { FromOrigin, ToOrigin };

    ClusterSearch(const StepGraph& graph, Heading heading) : graph_(graph), heading_(heading) {}

    // Returns the nodes expanded.
    uint32_t run(const Area& cluster, Cell origin, std::vector<Cell>* searched = nullptr);

    [[nodiscard]] Cost cost(Cell cell) const { return nodes_.cost(Clusters::place(cell)); }

    // Of the path between the origin and a cell that was reached, last first.
    void append_steps(Cell cell, Steps& steps) const;

    [[nodiscard]] size_t bytes() const { return nodes_.bytes(); }

private:
    const StepGraph& graph_;
    Heading heading_;
    SearchNodes nodes_;
};

} // namespace ebertan::core
