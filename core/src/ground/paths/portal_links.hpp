#pragma once

#include "ground/paths/tile_table.hpp"

namespace ebertan::core {

// All of a map's portals, numbered from 0, as a graph for a landmark table. A one-way passage counts both ways.
// It holds for as long as the tables do not change.
class PortalLinks {
public:
    static constexpr uint32_t none = UINT32_MAX;

    PortalLinks(const Clusters& clusters, const std::vector<TileTable>& tables)
        : clusters_(clusters), tables_(tables), numbers_(size_t{clusters.count()} * LineNodes::in_a_cluster) {}

    // Numbers the portals of one more cluster.
    void number_more() {
        for (const TileTable::Portal& portal : tables_[numbered_++].portals) {
            if (numbers_[portal.node] == 0) {
                nodes_.push_back(portal.node);
                numbers_[portal.node] = count();
            }
        }
    }
    [[nodiscard]] uint32_t numbered_clusters() const { return numbered_; }

    [[nodiscard]] uint32_t count() const { return static_cast<uint32_t>(nodes_.size()); }
    // `none` for a cell of a line that is no portal.
    [[nodiscard]] uint32_t number_of(NodeIndex node) const { return numbers_[node] - 1; }

    // Calls `visit(portal, cost)` for each link to a portal that `is_wanted`.
    template <class IsWanted, class Visit>
    void for_each_link(uint32_t number, IsWanted is_wanted, Visit visit) const {
        clusters_.for_each_tile_in({LineNodes::cell(clusters_, nodes_[number]), 1, 1}, [&](uint32_t cluster) {
            const TileTable& table = tables_[cluster];
            const TileTable::Portal* own = table.portal_at(nodes_[number]);
            if (own == nullptr) {
                return;
            }
            for (const TileTable::Portal& peer : TileTable::peers_of(*own)) {
                const float cost = std::min(table.passage(*own, peer), table.passage(peer, *own));
                if (const uint32_t next = number_of(peer.node);
                    next != number && cost != TileTable::no_passage && is_wanted(next)) {
                    visit(next, static_cast<Cost>(cost));
                }
            }
        });
    }

    // Of any one of a portal's links; `unreached` if it has none.
    [[nodiscard]] Cost first_cost(uint32_t number) const {
        Cost found = unreached;
        for_each_link(
            number, [&](uint32_t /*next*/) { return found == unreached; },
            [&](uint32_t /*next*/, Cost cost) { found = cost; });
        return found;
    }

    [[nodiscard]] size_t bytes() const { return numbers_.size() * sizeof(uint32_t) + bytes_held(nodes_); }

private:
    Clusters clusters_;
    const std::vector<TileTable>& tables_;
    ZeroedColumn<uint32_t> numbers_; // by node, and one too high
    std::vector<NodeIndex> nodes_;
    uint32_t numbered_ = 0;
};

} // namespace ebertan::core
