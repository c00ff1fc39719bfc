#pragma once

#include "ground/paths/path_result.hpp"
#include "ground/paths/search_nodes.hpp"

namespace ebertan::core {

// Cheapest paths from everywhere to one goal on the map, by a Dijkstra's search backwards from it that goes
// only as far as it is asked to. It must be dropped when the graph changes.
class FlowField {
public:
    FlowField(const StepGraph& graph, Cell goal) : graph_(graph), goal_(goal) {}

    [[nodiscard]] Cell goal() const { return goal_; }

    // Grows the field until it covers `trip.from`, by at most `trip.most_nodes`. If it gives up, a later call
    // goes on from there.
    PathResult find(const Trip& trip, Steps& steps);

    [[nodiscard]] bool covers(Cell cell) const {
        return !next_steps_.empty() && next_steps_[graph_.grid().index(cell)] != uncovered;
    }

    // For a trip that starts on a cell that it covers.
    PathResult follow(const Trip& trip, Steps& steps) const;

    [[nodiscard]] size_t bytes() const { return nodes_.bytes() + next_steps_.capacity(); }

    // Reading grows it again, by the same strides.
    void transfer(Archive& archive);

private:
    static constexpr Direction uncovered = direction_count;

    void begin();
    uint32_t grow(uint32_t most_nodes, std::vector<Cell>* searched);

    const StepGraph& graph_;
    Cell goal_;
    SearchNodes nodes_;            // released once the field is complete
    Column<Direction> next_steps_; // by cell
    uint32_t covered_ = 0;         // cells
    bool complete_ = false;
    std::vector<uint32_t> strides_; // so far
};

} // namespace ebertan::core
