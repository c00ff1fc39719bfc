#pragma once

#include <ebertan/plugin.h>

#include <cmath>
#include <cstdint>

constexpr bool operator==(ebt_cell left, ebt_cell right) {
    return left.x == right.x && left.z == right.z;
}

constexpr ebt_cell operator+(ebt_cell left, ebt_cell right) {
    return {left.x + right.x, left.z + right.z};
}

constexpr ebt_cell operator-(ebt_cell left, ebt_cell right) {
    return {left.x - right.x, left.z - right.z};
}

namespace ebertan::core {

using Cell = ebt_cell;

// Exact for any two cells of a map, whose sides are below 2^15.
constexpr int32_t squared_distance(Cell from, Cell to) {
    const Cell offset = to - from;
    return offset.x * offset.x + offset.z * offset.z;
}

inline float distance(Cell from, Cell to) {
    return std::sqrt(static_cast<float>(squared_distance(from, to)));
}

} // namespace ebertan::core
