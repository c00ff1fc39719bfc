#include "ground/paths/pathfinder.hpp"

#include "foundation/archive.hpp"
#include "ground/paths/straight_path.hpp"

namespace ebertan::core {

Pathfinder::Pathfinder(const Terrain& terrain, MoverDefinition mover, CostHook hook, const CostChanges& costs)
    : graph_(terrain, std::move(mover), std::move(hook), costs), regions_(graph_), exact_(graph_),
      portals_(graph_), shared_goals_(graph_) {}

PathResult Pathfinder::find(const Trip& trip, PathAlgorithm algorithm, Steps& steps) {
    if (!may_reach(trip.from, trip.to)) {
        return {.method = PathMethod::Regions};
    }
    if (algorithm == PathAlgorithm::Dijkstra) {
        return exact_.find_dijkstra(trip, steps);
    }
    if (algorithm == PathAlgorithm::Greedy) {
        return exact_.find_greedy(trip, steps);
    }
    if (algorithm == PathAlgorithm::Exact || !wants.portals ||
        (trip.progress != nullptr && trip.progress->has_left_portals)) {
        return exact_.find(trip, steps);
    }
    if (find_straight_path(graph_, trip, steps)) {
        return {.found = true, .method = PathMethod::Straight};
    }
    const PathResult fast = fast_.find(trip, steps);
    if (!fast.gave_up || trip.most_work != UINT32_MAX) {
        return fast;
    }
    PathResult exact = exact_.find(trip, steps); // as too many tables are stale
    exact.expanded += fast.expanded;
    return exact;
}

// Tables cost by the size of the map, so a larger one waits for a longer search.
void Pathfinder::consider_tables(PathAlgorithm algorithm, uint64_t latest, uint64_t work) {
    if (algorithm == PathAlgorithm::Fast) {
        portals_.count_search(latest);
        return;
    }
    constexpr uint32_t fewest_nodes = 2048;
    constexpr uint32_t cells_for_a_node = 256;
    wants.exact_tables =
        wants.exact_tables || work > std::max(fewest_nodes, graph_.grid().cell_count() / cells_for_a_node);
}

size_t Pathfinder::bytes() const {
    return graph_.bytes() + regions_.bytes() + exact_.bytes() + portals_.bytes() + fast_.bytes();
}

void Pathfinder::prepare(PathAlgorithm algorithm, const ParallelFor& threads) {
    if (algorithm == PathAlgorithm::Fast) {
        wants.portals = true;
        portals_.build_all(threads);
    } else if (algorithm == PathAlgorithm::Exact) {
        wants.exact_tables = true;
        while (!exact_.tables_ready()) {
            exact_.work_on_tables(UINT64_MAX);
        }
    }
    warm(threads);
}

void Pathfinder::warm(const ParallelFor& threads) {
    if (wants.portals) {
        portals_.catch_up(threads);
        fast_.warm();
    }
    if (wants.exact_tables) {
        exact_.warm();
    }
}

bool Pathfinder::has_table_work() const {
    return (wants.portals && !portals_.ready()) || (wants.exact_tables && !exact_.tables_ready());
}

// Each table that needs work gets a share, so that edits which keep one stale cannot hold up the other.
uint64_t Pathfinder::work_on_tables(uint64_t budget) {
    const bool portals = wants.portals && !portals_.ready();
    const bool exact = wants.exact_tables && !exact_.tables_ready();
    const uint64_t share = portals && exact && budget != UINT64_MAX ? budget / 2 + 1 : budget;
    return (portals ? portals_.work_on_tables(share) : 0) + (exact ? exact_.work_on_tables(share) : 0);
}

void Pathfinder::refresh(const Area& edited) {
    const Area area = graph_.touched_by(edited);
    const GraphChange change = graph_.refresh(area);
    exact_.edited(area, change);
    changed(change);
}

void Pathfinder::set_costs(const CostChanges& costs) {
    const std::vector<float> before = graph_.costs();
    const GraphChange change = graph_.set_costs(costs);
    exact_.costs_changed(before, change);
    changed(change);
}

void Pathfinder::changed(const GraphChange& change) {

    if (!change.cheaper && !change.costlier) {
        return;
    }
    regions_.changed(change);
    portals_.changed(change);
    shared_goals_.drop_fields();
    setbacks_.note(graph_.grid(), change, ++version_);
}

void Pathfinder::copy_to(std::optional<State>& copy) const {
    State& state = copy ? *copy : copy.emplace(State{shared_goals_});
    state.shared_goals = shared_goals_;
    state.wants = wants;
    state.exact = exact_.state();
    state.portals = portals_.state();
    state.version = version_;
    state.setbacks = setbacks_;
}

void Pathfinder::undone(const Area& edited, const GraphChange& change) {
    exact_.undone(edited, change);
    portals_.undone(change);
    regions_.changed(change);
}

void Pathfinder::restore(const std::optional<State>& earlier) {
    if (!earlier) {
        restore(State{SharedGoals(graph_)});
        return;
    }
    shared_goals_ = earlier->shared_goals;
    wants = earlier->wants;
    exact_.restore(earlier->exact);
    portals_.restore(earlier->portals);
    version_ = earlier->version;
    setbacks_ = earlier->setbacks;
    catch_up();
}

void Pathfinder::transfer(Archive& archive) {
    archive(wants, version_, exact_, portals_, shared_goals_);
    setbacks_.transfer(archive, graph_.grid());
}

} // namespace ebertan::core
