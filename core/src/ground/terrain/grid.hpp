#pragma once

#include "foundation/cell.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

namespace ebertan::core {

// A cell's place in an array that runs row by row.
using CellIndex = uint32_t;

struct Grid {
    int32_t width = 0;
    int32_t depth = 0;

    [[nodiscard]] uint32_t cell_count() const { return static_cast<uint32_t>(width * depth); }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.z >= 0 && cell.x < width && cell.z < depth;
    }

    [[nodiscard]] bool contains_all(const Area& area) const {
        return contains(area.corner) && area.width <= width - area.corner.x &&
               area.depth <= depth - area.corner.z;
    }

    [[nodiscard]] Area whole() const { return {{0, 0}, width, depth}; }

    // The area with a margin around it, as far as the map goes.
    [[nodiscard]] Area around(const Area& area, int32_t margin) const {
        const Cell corner{std::max(area.corner.x - margin, 0), std::max(area.corner.z - margin, 0)};
        return {corner, std::min(area.beyond().x + margin, width) - corner.x,
                std::min(area.beyond().z + margin, depth) - corner.z};
    }

    [[nodiscard]] CellIndex index(Cell cell) const { return static_cast<CellIndex>(cell.z * width + cell.x); }

    [[nodiscard]] Cell cell(CellIndex index) const {
        const auto columns = static_cast<uint32_t>(width);
        return {static_cast<int32_t>(index % columns), static_cast<int32_t>(index / columns)};
    }

    bool operator==(const Grid&) const = default;
};

// "the goal 70,3 is off the map, which is 64 by 64"
std::string off_the_map(std::string_view what, Cell cell, const Grid& grid);

} // namespace ebertan::core
