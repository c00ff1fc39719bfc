#include "ground/paths/pathfinder.hpp"
#include "foundation/archive.hpp"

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
    PathResult coarse;
    if (algorithm == PathAlgorithm::Fast && portals_.ready() && portals_pay()) {
        coarse = portals_.find(trip, steps);
        if (coarse.found) {
            return coarse;
        }
    }
    PathResult exact = exact_.find(trip, steps);
    exact.expanded += coarse.expanded;
    return exact;
}

// Tables cost by the size of the map, so a larger one waits for a longer search.
void Pathfinder::consider_tables(uint32_t expanded, PathAlgorithm algorithm) {
    constexpr uint32_t fewest_nodes = 2048;
    constexpr uint32_t cells_for_a_node = 256;
    if (expanded > std::max(fewest_nodes, graph_.grid().cell_count() / cells_for_a_node)) {
        want_tables(algorithm);
    }
}

// Where costs are uniform, jump points are both exact and quicker than portals. So are landmarks on a small
// map.
bool Pathfinder::portals_pay() const {
    constexpr uint32_t most_cells_of_small_map = 256 * 256;
    return !graph_.is_uniform() && graph_.grid().cell_count() > most_cells_of_small_map;
}

size_t Pathfinder::bytes() const {
    return graph_.bytes() + regions_.bytes() + exact_.bytes() + portals_.bytes();
}

void Pathfinder::want_tables(PathAlgorithm algorithm) {
    if (algorithm == PathAlgorithm::Fast && portals_pay()) {
        wants.portals = true;
    } else if (algorithm == PathAlgorithm::Exact || algorithm == PathAlgorithm::Fast) {
        wants.exact_tables = true;
    }
}

void Pathfinder::prepare(PathAlgorithm algorithm) {
    want_tables(algorithm);
    while (has_table_work()) {
        work_on_tables(UINT64_MAX);
    }
}

bool Pathfinder::has_table_work() const {
    return (wants.portals && !portals_.ready()) || (wants.exact_tables && !exact_.tables_ready());
}

// Each table that needs work gets a share, so that edits which keep one stale cannot hold up the others.
uint64_t Pathfinder::work_on_tables(uint64_t budget) {
    const bool portals = wants.portals && !portals_.ready();
    const bool exact = wants.exact_tables && !exact_.tables_ready();
    const uint64_t tables = (portals ? 1 : 0) + (exact ? 1 : 0);
    const uint64_t share = budget == UINT64_MAX ? budget : budget / std::max<uint64_t>(tables, 1) + 1;
    return (portals ? portals_.work_on_tables(share) : 0) + (exact ? exact_.work_on_tables(share) : 0);
}

void Pathfinder::refresh(const Area& area) {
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
    constexpr size_t most_remembered = 64;
    if (!change.cheaper && !change.dearer) {
        return;
    }
    regions_.changed(change.area);
    portals_.changed(change);
    shared_goals_.drop_fields();
    ++version_;
    recent_changes_.push_back({change.area, change.dearer});
    if (recent_changes_.size() > most_remembered) {
        recent_changes_.erase(recent_changes_.begin());
    }
}

void Pathfinder::copy_to(std::optional<State>& copy) const {
    State& state = copy ? *copy : copy.emplace(State{shared_goals_});
    state.shared_goals = shared_goals_;
    state.wants = wants;
    state.exact = exact_.state();
    state.portals = portals_.state;
    state.version = version_;
    state.recent_changes = recent_changes_;
}

void Pathfinder::undone(const Area& edited, const GraphChange& change) {
    exact_.undone(edited, change);
    if (change.cheaper || change.dearer) {
        regions_.changed(change.area);
    }
}

void Pathfinder::restore(const std::optional<State>& earlier) {
    if (!earlier) {
        restore(State{SharedGoals(graph_)});
        return;
    }
    shared_goals_ = earlier->shared_goals;
    wants = earlier->wants;
    exact_.restore(earlier->exact);
    portals_.state = earlier->portals;
    version_ = earlier->version;
    recent_changes_ = earlier->recent_changes;
    catch_up();
}

void Pathfinder::transfer(Archive& archive) {
    archive(wants, version_, recent_changes_, exact_, portals_, shared_goals_);
    archive.require(std::ranges::all_of(recent_changes_, [&](const Change& change) {
        return change.area.width > 0 && change.area.depth > 0 && graph_.grid().contains_all(change.area);
    }));
}

bool Pathfinder::is_spoilt(uint32_t found_at, Cell from, const Route& steps) const {
    const uint32_t missed = version_ - found_at;
    if (missed > recent_changes_.size()) {
        return true;
    }
    return std::any_of(recent_changes_.end() - missed, recent_changes_.end(), [&](const Change& change) {
        Cell cell = from;
        for (uint32_t step = 0; change.dearer && step < steps.size(); ++step) {
            cell = cell + direction_offsets[steps.after(step)];
            if (change.area.contains(cell)) {
                return true;
            }
        }
        return false;
    });
}

} // namespace ebertan::core
