#pragma once

#include "perception/neighbour_grid.hpp"

#include <array>

namespace ebertan::core {

// Those within a looker's range, a ring at a time and nearest first; by index where that ties. In a crowd the
// first ring is narrow, so a look that stops at its cap costs no more for all who stand behind.
class Candidates {
public:
    // `relations` is a mask of EBT_RELATION_*.
    Candidates(const NeighbourGrid& neighbours, const Sides& sides, const NeighbourGrid::Entry& looker,
               float range, uint32_t relations);

    // False when there are no more.
    bool next_ring();

    [[nodiscard]] uint32_t size() const { return count_; }
    [[nodiscard]] const NeighbourGrid::Entry& operator[](uint32_t index) const {
        return neighbours_.entries()[keys_[index] & ((1U << handle_index_bits) - 1)];
    }

private:
    static constexpr uint32_t capacity = 255;

    uint32_t gather(int32_t outer);

    const NeighbourGrid& neighbours_;
    const Sides& sides_;
    NeighbourGrid::Entry looker_;
    uint32_t relations_;
    int32_t range_;      // this and the next two are squared
    int32_t inner_ = -1; // as far as it has got
    int32_t outer_;
    uint32_t count_ = 0;
    std::array<uint64_t, capacity + 1> keys_; // the squared distance, the NPC, and its entry
};

} // namespace ebertan::core
