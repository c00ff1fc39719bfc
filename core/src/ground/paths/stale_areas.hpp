#pragma once

#include "ground/terrain/grid.hpp"

#include <vector>

namespace ebertan::core {

// The parts of a table that wait for repair.
class StaleAreas {
public:
    [[nodiscard]] bool empty() const { return areas_.empty(); }

    void add(const Area& area) {
        areas_.push_back(area);
        cells_ += cells_in(area);
    }

    // Whether building the table anew is less work than repairing it.
    [[nodiscard]] bool outweigh(const Grid& grid) const { return cells_ > grid.cell_count() / 4; }

    // A few rows of one of them.
    Area take() {
        Area& area = areas_.back();
        const Area strip{area.corner, area.width, std::clamp(cells_at_once / area.width, 1, area.depth)};
        area.corner.z += strip.depth;
        area.depth -= strip.depth;
        cells_ -= cells_in(strip);
        if (area.depth == 0) {
            areas_.pop_back();
        }
        return strip;
    }

    static uint32_t cells_in(const Area& area) { return Grid{area.width, area.depth}.cell_count(); }

private:
    static constexpr int32_t cells_at_once = 256;

    std::vector<Area> areas_;
    uint64_t cells_ = 0;
};

} // namespace ebertan::core
