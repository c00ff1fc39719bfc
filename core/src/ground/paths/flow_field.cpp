#include "ground/paths/flow_field.hpp"

#include "foundation/archive.hpp"
#include "ground/paths/graph_search.hpp"
#include "ground/paths/steps_into.hpp"

#include <algorithm>

namespace ebertan::core {

PathResult FlowField::find(const Trip& trip, Steps& steps) {
    PathResult result{.method = PathMethod::FlowField};
    steps.clear();
    if (!graph_->can_stand(trip.from) || !graph_->can_stand(goal_)) {
        return result;
    }
    // Near its end it goes on to the end, and so can let go of its search.
    const auto must_grow = [&] {
        return !is_complete() && (!covers(trip.from) || covered_ > graph_->open_cells() / 8 * 7);
    };
    while (must_grow() && result.expanded < trip.most_work) {
        // Each pause sorts the whole frontier again, so a larger field grows by larger strides.
        const uint32_t stride = 256 + covered_ / 8;
        result.expanded += grow(std::min(stride, trip.most_work - result.expanded), trip.searched);
    }
    result.work = result.expanded;
    result.gave_up = must_grow();
    result.found = !result.gave_up && covers(trip.from);
    if (result.found) {
        follow(trip, steps);
    }
    return result;
}

uint32_t FlowField::grow(uint32_t most_nodes, std::vector<Cell>* searched) {
    const Grid grid = graph_->grid();
    if (!next_steps_) {
        next_steps_ = std::make_shared<ZeroedColumn<uint8_t>>(grid.cell_count());
        search_ = std::make_shared<Search>();
        search_->ranks = ZeroedColumn<uint32_t>(grid.cell_count());
        search_->nodes.begin(grid.cell_count());
        search_->nodes.start_at(grid.index(goal_));
    }
    Search& search = *search_;
    ZeroedColumn<uint8_t>& next_steps = *next_steps_;
    const auto cover = [&](CellIndex index, auto offer) {
        const Cell cell = grid.cell(index);
        next_steps[index] =
            search.nodes.is_start(index) ? 1 : 1 + direction_of(grid.cell(search.nodes.parent(index)) - cell);
        search.ranks[index] = search.covered++;
        if (searched != nullptr) {
            searched->push_back(cell);
        }
        for_each_direction(steps_into(*graph_, grid.whole(), cell), [&](Direction direction) {
            if (const CellIndex next = graph_->neighbour(index, direction); next_steps[next] == uncovered) {
                offer(next, graph_->cost(index, direction));
            }
        });
    };
    const uint64_t wanted = uint64_t{covered_} + most_nodes;
    if (!search.is_over && search.covered < wanted) {
        search.is_over = search_graph(search.nodes, {.most_nodes = wanted - search.covered}, cover).end ==
                         SearchEnd::Exhausted;
    }
    const uint32_t before =
        std::exchange(covered_, static_cast<uint32_t>(std::min<uint64_t>(wanted, search.covered)));
    if (search.is_over && covered_ == search.covered) {
        search_.reset();
    }
    return covered_ - before;
}

void FlowField::follow(const Trip& trip, Steps& steps) const {
    const CellIndex goal = graph_->grid().index(goal_);
    CellIndex cell = graph_->grid().index(trip.from);
    for (steps.clear(); cell != goal && steps.size() < trip.most_steps;
         cell = graph_->neighbour(cell, steps.back())) {
        steps.push_back((*next_steps_)[cell] - 1);
    }
    std::ranges::reverse(steps);
}

size_t FlowField::bytes() const {
    return (next_steps_ ? next_steps_->size() : 0) +
           (search_ ? search_->nodes.bytes() + search_->ranks.size() * sizeof(uint32_t) : 0);
}

void FlowField::transfer(Archive& archive) {
    const uint32_t covered = archive.pass(covered_);
    if (archive.reading() && covered > 0 && graph_->can_stand(goal_)) {
        grow(covered, nullptr);
    }
}

} // namespace ebertan::core
