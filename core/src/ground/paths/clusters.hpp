#pragma once

#include "ground/terrain/grid.hpp"

#include <deque>
#include <vector>

namespace ebertan::core {

// The map cut into squares, numbered row by row, so that an edit spoils only a small part of a table.
class Clusters {
public:
    static constexpr int32_t side = 32;
    static constexpr uint32_t most_cells = side * side;

    explicit Clusters(const Grid& map)
        : map_(map), squares_{(map.width + side - 1) / side, (map.depth + side - 1) / side} {}

    [[nodiscard]] uint32_t count() const { return squares_.cell_count(); }
    [[nodiscard]] uint32_t of(Cell cell) const { return squares_.index({cell.x / side, cell.z / side}); }

    [[nodiscard]] Area area(uint32_t cluster) const {
        const Cell square = squares_.cell(cluster);
        const Cell corner{square.x * side, square.z * side};
        return {corner, std::min(side, map_.width - corner.x), std::min(side, map_.depth - corner.z)};
    }

    // A cell's number within its cluster, and the way back to an offset from the corner.
    static uint32_t place(Cell cell) { return static_cast<uint32_t>(cell.z % side * side + cell.x % side); }
    static Cell offset(uint32_t place) { return Grid{side, side}.cell(place); }

    // Each cluster that overlaps the area or borders on it.
    template <class Visit>
    void for_each_near(const Area& area, Visit visit) const {
        const Area reach = map_.around(area, 1);
        const Cell first{reach.corner.x / side, reach.corner.z / side};
        const Cell beyond{(reach.beyond().x + side - 1) / side, (reach.beyond().z + side - 1) / side};
        Area{first, beyond.x - first.x, beyond.z - first.z}.for_each(
            [&](Cell square) { visit(squares_.index(square)); });
    }

private:
    Grid map_;
    Grid squares_;
};

// The clusters that wait to be rebuilt. Oldest first, so that edits in one place cannot hold up another.
class StaleClusters {
public:
    void add_near(const Clusters& clusters, const Area& area) {
        is_queued_.resize(clusters.count());
        clusters.for_each_near(area, [&](uint32_t cluster) {
            if (!is_queued_[cluster]) {
                is_queued_[cluster] = true;
                queue_.push_back(cluster);
            }
        });
    }

    uint32_t take() {
        const uint32_t cluster = queue_.front();
        queue_.pop_front();
        is_queued_[cluster] = false;
        return cluster;
    }

    [[nodiscard]] bool has(uint32_t cluster) const {
        return cluster < is_queued_.size() && is_queued_[cluster];
    }
    [[nodiscard]] bool empty() const { return queue_.empty(); }

    void transfer(auto& archive, const Clusters& clusters) {
        std::vector<uint32_t> waiting(queue_.begin(), queue_.end());
        is_queued_.assign(clusters.count(), false);
        archive.each(waiting, [&](uint32_t& cluster) {
            cluster = archive.index(cluster, clusters.count());
            archive.require(!is_queued_[cluster]);
            is_queued_[cluster] = true;
        });
        queue_.assign(waiting.begin(), waiting.end());
    }

private:
    std::deque<uint32_t> queue_;
    std::vector<bool> is_queued_;
};

template <class... Items>
size_t bytes_held(const std::vector<Items>&... vectors) {
    return (... + (vectors.capacity() * sizeof(Items)));
}

} // namespace ebertan::core
