#pragma once

#include "navigation/step_graph.hpp"

#include <functional>
#include <span>

namespace ebertan::core {

class Landmarks;

// Boost.Graph's A* over a StepGraph, with the memory that it reuses from one search to the next.
class GridSearch {
public:
    struct Query {
        Cell from{};
        Cell to{};
        const Landmarks* landmarks = nullptr;
        uint32_t most_nodes = UINT32_MAX;
        std::function<bool(CellIndex)> avoids = nullptr; // cells to treat as walls
    };

    enum class Result : uint8_t { Found, NoPath, GaveUp };

    explicit GridSearch(const StepGraph& graph) : graph_(graph) {}

    Result find(const Query& query, Steps& steps);

    // The cost from `from` to every cell, or `unreached`.
    std::vector<Cost> costs_from(Cell from);

    // A node is current only if it bears the stamp of this search, so nothing is cleared between searches.
    struct Node {
        uint32_t stamp = 0;
        Cost cost = unreached;
        Cost estimate = unreached;
        CellIndex parent = 0;
    };

private:
    void begin_search();

    const StepGraph& graph_;
    std::vector<Node> nodes_;
    uint32_t stamp_ = 0;
};

} // namespace ebertan::core
