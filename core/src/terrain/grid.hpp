#pragma once

#include "foundation/cell.hpp"

#include <cstdint>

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

    [[nodiscard]] CellIndex index(Cell cell) const { return static_cast<CellIndex>(cell.z * width + cell.x); }

    [[nodiscard]] Cell cell(CellIndex index) const {
        const auto columns = static_cast<uint32_t>(width);
        return {static_cast<int32_t>(index % columns), static_cast<int32_t>(index / columns)};
    }
};

} // namespace ebertan::core
