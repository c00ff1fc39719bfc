#include "perception/neighbour_grid.hpp"

#include <numeric>

namespace ebertan::core {

// A bucket or two for each NPC, so that a rebuild costs by the NPC and not by the map; and a few thousand NPCs
// in a band.
void NeighbourGrid::choose_sizes(const Grid& map, uint32_t npc_count) {
    constexpr uint64_t npcs_in_a_band = 2048;
    for (shift_ = 2;; ++shift_) {
        const Cell last = bucket_at(covered_.corner + Cell{map.width - 1, map.depth - 1});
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
    return {covered_.corner.z + top, covered_.corner.z + below - 1,
            between(buckets_.index({0, top >> shift_}), buckets_.index({0, below >> shift_}))};
}

void NeighbourGrid::update(const Space& space, Roster& roster) {
    const std::optional<std::span<const Roster::Change>> changes = roster.changes();
    const auto before = std::pair(covered_, shift_);
    if (space.has_map()) {
        covered_ = space.bounds();
    } else if (!changes || !changes->empty()) {
        covered_ = {};
        for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
            covered_ = roster[npc].alive ? joined(covered_, {roster[npc].cell, 1, 1}) : covered_;
        }
    }
    choose_sizes({std::max(covered_.width, 1), std::max(covered_.depth, 1)}, roster.size());
    constexpr uint32_t most_mends = 256; // so that the blocks forget who has left
    if (changes && before == std::pair(covered_, shift_) && ++mends_ < most_mends) {
        mend(roster, *changes);
    } else {
        rebuild(roster);
    }
    roster.forget_changes();
}

inline void NeighbourGrid::put(uint32_t place, const Body& body) {
    entries_[place] = Entry::of(body);
    sides_in_block_[blocks_.index(block_at(body.cell))] |= Sides::Mask::of(body.side).bits;
}

bool NeighbourGrid::may_have(Sides::Mask sides, Cell centre, int32_t radius) const {
    const Cell first = block_at(centre - Cell{radius, radius});
    const Cell last = block_at(centre + Cell{radius, radius});
    uint32_t found = 0;
    for (int32_t z = std::max(first.z, 0); z <= std::min(last.z, blocks_.depth - 1); ++z) {
        for (int32_t x = std::max(first.x, 0); x <= std::min(last.x, blocks_.width - 1); ++x) {
            found |= sides_in_block_[blocks_.index({x, z})];
        }
    }
    return (found & sides.bits) != 0;
}

// A counting sort. Each bucket's start serves as its cursor, one place further on, and ends where it belongs.
void NeighbourGrid::rebuild(const Roster& roster) {
    mends_ = 0;
    blocks_ = {(buckets_.width >> block_shift) + 1, (buckets_.depth >> block_shift) + 1};
    sides_in_block_.assign(blocks_.cell_count(), 0);
    starts_.assign(buckets_.cell_count() + 2, 0);
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        if (roster[npc].alive) {
            ++starts_[buckets_.index(bucket_at(roster[npc].cell)) + 2];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back() + Sieve::width);
    const auto cursor_of = [&](NpcIndex npc) -> uint32_t& {
        return starts_[buckets_.index(bucket_at(roster[npc].cell)) + 1];
    };
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        constexpr uint32_t ahead = 16;
        if (npc + ahead < roster.size() && roster[npc + ahead].alive) {
            prefetch(entries_[cursor_of(npc + ahead)].handle);
        }
        if (roster[npc].alive) {
            put(cursor_of(npc)++, roster[npc]);
        }
    }
    starts_.pop_back();
}

// Where the NPC is in that bucket, or would be.
uint32_t NeighbourGrid::place_for(Seat seat) const {
    const std::span<const Entry> bucket = between(seat.bucket, seat.bucket + 1);
    return starts_[seat.bucket] +
           static_cast<uint32_t>(std::ranges::lower_bound(bucket, seat.npc, {}, &Entry::npc) - bucket.begin());
}

bool NeighbourGrid::is_taken(Seat seat) const {
    const uint32_t place = place_for(seat);
    return place < starts_[seat.bucket + 1] && entries_[place].npc() == seat.npc;
}

// It comes to what `rebuild` would. Most steps stay within a bucket.
void NeighbourGrid::mend(const Roster& roster, std::span<const Roster::Change> changes) {
    leavers_.clear();
    comers_.clear();
    for (const auto [npc, from] : changes) {
        const Body& body = roster[npc];
        const Seat is = body.alive ? seat_at(body.cell, npc) : Seat{UINT32_MAX, npc};
        if (covered_.contains(from) && seat_at(from, npc) != is && is_taken(seat_at(from, npc))) {
            leavers_.push_back(seat_at(from, npc));
        }
        if (body.alive && is_taken(is)) {
            put(place_for(is), body);
        } else if (body.alive) {
            comers_.push_back(is);
        }
    }
    for (std::vector<Seat>* seats : {&leavers_, &comers_}) {
        std::ranges::sort(*seats);
        seats->erase(std::unique(seats->begin(), seats->end()), seats->end());
    }
    take_out_leavers();
    put_in_comers(roster);
}

// Each closes the gap for all that lie between it and the next.
void NeighbourGrid::take_out_leavers() {
    const auto last_bucket = static_cast<uint32_t>(starts_.size() - 1);
    uint32_t place = leavers_.empty() ? 0 : place_for(leavers_.front());
    for (uint32_t gone = 1; gone <= leavers_.size(); ++gone) {
        const bool is_last = gone == leavers_.size();
        const uint32_t end_bucket = is_last ? last_bucket : leavers_[gone].bucket;
        const uint32_t bucket = leavers_[gone - 1].bucket;
        uint32_t next = end_bucket == bucket ? place + 1 : starts_[end_bucket];
        while (!is_last && entries_[next].npc() != leavers_[gone].npc) {
            ++next;
        }
        std::copy(entries_.data() + place + 1, entries_.data() + next, entries_.data() + place + 1 - gone);
        for (uint32_t& start : std::span(starts_).subspan(bucket + 1, end_bucket - bucket)) {
            start -= gone;
        }
        place = next;
    }
}

// Likewise, from the last to the first.
void NeighbourGrid::put_in_comers(const Roster& roster) {
    uint32_t end = starts_.back();
    auto end_bucket = static_cast<uint32_t>(starts_.size() - 1);
    entries_.resize(end + comers_.size() + Sieve::width);
    for (auto left = static_cast<uint32_t>(comers_.size()); left > 0; --left) {
        const auto [bucket, npc] = comers_[left - 1];
        uint32_t place = bucket == end_bucket ? end : starts_[bucket + 1];
        while (place > starts_[bucket] && entries_[place - 1].npc() > npc) {
            --place;
        }
        std::copy_backward(entries_.data() + place, entries_.data() + end, entries_.data() + end + left);
        put(place + left - 1, roster[npc]);
        for (uint32_t& start : std::span(starts_).subspan(bucket + 1, end_bucket - bucket)) {
            start += left;
        }
        end = place;
        end_bucket = bucket;
    }
}

} // namespace ebertan::core
