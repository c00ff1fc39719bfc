#pragma once

#include "ground/paths/path_result.hpp"
#include "ground/paths/search_nodes.hpp"

#include <functional>

namespace ebertan::core {

inline bool is_far(Cell from, Cell to) {
    constexpr int32_t short_trip_cells = 32;
    return squared_distance(from, to) > short_trip_cells * short_trip_cells;
}

// Searches a small window of the map, for any mover. Its memory stays in the cache, and each thread can afford
// one. It gives up on a trip that is far, that takes too many nodes, or whose cheapest path might leave the
// window.
class ShortSearch {
public:
    static constexpr uint32_t usual_most_nodes = 512;

    explicit ShortSearch(uint32_t most_nodes = usual_most_nodes) : most_nodes_(most_nodes) {
        nodes_.reserve(size_t{2} * most_nodes);
    }

    PathResult find(const StepGraph& graph, Cell from, Cell to, Steps& steps);

    // Treats some cells as walls, for ways around other NPCs.
    PathResult find_avoiding(const StepGraph& graph, Cell from, Cell to,
                             const std::function<bool(Cell)>& avoids, Steps& steps);

private:
    template <class Avoids>
    PathResult search(const StepGraph& graph, Cell from, Cell to, const Avoids& avoids, Steps& steps);

    uint32_t most_nodes_;
    SearchNodes nodes_;
};

} // namespace ebertan::core
