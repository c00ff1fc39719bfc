#pragma once

#include "ground/paths/landmark_table.hpp"
#include "ground/paths/portal_links.hpp"

namespace ebertan::core {

// Bounds the cost from any portal to a goal, far more tightly than the straight line does. Searches can do
// without, so it is never repaired: it must be dropped when any tile's table changes.
class PortalLandmarks {
public:
    using Row = LandmarkTable::Row;

    PortalLandmarks(const Clusters& clusters, const std::vector<TileTable>& tables)
        : cluster_count_(clusters.count()), links_(clusters, tables) {}

    static uint64_t usual_work(const Clusters& clusters) {
        constexpr uint64_t usual_portals = 6;
        return clusters.count() * usual_portals * (LandmarkTable::most_landmarks + 1) * work_of_portal;
    }

    // Until it is built, or has taken this much work in all.
    void work_until(uint64_t work) {
        while (links_.numbered_clusters() < cluster_count_) {
            if (links_.numbered_clusters() >= work) {
                return;
            }
            links_.number_more();
            if (links_.numbered_clusters() == cluster_count_) {
                table_ = LandmarkTable(links_.count(), LandmarkTable::most_landmarks);
            }
        }
        const uint64_t left = work - std::min<uint64_t>(work, cluster_count_);
        table_.work_until(links_, left / work_of_portal + 1);
    }

    // Unset until it is built.
    [[nodiscard]] std::optional<uint64_t> whole_work() const {
        return table_.job()->is_done ? std::optional(cluster_count_ + table_.job()->work * work_of_portal)
                                     : std::nullopt;
    }

    // The rest only once it is built. A goal's row is made from those of its portals, and what it costs to
    // each.
    void lower_by(NodeIndex portal, Cost cost, std::optional<Row>& goal) const {
        Row row = table_.row(links_.number_of(portal));
        for (size_t column = 0; column < row.costs.size(); ++column) {
            const Cost sum = static_cast<Cost>(row.costs[column]) + (cost >> table_.choice().shift);
            row.costs[column] = static_cast<int32_t>(
                std::min(sum, static_cast<Cost>(goal ? goal->costs[column] : LandmarkTable::out_of_range)));
        }
        goal = row;
    }

    [[nodiscard]] Cost least_cost(NodeIndex node, const Row& goal) const {
        const uint32_t number = links_.number_of(node);
        return number == PortalLinks::none ? 0 : table_.least_cost(table_.row(number), goal);
    }

    [[nodiscard]] size_t bytes() const { return links_.bytes() + table_.bytes(); }

private:
    static constexpr uint64_t work_of_portal = 3;

    uint32_t cluster_count_;
    PortalLinks links_;
    LandmarkTable table_{0, 0}; // until all are numbered
};

} // namespace ebertan::core
