#pragma once

#include "foundation/copy_on_write.hpp"
#include "ground/paths/cluster_search.hpp"
#include "ground/paths/crossings.hpp"
#include "ground/paths/path_result.hpp"

namespace ebertan::core {

// Quick paths that may cost a few percent more. A portal is a chosen crossing into a cluster, and keeps the
// cheapest passage through that cluster to each portal that leads out of it.
class Portals {
    struct Tables;

public:
    using State = CopyOnWrite<Tables>;

    explicit Portals(const StepGraph& graph);

    // Only when ready. Not found means "use the exact search": it declines a trip so short that a detour to a
    // portal would be a large part of it.
    PathResult find(const Trip& trip, Steps& steps);

    void changed(const GraphChange& change);
    [[nodiscard]] bool ready() const {
        return !state->by_cluster.empty() && state->stale.empty() && !state->draft;
    }

    // Builds or repairs for about `budget` nodes, and returns how many.
    uint64_t work_on_tables(uint64_t budget);
    [[nodiscard]] size_t bytes() const;

    // How far it has got. Reading builds that much again.
    void transfer(Archive& archive);

    State state;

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
        double cost = 0; // of all its passages; and how far they lead, as the crow flies on a grid
        uint64_t straight_steps = 0;
        uint64_t diagonal_steps = 0;
    };

    struct Draft {
        uint32_t cluster;
        std::vector<Crossing> entrances; // those still to do, the next at the back
        std::vector<Crossing> exits;
        Table table{};
    };

    struct Tables {
        std::vector<std::shared_ptr<const Table>> by_cluster; // a stale cluster's is out of date, or null
        StaleClusters stale;
        std::optional<Draft> draft;
        uint32_t usual_dearness = least_dearness; // once it is ready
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

    [[nodiscard]] Draft draft_of(uint32_t cluster) const;
    uint64_t add_passages(Draft& draft);
    static std::shared_ptr<const Table> finished(Table table);

    [[nodiscard]] NodeIndex goal_node() const { return clusters_.count() * portals_per_cluster; }
    [[nodiscard]] uint32_t usual_dearness() const;
    uint32_t search_ends(Desk& desk, const Trip& trip);
    void trace_back(const Desk& desk, Steps& steps) const;

    const StepGraph& graph_;
    Clusters clusters_;
    std::vector<Desk> desks_; // the first also serves for building
};

} // namespace ebertan::core
