#include "ground/terrain/sight.hpp"

#include <array>
#include <cstdlib>

namespace ebertan::core {

// This walks the cells of a `Line`. It does so by index and without a branch, as rays are a large part of a
// tick.
bool line_of_sight(const Terrain& terrain, Eye from, Eye to) {
    const Grid& grid = terrain.grid();
    const auto one = static_cast<int32_t>(grid.index(from.cell));
    const auto other = static_cast<int32_t>(grid.index(to.cell));
    const float one_level = terrain.height_among_tops(grid.index(from.cell)) + from.height;
    const float other_level = terrain.height_among_tops(grid.index(to.cell)) + to.height;

    // Bresenham's line depends on which end it starts from, and so does rounding. Always start from the top
    // left.
    const std::array levels{one_level, other_level};
    const bool backwards = other < one;
    const int32_t east = backwards ? from.cell.x - to.cell.x : to.cell.x - from.cell.x;
    const int32_t south = std::abs(to.cell.z - from.cell.z);
    const int32_t steps = std::max(std::abs(east), south);
    const int32_t side_steps = std::min(std::abs(east), south);
    const int32_t along_row = east < 0 ? -1 : 1;
    const int32_t forward = std::abs(east) >= south ? along_row : grid.width;
    const int32_t sideways = along_row + grid.width - forward;
    const float start = levels[backwards ? 1 : 0];
    const float rise = (levels[backwards ? 0 : 1] - start) / static_cast<float>(std::max(steps, 1));

    const float* top = &terrain.tops()[static_cast<size_t>(std::min(one, other))];
    int32_t error = steps / 2;
    int32_t hidden = 0;
    for (int32_t step = 1; step <= steps; ++step) {
        error -= side_steps;
        const int32_t turns = error >> 31;
        error += steps & turns;
        const float corner = std::min(top[forward & turns], top[sideways & turns]);
        hidden |= turns & (corner > start + rise * (static_cast<float>(step) - 0.5F) ? 1 : 0);
        top += forward + (sideways & turns);
        hidden |= (step < steps ? 1 : 0) & (*top > start + rise * static_cast<float>(step) ? 1 : 0);
    }
    return hidden == 0;
}

} // namespace ebertan::core
