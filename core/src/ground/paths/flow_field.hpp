#pragma once

#include "ground/paths/path_result.hpp"
#include "ground/paths/search_nodes.hpp"

#include <memory>

namespace ebertan::core {

// Cheapest paths from everywhere to one goal on the map, by a Dijkstra's search backwards from it that goes
// only as far as it is asked to. It must be dropped when the graph changes.
//
// Copies share the search, and each sees only as much of it as it has asked for.
class FlowField {
public:
    FlowField(const StepGraph& graph, Cell goal) : graph_(&graph), goal_(goal) {}

    [[nodiscard]] Cell goal() const { return goal_; }

    // Grows the field until it covers `trip.from`, by at most `trip.most_work`. If it gives up, a later call
    // goes on from there.
    PathResult find(const Trip& trip, Steps& steps);

    [[nodiscard]] size_t bytes() const;

    // Reading grows it again.
    void transfer(Archive& archive);

private:
    static constexpr uint8_t uncovered = 0;

    struct Search {
        SearchNodes nodes;
        ZeroedColumn<uint32_t> ranks; // by cell: how many were covered before it
        uint32_t covered = 0;
        bool is_over = false;
    };

    [[nodiscard]] bool is_complete() const { return next_steps_ && !search_; }
    [[nodiscard]] bool covers(Cell cell) const {
        const CellIndex index = graph_->grid().index(cell);
        return next_steps_ && (*next_steps_)[index] != uncovered &&
               (!search_ || search_->ranks[index] < covered_);
    }

    // For a trip that starts on a cell that it covers.
    void follow(const Trip& trip, Steps& steps) const;
    uint32_t grow(uint32_t most_nodes, std::vector<Cell>* searched);

    const StepGraph* graph_;
    Cell goal_;
    std::shared_ptr<ZeroedColumn<uint8_t>> next_steps_; // by cell: one more than a direction
    std::shared_ptr<Search> search_;                    // let go once the field is complete
    uint32_t covered_ = 0;                              // cells
};

} // namespace ebertan::core
