#pragma once

#include "navigation/landmarks.hpp"

#include <optional>

namespace ebertan::core {

// Finds cheapest paths by the least work that will do: a straight line, a short search, then landmarks.
class Pathfinder {
public:
    explicit Pathfinder(const Terrain& terrain) : graph_(terrain, {}), search_(graph_) {}

    [[nodiscard]] const StepGraph& graph() const { return graph_; }

    // Returns whether there is a path.
    bool find(Cell from, Cell to, Steps& steps);

    // A short way around the cells that it `avoids`, if there is one.
    bool find_detour(Cell from, Cell to, std::function<bool(CellIndex)> avoids, Steps& steps);

private:
    bool find_straight(Cell from, Cell to, Steps& steps) const;

    StepGraph graph_;
    GridSearch search_;
    std::optional<Landmarks> landmarks_; // made for the first search that needs them
};

} // namespace ebertan::core
