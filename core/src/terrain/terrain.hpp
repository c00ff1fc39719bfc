#pragma once

#include "definitions/scenario.hpp"
#include "terrain/grid.hpp"

#include <cmath>
#include <vector>

namespace ebertan::core {

// The ground. Heights are in world units.
class Terrain {
public:
    explicit Terrain(const MapDefinition& map);

    [[nodiscard]] const Grid& grid() const { return grid_; }

    [[nodiscard]] bool has_ground(Cell cell) const {
        return grid_.contains(cell) && !std::isnan(heights_[grid_.index(cell)]);
    }

    // NaN where there is no ground.
    [[nodiscard]] float height(CellIndex cell) const { return heights_[cell]; }
    [[nodiscard]] float height(Cell cell) const { return heights_[grid_.index(cell)]; }

private:
    Grid grid_;
    std::vector<float> heights_;
};

} // namespace ebertan::core
