#pragma once

#include "navigation/grid_search.hpp"

namespace ebertan::core {

// Every cell's cost from a few far-flung cells. By the triangle inequality these bound the cost of any trip,
// far more tightly than the straight line does where walls are in the way.
class Landmarks {
public:
    // Spreads them over the part of the map that `seed` is in.
    Landmarks(const StepGraph& graph, GridSearch& search, Cell seed);

    [[nodiscard]] Cost least_cost(CellIndex from, CellIndex to) const {
        Cost bound = 0;
        for (size_t landmark = 0; landmark < count; ++landmark) {
            const Cost first = costs_[from][landmark];
            const Cost second = costs_[to][landmark];
            bound = std::max(bound, std::max(first, second) - std::min(first, second));
        }
        return bound;
    }

private:
    static constexpr size_t count = 16;

    std::vector<std::array<Cost, count>> costs_; // 0 for a cell that they cannot reach
};

} // namespace ebertan::core
