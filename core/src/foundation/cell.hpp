#pragma once

#include <ebertan/plugin.h>

#include <algorithm>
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

// A cell of a map, or one near it, in half the room: for records that every NPC has.
struct SmallCell {
    constexpr SmallCell(Cell cell = {}) : x(static_cast<int16_t>(cell.x)), z(static_cast<int16_t>(cell.z)) {}
    constexpr operator Cell() const { return {x, z}; }

    void transfer(auto& archive) { archive(x, z); }

    int16_t x;
    int16_t z;
};

struct Area {
    Cell corner{}; // top left
    int32_t width = 0;
    int32_t depth = 0;

    [[nodiscard]] constexpr Cell beyond() const { return corner + Cell{width, depth}; }

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.z >= corner.z && cell.x < beyond().x && cell.z < beyond().z;
    }

    // Row by row.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int32_t z = corner.z; z < beyond().z; ++z) {
            for (int32_t x = corner.x; x < beyond().x; ++x) {
                visit(Cell{x, z});
            }
        }
    }

    bool operator==(const Area&) const = default;
};

// The least area that holds both. One with no width holds nothing.
constexpr Area joined(const Area& one, const Area& other) {
    if (one.width == 0 || other.width == 0) {
        return one.width == 0 ? other : one;
    }
    const Cell corner{std::min(one.corner.x, other.corner.x), std::min(one.corner.z, other.corner.z)};
    return {corner, std::max(one.beyond().x, other.beyond().x) - corner.x,
            std::max(one.beyond().z, other.beyond().z) - corner.z};
}

// Of two areas that have cells in common.
constexpr Area overlap(const Area& one, const Area& other) {
    const Cell corner{std::max(one.corner.x, other.corner.x), std::max(one.corner.z, other.corner.z)};
    return {corner, std::min(one.beyond().x, other.beyond().x) - corner.x,
            std::min(one.beyond().z, other.beyond().z) - corner.z};
}

// Exact for any two cells of a map, whose sides are below 2^15.
constexpr int32_t squared_distance(Cell from, Cell to) {
    const Cell offset = to - from;
    return offset.x * offset.x + offset.z * offset.z;
}

inline float distance(Cell from, Cell to) {
    return std::sqrt(static_cast<float>(squared_distance(from, to)));
}

} // namespace ebertan::core
