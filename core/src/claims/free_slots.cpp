#include "claims/free_slots.hpp"

#include <bit>

namespace ebertan::core {
namespace {

static_assert(std::has_single_bit(static_cast<uint32_t>(longest_map_side)));

template <class Item>
uint32_t blank_among(std::vector<Item>& items, std::vector<uint32_t>& spare) {
    if (spare.empty()) {
        items.emplace_back();
        return static_cast<uint32_t>(items.size() - 1);
    }
    const uint32_t index = spare.back();
    spare.pop_back();
    return index;
}

} // namespace

uint32_t FreeSlots::quarter_of(Cell cell, int32_t side) {
    const Cell offset = cell - origin;
    const auto is_in_far_half = [&](int32_t along) {
        return (static_cast<uint32_t>(along) & static_cast<uint32_t>(side / 2)) != 0;
    };
    return (is_in_far_half(offset.x) ? 1U : 0U) | (is_in_far_half(offset.z) ? 2U : 0U);
}

void FreeSlots::add(SlotId id, Cell cell) {
    uint32_t square = 0;
    for (int32_t side = widest; side > 2 * narrowest; side /= 2) {
        const uint32_t quarter = quarter_of(cell, side);
        if (squares_[square][quarter] == 0) {
            const uint32_t made = blank_among(squares_, spare_squares_);
            squares_[square][quarter] = made;
        }
        square = squares_[square][quarter];
    }
    const uint32_t entry = blank_among(entries_, spare_entries_);
    uint32_t& first = squares_[square][quarter_of(cell, 2 * narrowest)];
    entries_[entry] = {id, first};
    first = entry;
    ++count_;
}

void FreeSlots::remove(SlotId id, Cell cell) {
    remove_within(0, widest, id, cell);
    --count_;
}

// Returns whether the square is now empty.
bool FreeSlots::remove_within(uint32_t square, int32_t side, SlotId id, Cell cell) {
    uint32_t* link = &squares_[square][quarter_of(cell, side)];
    if (side == 2 * narrowest) {
        while (entries_[*link].id != id) {
            link = &entries_[*link].next;
        }
        spare_entries_.push_back(*link);
        *link = entries_[*link].next;
    } else if (remove_within(*link, side / 2, id, cell)) {
        spare_squares_.push_back(*link);
        *link = 0;
    }
    return squares_[square] == Square{};
}

} // namespace ebertan::core
