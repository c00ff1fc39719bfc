#include "ground/paths/exact_search.hpp"

#include "foundation/archive.hpp"
#include "ground/paths/graph_search.hpp"
#include "ground/paths/jump_graph.hpp"
#include "ground/paths/straight_path.hpp"

namespace ebertan::core {
namespace {

auto grid_edges(const StepGraph& graph, const SearchNodes& nodes) {
    return [&graph, &nodes](CellIndex cell, auto offer) {
        for_each_direction(graph.steps_from(cell), [&](Direction direction) {
            if (const CellIndex next = graph.neighbour(cell, direction); !nodes.is_closed(next)) {
                offer(next, graph.cost(cell, direction));
            }
        });
    };
}

auto open_ground_estimate(const StepGraph& graph, Cell goal) {
    return [&graph, goal](CellIndex cell) { return graph.estimate(graph.grid().cell(cell), goal); };
}

} // namespace

template <class Edges, class Estimate>
PathResult ExactSearch::search(const Trip& trip, PathMethod method, Edges edges, Estimate estimate,
                               Steps& steps) {
    steps.clear();
    if (!graph_.can_stand(trip.from) || !graph_.can_stand(trip.to)) {
        return {.method = method};
    }
    const Grid& grid = graph_.grid();
    SearchNodes& nodes = desks_[trip.desk];
    nodes.reserve(static_cast<size_t>(grid.width) + static_cast<size_t>(grid.depth)); // for the widest frontier
    nodes.begin(grid.cell_count());
    nodes.start_at(grid.index(trip.from));
    const auto expand = [&](CellIndex cell, auto offer) {
        if (trip.searched != nullptr) {
            trip.searched->push_back(grid.cell(cell));
        }
        edges(cell, offer);
    };
    const SearchOutcome outcome = search_graph(nodes, {grid.index(trip.to), trip.most_nodes}, expand, estimate);
    if (outcome.end == SearchEnd::Found) {
        trace_back(nodes, trip.to, steps);
    }
    return {outcome.end == SearchEnd::Found, outcome.end == SearchEnd::Paused, method, outcome.expanded};
}

PathResult ExactSearch::find(const Trip& trip, Steps& steps) {
    if (find_straight_path(graph_, trip, steps)) {
        return {.found = true, .method = PathMethod::Straight};
    }
    const bool guided = landmarks_.ready();
    const auto estimate = [this, guided, goal = graph_.grid().index(trip.to),
                           plain = open_ground_estimate(graph_, trip.to)](CellIndex cell) {
        return guided ? std::max(plain(cell), landmarks_.least_cost(cell, goal)) : plain(cell);
    };
    if (graph_.is_uniform() && owed_for_jumps_ == 0) {
        const JumpGraph jumps(graph_, jumps_, desks_[trip.desk], trip.to);
        const auto edges = [&](CellIndex cell, auto offer) { jumps.offer_edges(cell, offer); };
        return search(trip, PathMethod::JumpPoints, edges, estimate, steps);
    }
    if (!guided) {
        return search(trip, PathMethod::Grid, grid_edges(graph_, desks_[trip.desk]), estimate, steps);
    }
    const auto edges = [this, plain = grid_edges(graph_, desks_[trip.desk])](CellIndex cell, auto offer) {
        plain(cell, [&](CellIndex next, Cost cost) {
            landmarks_.prefetch_row(next);
            offer(next, cost);
        });
    };
    return search(trip, PathMethod::Landmarks, edges, estimate, steps);
}

PathResult ExactSearch::find_dijkstra(const Trip& trip, Steps& steps) {
    const auto nothing = [](CellIndex /*cell*/) { return Cost{0}; };
    return search(trip, PathMethod::Grid, grid_edges(graph_, desks_[trip.desk]), nothing, steps);
}

PathResult ExactSearch::find_greedy(const Trip& trip, Steps& steps) {
    const auto free_edges = [edges = grid_edges(graph_, desks_[trip.desk])](CellIndex cell, auto offer) {
        edges(cell, [&](CellIndex next, Cost /*cost*/) { offer(next, 0); });
    };
    return search(trip, PathMethod::Grid, free_edges, open_ground_estimate(graph_, trip.to), steps);
}

PathResult ExactSearch::find_avoiding(const Trip& trip, const std::function<bool(CellIndex)>& avoids,
                                      Steps& steps) {
    const auto allowed_edges = [&avoids, edges = grid_edges(graph_, desks_[trip.desk])](CellIndex cell,
                                                                                        auto offer) {
        edges(cell, [&](CellIndex next, Cost cost) {
            if (!avoids(next)) {
                offer(next, cost);
            }
        });
    };
    return search(trip, PathMethod::Grid, allowed_edges, open_ground_estimate(graph_, trip.to), steps);
}

// Jump points first: they are far less work, and are of use without the landmarks.
uint64_t ExactSearch::work_on_tables(uint64_t budget) {
    const uint64_t done = graph_.is_uniform() ? work_on_jumps(budget) : 0;
    return done + landmarks_.work(budget - std::min(done, budget));
}

uint64_t ExactSearch::work_on_jumps(uint64_t budget) {
    const uint64_t owed = owed_for_jumps_.value_or(jumps_.work_to_build());
    const uint64_t paid = std::min(budget, owed);
    owed_for_jumps_ = owed - paid;
    jumps_.work(paid == owed ? UINT64_MAX : paid);
    return paid;
}

void ExactSearch::edited(const Area& area, const GraphChange& change) {
    jumps_changed(change);
    landmarks_.edited(area, change);
}

void ExactSearch::costs_changed(const std::vector<float>& before, const GraphChange& change) {
    jumps_changed(change);
    landmarks_.costs_changed(before, change);
}

void ExactSearch::undone(const Area& edited, const GraphChange& change) {
    jumps_.changed(change);
    landmarks_.undone(edited);
}

void ExactSearch::jumps_changed(const GraphChange& change) {
    if (!change.cheaper && !change.dearer) {
        return;
    }
    jumps_.changed(change);
    if (owed_for_jumps_) {
        owed_for_jumps_ = std::min(*owed_for_jumps_ + jumps_.work_to_repair(change), jumps_.work_to_build());
    }
}

void ExactSearch::restore(const State& earlier) {
    landmarks_.restore(earlier.landmarks);
    owed_for_jumps_ = earlier.owed_for_jumps;
    if (owed_for_jumps_ == 0) {
        jumps_.work(UINT64_MAX);
    }
}

void ExactSearch::transfer(Archive& archive) {
    archive(owed_for_jumps_, landmarks_);
    archive.require(owed_for_jumps_ <= jumps_.work_to_build());
    if (archive.reading() && owed_for_jumps_ && *owed_for_jumps_ < jumps_.work_to_build()) {
        jumps_.work(UINT64_MAX);
    }
}

size_t ExactSearch::bytes() const {
    size_t total = jumps_.bytes() + landmarks_.bytes();
    for (const SearchNodes& nodes : desks_) {
        total += nodes.bytes();
    }
    return total;
}

void ExactSearch::trace_back(const SearchNodes& nodes, Cell goal, Steps& steps) const {
    const Grid& grid = graph_.grid();
    Cell cell = goal;
    for (CellIndex node = grid.index(goal); !nodes.is_start(node);) {
        node = nodes.parent(node);
        const Cell parent = grid.cell(node);
        const JumpGraph::Legs legs = JumpGraph::legs_of(cell - parent);
        steps.insert(steps.end(), static_cast<size_t>(legs.straight_steps), legs.straight);
        steps.insert(steps.end(), static_cast<size_t>(legs.diagonal_steps), legs.diagonal);
        cell = parent;
    }
}

} // namespace ebertan::core
