#pragma once

#include "roster/roster.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace ebertan::core {

// The living, sorted into square buckets, so that those near a place lie in a few runs of memory.
class NeighbourGrid {
public:
    struct Entry {
        NpcIndex npc;
        int16_t x;
        int16_t z;
        Side side;

        [[nodiscard]] Cell cell() const { return {x, z}; }
    };

    void rebuild(const Grid& map, const Roster& roster);
    void clear() { buckets_ = {}; } // nobody is near anything until the next rebuild

    // Bucket by bucket.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

    // Visits everyone within `radius` cells of `centre` along both axes, and some beyond.
    template <class Visit>
    void for_each_near(Cell centre, int32_t radius, Visit visit) const {
        const Cell first = bucket_at({std::max(centre.x - radius, 0), std::max(centre.z - radius, 0)});
        const Cell beyond = bucket_at({centre.x + radius, centre.z + radius});
        const Cell last{std::min(beyond.x, buckets_.width - 1), std::min(beyond.z, buckets_.depth - 1)};
        for (int32_t z = first.z; z <= last.z; ++z) {
            const uint32_t end = starts_[buckets_.index({last.x, z}) + 1];
            for (uint32_t entry = starts_[buckets_.index({first.x, z})]; entry < end; ++entry) {
                visit(entries_[entry]);
            }
        }
    }

private:
    [[nodiscard]] Cell bucket_at(Cell cell) const { return {cell.x >> shift_, cell.z >> shift_}; }
    void choose_bucket_size(const Grid& map, uint32_t npc_count);

    int32_t shift_ = 0;
    Grid buckets_;
    std::vector<uint32_t> starts_; // of each bucket in `entries_`, and the end of the last
    std::vector<Entry> entries_;
};

} // namespace ebertan::core
