#include "ground/paths/flow_field.hpp"

#include "ground/paths/graph_search.hpp"
#include "ground/paths/steps_into.hpp"

namespace ebertan::core {

PathResult FlowField::find(const Trip& trip, Steps& steps) {
    PathResult result{.method = PathMethod::FlowField};
    steps.clear();
    if (!graph_.can_stand(trip.from) || !graph_.can_stand(goal_)) {
        return result;
    }
    if (next_steps_.empty()) {
        begin();
    }
    const CellIndex from = graph_.grid().index(trip.from);
    // Near its end it goes on to the end, and so can let go of its nodes.
    const auto must_grow = [&] {
        return !complete_ && (next_steps_[from] == uncovered || covered_ > graph_.open_cells() / 8 * 7);
    };
    while (must_grow() && result.expanded < trip.most_nodes) {
        // Each pause sorts the whole frontier again, so a larger field grows by larger strides.
        const uint32_t stride = 256 + covered_ / 8;
        result.expanded += grow(std::min(stride, trip.most_nodes - result.expanded), trip.searched);
    }
    result.gave_up = must_grow();
    result.found = !result.gave_up && next_steps_[from] != uncovered;
    if (result.found) {
        result.in_part = follow(trip, steps).in_part;
    }
    return result;
}

void FlowField::begin() {
    next_steps_.assign(graph_.grid().cell_count(), uncovered);
    nodes_.begin(graph_.grid().cell_count());
    nodes_.start_at(graph_.grid().index(goal_));
}

uint32_t FlowField::grow(uint32_t most_nodes, std::vector<Cell>* searched) {
    const Grid grid = graph_.grid();
    strides_.push_back(most_nodes);
    const SearchOutcome outcome =
        search_graph(nodes_, {.most_nodes = most_nodes}, [&](CellIndex index, auto offer) {
            const Cell cell = grid.cell(index);
            next_steps_[index] =
                nodes_.is_start(index) ? 0 : direction_of(grid.cell(nodes_.parent(index)) - cell);
            if (searched != nullptr) {
                searched->push_back(cell);
            }
            for_each_direction(steps_into(graph_, grid.whole(), cell), [&](Direction direction) {
                if (const CellIndex next = graph_.neighbour(index, direction); next_steps_[next] == uncovered) {
                    offer(next, graph_.cost(index, direction));
                }
            });
        });
    covered_ += outcome.expanded;
    complete_ = outcome.end == SearchEnd::Exhausted;
    if (complete_) {
        nodes_ = {};
    }
    return outcome.expanded;
}

PathResult FlowField::follow(const Trip& trip, Steps& steps) const {
    const CellIndex goal = graph_.grid().index(goal_);
    CellIndex cell = graph_.grid().index(trip.from);
    for (steps.clear(); cell != goal && steps.size() < trip.most_steps;
         cell = graph_.neighbour(cell, steps.back())) {
        steps.push_back(next_steps_[cell]);
    }
    std::ranges::reverse(steps);
    return {.found = true, .method = PathMethod::FlowField, .in_part = cell != goal};
}

} // namespace ebertan::core
