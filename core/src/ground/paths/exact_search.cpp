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

// A landmark's row and a jump are cache misses.
uint32_t work_of_node(PathMethod method) {
    return method == PathMethod::Grid ? 1 : 2;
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
    SearchNodes& nodes = nodes_at(trip.desk);
    PausedSearch* paused = trip.progress == nullptr ? nullptr : &trip.progress->search;
    nodes.reserve(static_cast<size_t>(grid.width) + static_cast<size_t>(grid.depth)); // for the widest frontier
    if (paused == nullptr || !paused->resume(nodes, {grid.cell_count(), grid.index(trip.to),
                                                     [](NodeIndex /*node*/) { return true; }})) {
        nodes.begin(grid.cell_count());
        nodes.start_at(grid.index(trip.from));
    }
    const auto expand = [&](CellIndex cell, auto offer) {
        if (trip.searched != nullptr) {
            trip.searched->push_back(grid.cell(cell));
        }
        if (paused != nullptr) {
            paused->note(nodes, cell);
        }
        edges(cell, offer);
    };
    const SearchOutcome outcome = search_graph(
        nodes, {grid.index(trip.to), std::max(trip.most_work / work_of_node(method), 1U), paused != nullptr},
        expand, estimate);
    if (outcome.end == SearchEnd::Found) {
        trace_back(nodes, trip.to, steps);
    } else if (outcome.end == SearchEnd::Paused && paused != nullptr) {
        paused->pause(nodes);
    }
    return {outcome.end == SearchEnd::Found, outcome.end == SearchEnd::Paused, method, outcome.expanded,
            outcome.expanded * work_of_node(method)};
}

// One that has begun on the grid stays there. One whose jump points have gone stale begins again, on the grid.
bool ExactSearch::goes_by_jumps(const Trip& trip) const {
    const bool may = trip.avoids == nullptr && graph_.is_uniform() && owed_for_jumps_ == 0;
    if (trip.progress == nullptr) {
        return may;
    }
    Progress& progress = *trip.progress;
    if (!progress.search.is_begun() || (progress.is_by_jumps && !may)) {
        progress.search = {};
        progress.is_by_jumps = may;
    }
    return progress.is_by_jumps;
}

PathResult ExactSearch::find(const Trip& trip, Steps& steps) {
    if (find_straight_path(graph_, trip, steps)) {
        return {.found = true, .method = PathMethod::Straight};
    }
    const SearchNodes& nodes = nodes_at(trip.desk);
    const bool guided = landmarks_.ready();
    const auto estimate = [this, guided, goal = graph_.grid().index(trip.to),
                           plain = open_ground_estimate(graph_, trip.to)](CellIndex cell) {
        return guided ? std::max(plain(cell), landmarks_.least_cost(cell, goal)) : plain(cell);
    };
    if (goes_by_jumps(trip)) {
        const JumpGraph jumps(graph_, jumps_, nodes, trip.to);
        const auto edges = [&](CellIndex cell, auto offer) { jumps.offer_edges(cell, offer); };
        return search(trip, PathMethod::JumpPoints, edges, estimate, steps);
    }
    if (trip.avoids != nullptr) {
        const auto edges = [&, plain = grid_edges(graph_, nodes)](CellIndex cell, auto offer) {
            plain(cell, [&](CellIndex next, Cost cost) {
                if (!(*trip.avoids)(graph_.grid().cell(next))) {
                    offer(next, cost);
                }
            });
        };
        return search(trip, PathMethod::Grid, edges, estimate, steps);
    }
    if (!guided) {
        return search(trip, PathMethod::Grid, grid_edges(graph_, nodes), estimate, steps);
    }
    const auto edges = [this, plain = grid_edges(graph_, nodes)](CellIndex cell, auto offer) {
        plain(cell, [&](CellIndex next, Cost cost) {
            landmarks_.prefetch_row(next);
            offer(next, cost);
        });
    };
    return search(trip, PathMethod::Landmarks, edges, estimate, steps);
}

PathResult ExactSearch::find_dijkstra(const Trip& trip, Steps& steps) {
    const auto nothing = [](CellIndex /*cell*/) { return Cost{0}; };
    return search(trip, PathMethod::Grid, grid_edges(graph_, nodes_at(trip.desk)), nothing, steps);
}

PathResult ExactSearch::find_greedy(const Trip& trip, Steps& steps) {
    const auto free_edges = [edges = grid_edges(graph_, nodes_at(trip.desk))](CellIndex cell, auto offer) {
        edges(cell, [&](CellIndex next, Cost /*cost*/) { offer(next, 0); });
    };
    return search(trip, PathMethod::Grid, free_edges, open_ground_estimate(graph_, trip.to), steps);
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
    if (!change.cheaper && !change.costlier) {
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
