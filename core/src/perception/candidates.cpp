#include "perception/candidates.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// Counting those below each takes no branch that depends on them, so it beats any sort of a few.
void sort_distinct(std::span<uint64_t> keys) {
    std::array<uint64_t, 24> sorted;
    if (keys.size() > sorted.size()) {
        std::sort(keys.begin(), keys.end());
        return;
    }
    for (const uint64_t key : keys) {
        size_t below = 0;
        for (const uint64_t other : keys) {
            below += other < key ? 1 : 0;
        }
        sorted[below] = key;
    }
    std::copy_n(sorted.begin(), keys.size(), keys.begin());
}

} // namespace

Candidates::Candidates(const NeighbourGrid& neighbours, const Sides& sides, const NeighbourGrid::Entry& looker,
                       float range, uint32_t relations)
    : neighbours_(neighbours), sides_(sides), looker_(looker), relations_(relations),
      range_(static_cast<int32_t>(range * range)), outer_(range_) {
    constexpr size_t crowd = 128;
    constexpr size_t first_share = 40; // of a crowd, as the buckets reach well beyond the ring
    size_t around = 0;
    neighbours.for_each_run_near(looker.cell(), static_cast<int32_t>(range),
                                 [&](std::span<const NeighbourGrid::Entry> run) { around += run.size(); });
    if (around > crowd) {
        outer_ = static_cast<int32_t>(static_cast<size_t>(range_) * first_share / around);
    }
}

bool Candidates::next_ring() {
    if (inner_ >= range_) {
        return false;
    }
    while ((count_ = gather(outer_)) > capacity) {
        outer_ = inner_ + (outer_ - inner_) / 2;
    }
    sort_distinct({keys_.data(), count_});
    inner_ = outer_;
    outer_ = std::min(range_, 4 * outer_ + 1);
    return true;
}

// Gives how many there are, or more than the capacity if the ring must be narrower.
uint32_t Candidates::gather(int32_t outer) {
    const NeighbourGrid::Sieve sieve{looker_.cell(), inner_ + 1, outer, sides_.mask(looker_.side, relations_)};
    const std::span<const NeighbourGrid::Entry> everyone = neighbours_.entries();
    uint32_t kept = 0;
    neighbours_.sift(sieve, [&](std::span<const uint32_t> places) {
        for (const uint32_t place : places) {
            const NeighbourGrid::Entry& other = everyone[place];
            const auto squared = static_cast<uint64_t>(squared_distance(sieve.centre, other.cell()));
            keys_[std::min(kept, capacity)] =
                (squared << handle_index_bits | other.npc()) << handle_index_bits | place;
            const auto relation = static_cast<uint32_t>(sides_.between(looker_.side, other.side));
            kept += (relation & relations_) != 0 && other.handle != looker_.handle ? 1 : 0;
        }
    });
    // Only a game can put more on one circle than there is room for, and then some go unseen.
    return outer > sieve.nearest ? kept : std::min(kept, capacity);
}

} // namespace ebertan::core
