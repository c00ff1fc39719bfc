#pragma once

#include "foundation/cell.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace ebertan::core {

// 0 is east, and each next is an eighth of a turn towards the south. The odd ones are diagonal.
using Direction = uint8_t;
inline constexpr Direction direction_count = 8;

inline constexpr std::array<Cell, direction_count> direction_offsets{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr bool is_diagonal(Direction direction) {
    return direction % 2 == 1;
}

constexpr Direction turned(Direction direction, int eighths) {
    return static_cast<Direction>((direction + direction_count + eighths) % direction_count);
}

constexpr Direction opposite(Direction direction) {
    return turned(direction, 4);
}

// `offset` leads to one of the eight neighbours.
constexpr Direction direction_of(Cell offset) {
    constexpr std::array<Direction, 9> by_offset{5, 6, 7, 4, 0, 0, 3, 2, 1};
    const int32_t place = (offset.z + 1) * 3 + offset.x + 1;
    return by_offset[static_cast<size_t>(place)];
}

// `directions` has a bit for each.
template <class Visit>
void for_each_direction(uint32_t directions, Visit visit) {
    for (; directions != 0; directions &= directions - 1) {
        visit(static_cast<Direction>(std::countr_zero(directions)));
    }
}

// The steps of a path, last first, so that a walker takes them off the back.
using Steps = std::vector<Direction>;

} // namespace ebertan::core
