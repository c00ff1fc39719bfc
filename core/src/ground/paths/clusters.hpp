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

    [[nodiscard]] Cell corner_of(uint32_t cluster) const {
        const Cell square = squares_.cell(cluster);
        return {square.x * side, square.z * side};
    }

    [[nodiscard]] Area area(uint32_t cluster) const {
        const Cell corner = corner_of(cluster);
        return {corner, std::min(side, map_.width - corner.x), std::min(side, map_.depth - corner.z)};
    }

    // Its area, and the first row and column of the next ones. So two neighbours share a line of cells.
    [[nodiscard]] Area tile(uint32_t cluster) const {
        const Cell corner = corner_of(cluster);
        return {corner, std::min(side + 1, map_.width - corner.x), std::min(side + 1, map_.depth - corner.z)};
    }

    static bool is_on_a_line(Cell cell) { return cell.x % side == 0 || cell.z % side == 0; }

    // A cell's number within its cluster, and the way back to an offset from the corner.
    static uint32_t place(Cell cell) { return static_cast<uint32_t>(cell.z % side * side + cell.x % side); }
    static Cell offset(uint32_t place) { return Grid{side, side}.cell(place); }

    // Each cluster that overlaps the area, which is on the map.
    template <class Visit>
    void for_each_in(const Area& area, Visit visit) const {
        const Cell first{area.corner.x / side, area.corner.z / side};
        const Cell beyond{(area.beyond().x + side - 1) / side, (area.beyond().z + side - 1) / side};
        Area{first, beyond.x - first.x, beyond.z - first.z}.for_each(
            [&](Cell square) { visit(squares_.index(square)); });
    }

    // Likewise, each whose tile does.
    template <class Visit>
    void for_each_tile_in(const Area& area, Visit visit) const {
        const Cell corner{std::max(area.corner.x - 1, 0), std::max(area.corner.z - 1, 0)};
        for_each_in({corner, area.beyond().x - corner.x, area.beyond().z - corner.z}, visit);
    }

private:
    Grid map_;
    Grid squares_;
};

// The clusters that wait to be rebuilt. Oldest first, so that edits in one place cannot hold up another.
class StaleClusters {
public:
    void add(uint32_t cluster) {
        is_queued_.resize(std::max<size_t>(is_queued_.size(), cluster + 1));
        if (!is_queued_[cluster]) {
            is_queued_[cluster] = true;
            queue_.push_back(cluster);
        }
    }

    // For one that waits. No more than `ahead` others stay before it.
    void hasten(uint32_t cluster, ptrdiff_t ahead) {
        const auto place = std::ranges::find(queue_, cluster);
        std::rotate(std::min(queue_.begin() + ahead, place), place, place + 1);
    }

    [[nodiscard]] uint32_t next() const { return queue_.front(); }
    [[nodiscard]] size_t size() const { return queue_.size(); }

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
