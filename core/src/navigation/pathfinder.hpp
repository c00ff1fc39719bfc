#pragma once

#include "navigation/exact_search.hpp"

namespace ebertan::core {

// Finds cheapest paths by the least work that will do: a straight line, a short search, then tables.
class Pathfinder {
public:
    explicit Pathfinder(const Terrain& terrain) : graph_(terrain, {}), search_(graph_) {}

    [[nodiscard]] const StepGraph& graph() const { return graph_; }

    // Returns whether there is a path.
    bool find(Cell from, Cell to, Steps& steps);

    // A short way around the cells that it `avoids`, if there is one.
    bool find_detour(Cell from, Cell to, const std::function<bool(CellIndex)>& avoids, Steps& steps);

private:
    StepGraph graph_;
    ExactSearch search_;
};

} // namespace ebertan::core
