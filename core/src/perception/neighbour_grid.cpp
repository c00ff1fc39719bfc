#include "perception/neighbour_grid.hpp"

#include <numeric>

namespace ebertan::core {

// Eight cells a side suits the usual sight range. A sparse world gets larger buckets, so that a rebuild costs
// by the NPC and not by the map.
void NeighbourGrid::choose_bucket_size(const Grid& map, uint32_t npc_count) {
    for (shift_ = 3;; ++shift_) {
        const Cell last = bucket_at({map.width - 1, map.depth - 1});
        buckets_ = {last.x + 1, last.z + 1};
        if (buckets_.cell_count() <= 4 * npc_count + 1) {
            return;
        }
    }
}

// A counting sort. Each bucket's start serves as its cursor, one place further on, and ends where it belongs.
void NeighbourGrid::rebuild(const Grid& map, const Roster& roster) {
    choose_bucket_size(map, roster.size());
    starts_.assign(buckets_.cell_count() + 2, 0);
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        if (roster[npc].alive) {
            ++starts_[buckets_.index(bucket_at(roster[npc].cell)) + 2];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        const Body& body = roster[npc];
        if (body.alive) {
            entries_[starts_[buckets_.index(bucket_at(body.cell)) + 1]++] = {
                npc, static_cast<int16_t>(body.cell.x), static_cast<int16_t>(body.cell.z), body.side};
        }
    }
}

} // namespace ebertan::core
