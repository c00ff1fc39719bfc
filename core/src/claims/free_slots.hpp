#pragma once

#include "ground/terrain/space.hpp"

#include <array>
#include <compare>
#include <vector>

namespace ebertan::core {

struct SlotId {
    uint32_t object = 0; // its index
    uint32_t slot = 0;

    auto operator<=>(const SlotId&) const = default;
};

// The free slots of one tag, in a quadtree over all the cells that there can be. It has only the squares that
// hold one, so a search takes as long however many there are, and however many are taken.
class FreeSlots {
public:
    void add(SlotId id, Cell cell);
    void remove(SlotId id, Cell cell);

    [[nodiscard]] uint32_t count() const { return count_; }

    // Calls `visit(id)` for each that may be as near to `from` as the squared distance that the last call gave,
    // roughly nearest first. Distances may be up to `slack` cells less along each axis than those of the cells.
    template <class Visit>
    void search(Cell from, int32_t slack, Visit visit) const;

private:
    static constexpr int32_t widest = 2 * longest_map_side;
    static constexpr int32_t narrowest = 4;
    static constexpr Cell origin{-longest_map_side, -longest_map_side};

    // A square's four quarters; 0 is none. Those of the narrowest but one are the first entries of lists.
    using Square = std::array<uint32_t, 4>;

    struct Entry {
        SlotId id;
        uint32_t next = 0;
    };

    struct Lead {
        uint32_t index;
        Cell corner;
        int32_t side;
        float least; // squared distance
    };

    static uint32_t quarter_of(Cell cell, int32_t side);
    static float least_distance(Cell from, int32_t slack, Cell corner, int32_t side);
    bool remove_within(uint32_t square, int32_t side, SlotId id, Cell cell);

    std::vector<Square> squares_ = std::vector<Square>(1); // the first is the widest
    std::vector<Entry> entries_ = std::vector<Entry>(1);   // the first is none
    std::vector<uint32_t> spare_squares_;
    std::vector<uint32_t> spare_entries_;
    uint32_t count_ = 0;
};

inline float FreeSlots::least_distance(Cell from, int32_t slack, Cell corner, int32_t side) {
    const auto gap = [&](int32_t at, int32_t first) {
        return std::max({first - at - slack, at - (first + side - 1) - slack, 0});
    };
    return static_cast<float>(squared_distance({}, {gap(from.x, corner.x), gap(from.z, corner.z)}));
}

template <class Visit>
void FreeSlots::search(Cell from, int32_t slack, Visit visit) const {
    constexpr size_t most_leads = 48; // three for each level, and one more
    std::array<Lead, most_leads> leads;
    leads[0] = {0, origin, widest, 0};
    float nearest = unlimited;
    for (size_t count = 1; count > 0;) {
        const Lead lead = leads[--count];
        if (lead.least > nearest) {
            continue;
        }
        if (lead.side == narrowest) {
            for (uint32_t entry = lead.index; entry != 0; entry = entries_[entry].next) {
                nearest = visit(entries_[entry].id);
            }
            continue;
        }
        const int32_t half = lead.side / 2;
        const Cell middle = lead.corner + Cell{half, half};
        const uint32_t own = (from.x >= middle.x ? 1U : 0U) | (from.z >= middle.z ? 2U : 0U);
        for (const uint32_t quarter : {own ^ 3U, own ^ 2U, own ^ 1U, own}) {
            if (const uint32_t index = squares_[lead.index][quarter]; index != 0) {
                const Cell corner{(quarter & 1U) != 0 ? middle.x : lead.corner.x,
                                  (quarter & 2U) != 0 ? middle.z : lead.corner.z};
                leads[count++] = {index, corner, half, least_distance(from, slack, corner, half)};
            }
        }
    }
}

} // namespace ebertan::core
