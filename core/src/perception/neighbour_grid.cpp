#include "perception/neighbour_grid.hpp"

#include <numeric>

namespace ebertan::core {

// A bucket or two for each NPC, so that a rebuild costs by the NPC and not by the map; and a few thousand NPCs
// in a band.
void NeighbourGrid::choose_sizes(const Grid& map, uint32_t npc_count) {
    constexpr uint64_t npcs_in_a_band = 2048;
    for (shift_ = 2;; ++shift_) {
        const Cell last = bucket_at(corner_ + Cell{map.width - 1, map.depth - 1});
        buckets_ = {last.x + 1, last.z + 1};
        if (buckets_.cell_count() <= 2 * npc_count + 1) {
            break;
        }
    }
    band_shift_ = shift_;
    while (1 << band_shift_ < map.depth &&
           uint64_t{npc_count} << band_shift_ < npcs_in_a_band * static_cast<uint64_t>(map.depth)) {
        ++band_shift_;
    }
}

NeighbourGrid::Band NeighbourGrid::band(uint32_t index) const {
    const int32_t top = static_cast<int32_t>(index) << band_shift_;
    const int32_t below = std::min(top + (1 << band_shift_), buckets_.depth << shift_);
    return {corner_.z + top, corner_.z + below - 1,
            between(buckets_.index({0, top >> shift_}), buckets_.index({0, below >> shift_}))};
}

// A counting sort. Each bucket's start serves as its cursor, one place further on, and ends where it belongs.
void NeighbourGrid::rebuild(const Space& space, const Roster& roster) {
    Area covered = space.has_map() ? space.bounds() : Area();
    for (NpcIndex npc = 0; !space.has_map() && npc < roster.size(); ++npc) {
        covered = roster[npc].alive ? joined(covered, {roster[npc].cell, 1, 1}) : covered;
    }
    corner_ = covered.corner;
    choose_sizes({std::max(covered.width, 1), std::max(covered.depth, 1)}, roster.size());
    starts_.assign(buckets_.cell_count() + 2, 0);
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        if (roster[npc].alive) {
            ++starts_[buckets_.index(bucket_at(roster[npc].cell)) + 2];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    const auto cursor_of = [&](NpcIndex npc) -> uint32_t& {
        return starts_[buckets_.index(bucket_at(roster[npc].cell)) + 1];
    };
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        constexpr uint32_t ahead = 16;
        if (npc + ahead < roster.size() && roster[npc + ahead].alive) {
            prefetch(entries_[cursor_of(npc + ahead)].handle);
        }
        if (roster[npc].alive) {
            entries_[cursor_of(npc)++] = Entry::of(roster[npc]);
        }
    }
}

} // namespace ebertan::core
