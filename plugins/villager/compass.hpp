// The eight points of the compass, numbered clockwise from north.
#pragma once

#include <ebertan/plugin/values.hpp>

#include <array>
#include <cstdint>
#include <cstdlib>

namespace villager {

using ebertan::Cell;
using Point = uint8_t;

inline constexpr Point point_count = 8;
inline constexpr std::array<Cell, point_count> point_steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

inline bool is_same(Cell first, Cell second) {
    return first.x == second.x && first.z == second.z;
}

// Then sums of its coordinates cannot overflow.
inline bool could_be_in_a_world(Cell cell) {
    return cell.x >= INT16_MIN && cell.z >= INT16_MIN && cell.x <= INT16_MAX && cell.z <= INT16_MAX;
}

inline Point point_of(float heading) {
    return static_cast<Point>(static_cast<uint32_t>((heading + 22.5F) / 45) % point_count);
}

// North, if the two are the same.
inline Point point_towards(Cell from, Cell to) {
    const int32_t east = to.x - from.x;
    const int32_t south = to.z - from.z;
    // 5 in 12 is the slope halfway between a straight point and a diagonal one.
    if (12 * std::abs(east) <= 5 * std::abs(south)) {
        return south > 0 ? 4 : 0;
    }
    if (12 * std::abs(south) <= 5 * std::abs(east)) {
        return east > 0 ? 2 : 6;
    }
    if (east > 0) {
        return south > 0 ? 3 : 1;
    }
    return south > 0 ? 5 : 7;
}

} // namespace villager
