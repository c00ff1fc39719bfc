#pragma once

#include "ground/paths/cluster_search.hpp"
#include "ground/paths/crossings.hpp"
#include "ground/paths/path_result.hpp"

namespace ebertan::core {

// Quick paths that may cost a few percent more. A portal is a chosen crossing into a cluster, and keeps the
// cheapest passage through that cluster to each portal that leads out of it.
class Portals {
public:
    explicit Portals(const StepGraph& graph);

    // Only when ready. Not found means "use the exact search": it declines a trip so short that a detour to a
    // portal would be a large part of it.
    PathResult find(const Trip& trip, Steps& steps);

    void changed(const GraphChange& change);
    [[nodiscard]] bool ready() const { return !tables_.empty() && stale_.empty() && !draft_; }

    // Builds or repairs for about `budget` nodes, and returns how many.
    uint64_t work_on_tables(uint64_t budget);
    [[nodiscard]] size_t bytes() const;

private:
    // A portal's number is made of its cluster, its direction and its place along the border.
    static constexpr uint32_t portals_per_cluster = 4 * Clusters::side;

    // A cluster's dearness is what its passages cost, in sixteenths of the least that they could.
    static constexpr uint32_t least_dearness = 16;
    static constexpr uint32_t most_dearness = 28;

    struct Passage {
        Cost cost;
        NodeIndex to;
        uint32_t steps_end;
    };

    struct Table {
        std::array<uint16_t, portals_per_cluster + 1> first_passages{};
        std::vector<Passage> passages;
        Steps steps;
        uint32_t dearness = 0; // if it has no passages
    };

    struct Draft {
        uint32_t cluster;
        std::vector<Crossing> entrances; // those still to do, the next at the back
        std::vector<Crossing> exits;
        Table table{};
        double total_cost = 0;
        double total_least_cost = 0;
    };

    struct Desk {
        explicit Desk(const StepGraph& graph)
            : outward(graph, ClusterSearch::Heading::FromOrigin),
              inward(graph, ClusterSearch::Heading::ToOrigin) {}

        ClusterSearch outward;
        ClusterSearch inward;
        SearchNodes nodes;
    };

    [[nodiscard]] NodeIndex portal_of(const Crossing& crossing) const;
    [[nodiscard]] Cell cell_of(NodeIndex portal) const;
    [[nodiscard]] std::span<const Passage> passages_from(NodeIndex portal) const;
    [[nodiscard]] Cost cost_to_leave_by(const Desk& desk, const Crossing& exit) const;
    void append_steps_to_leave_by(const Desk& desk, NodeIndex portal, Steps& steps) const;

    uint64_t begin_draft();
    uint64_t add_passages(Draft& draft);
    void finish_draft(Draft& draft);

    [[nodiscard]] NodeIndex goal_node() const { return clusters_.count() * portals_per_cluster; }
    [[nodiscard]] uint32_t usual_dearness() const;
    uint32_t search_ends(Desk& desk, const Trip& trip);
    void trace_back(const Desk& desk, Steps& steps) const;

    const StepGraph& graph_;
    Clusters clusters_;
    StaleClusters stale_;
    std::vector<Table> tables_; // by cluster
    std::array<uint32_t, most_dearness + 1> clusters_by_dearness_{};
    std::optional<Draft> draft_;
    std::vector<Desk> desks_; // the first also serves for building
};

} // namespace ebertan::core
