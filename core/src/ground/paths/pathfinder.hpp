#pragma once

#include "ground/paths/exact_search.hpp"
#include "ground/paths/portal_search.hpp"
#include "ground/paths/regions.hpp"
#include "ground/paths/setbacks.hpp"
#include "ground/paths/shared_goals.hpp"

#include <vector>

namespace ebertan::core {

// One mover's graphs and tables, and the choice among them.
class Pathfinder {
public:
    Pathfinder(const Terrain& terrain, MoverDefinition mover, CostHook hook = nullptr,
               const CostChanges& costs = {});

    [[nodiscard]] const StepGraph& graph() const { return graph_; }
    [[nodiscard]] const Regions& regions() const { return regions_; }
    [[nodiscard]] SharedGoals& shared_goals() { return shared_goals_; }
    [[nodiscard]] const SharedGoals& shared_goals() const { return shared_goals_; }

    // False only if there is certainly no path. It needs no search.
    [[nodiscard]] bool may_reach(Cell from, Cell to) const {
        return graph_.can_stand(from) && graph_.can_stand(to) && !regions_.rules_out(from, to);
    }

    // Uses the tables that are ready. Unless the trip has `progress`, no later answer depends on this call.
    PathResult find(const Trip& trip, PathAlgorithm algorithm, Steps& steps);

    // For an NPC's search that has taken this much `work` in all, of which `latest` is new. Tables might have
    // spared it.
    void consider_tables(PathAlgorithm algorithm, uint64_t latest, uint64_t work);

    void prepare(PathAlgorithm algorithm, const ParallelFor& threads = {});
    // After a load, so that no tick pays for what was done before the save.
    void warm(const ParallelFor& threads);

    [[nodiscard]] bool has_table_work() const;
    uint64_t work_on_tables(uint64_t budget);

    // Which tables it has been asked for.
    struct Wants {
        bool exact_tables = false;
        bool portals = false;

        bool operator==(const Wants&) const = default;
        void transfer(auto& archive) { archive(exact_tables, portals); }
    };
    Wants wants;

    struct State {
        SharedGoals shared_goals;
        Wants wants = {};
        ExactSearch::State exact = {};
        Portals::State portals = {};
        uint32_t version = 0;
        Setbacks setbacks = {};
    };

    void copy_to(std::optional<State>& copy) const;
    // First `undo` for each area whose terrain has been put back, or whose costs. With no state, it is as new.
    void undo(const Area& area) { undone(graph_.touched_by(area), graph_.refresh(graph_.touched_by(area))); }
    void undo(const CostChanges& costs) { undone({}, graph_.set_costs(costs)); }
    void restore(const std::optional<State>& earlier);

    // Reading builds the tables again, as far as they had got.
    void transfer(Archive& archive);

    // Of the graph, its tables and its search nodes; flow fields aside.
    [[nodiscard]] size_t bytes() const;

    void refresh(const Area& edited);
    void set_costs(const CostChanges& costs);
    // After those, before it is asked what can be reached.
    void catch_up() { regions_.catch_up(); }

    // Rises with every change to the graph.
    [[nodiscard]] uint32_t version() const { return version_; }

    // Of a path that was found at that version: how many steps come before one that has been shut, or made
    // costlier, since.
    [[nodiscard]] std::optional<uint32_t> first_spoilt(uint32_t found_at, Cell from, const Route& steps) const {
        return setbacks_.first_spoilt(graph_, found_at, from, steps);
    }

private:
    void changed(const GraphChange& change);
    void undone(const Area& edited, const GraphChange& change);

    StepGraph graph_;
    Regions regions_;
    ExactSearch exact_;
    Portals portals_;
    PortalSearch fast_{portals_};
    SharedGoals shared_goals_;
    uint32_t version_ = 0;
    Setbacks setbacks_;
};

} // namespace ebertan::core
