#pragma once

#include "ground/paths/portals.hpp"

namespace ebertan::core {

// The graph of one trip over the portals. Some clusters are open: the trip crosses those cell by cell, because
// their tables are stale or too coarse for it, or because it must avoid somebody there.
//
// Its nodes are the cells of the lines between tiles, then the goal, and then the cells of each open cluster.
class PortalGraph {
public:
    static uint32_t most_open(const Clusters& clusters) {
        return std::min(std::clamp(clusters.count() / 32, 16U, 48U), clusters.count());
    }

    PortalGraph(Portals& its_portals, std::vector<uint32_t>& open_clusters)
        : portals(its_portals), graph(portals.graph()), clusters(portals.clusters()), open_(open_clusters),
          goal_(clusters.count() * LineNodes::in_a_cluster) {}

    static uint32_t node_count(const Clusters& clusters) {
        return clusters.count() * LineNodes::in_a_cluster + 1 + most_open(clusters) * Clusters::most_cells;
    }

    [[nodiscard]] NodeIndex goal() const { return goal_; }
    [[nodiscard]] bool is_on_a_line(NodeIndex node) const { return node < goal_; }

    // For a node below `node_count` that is not the goal. It may come from a damaged save.
    [[nodiscard]] bool has(NodeIndex node) const {
        return (node < goal_ || slot_of(node) < open_.size()) && graph.grid().contains(cell_of(node));
    }

    // Of any node but the goal.
    [[nodiscard]] Cell cell_of(NodeIndex node) const {
        return is_on_a_line(node) ? LineNodes::cell(clusters, node)
                                  : clusters.corner_of(open_[slot_of(node)]) +
                                        Clusters::offset((node - goal_ - 1) % Clusters::most_cells);
    }

    // For a cell of the tile of the open cluster in that slot.
    [[nodiscard]] NodeIndex node_of(Cell cell, uint32_t slot) const {
        return Clusters::is_on_a_line(cell) ? LineNodes::of(clusters, cell)
                                            : goal_ + 1 + slot * Clusters::most_cells + Clusters::place(cell);
    }

    // Of a node that is on no line.
    [[nodiscard]] uint32_t slot_of(NodeIndex node) const { return (node - goal_ - 1) / Clusters::most_cells; }
    [[nodiscard]] uint32_t cluster_in(uint32_t slot) const { return open_[slot]; }

    [[nodiscard]] std::optional<uint32_t> slot_for(uint32_t cluster) const {
        const auto found = std::ranges::find(open_, cluster);
        return found == open_.end() ? std::nullopt
                                    : std::optional(static_cast<uint32_t>(found - open_.begin()));
    }

    // Returns whether it is open now. There may be no room.
    bool open(uint32_t cluster) {
        if (!slot_for(cluster) && open_.size() < most_open(clusters)) {
            open_.push_back(cluster);
        }
        return slot_for(cluster).has_value();
    }

    // Each cluster whose tile has the cell: up to four.
    template <class Visit>
    void for_each_holding(Cell cell, Visit visit) const {
        clusters.for_each_tile_in({cell, 1, 1}, visit);
    }

    Portals& portals;
    const StepGraph& graph;
    const Clusters& clusters;

private:
    std::vector<uint32_t>& open_;
    NodeIndex goal_;
};

} // namespace ebertan::core
