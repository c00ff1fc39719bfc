#include "terrain/sight.hpp"

#include "terrain/line.hpp"

#include <utility>

namespace ebertan::core {

bool line_of_sight(const Terrain& terrain, Eye from, Eye to) {
    // Bresenham's line depends on which end it starts from, and so does rounding. Always start from one end.
    if (terrain.grid().index(to.cell) < terrain.grid().index(from.cell)) {
        std::swap(from, to);
    }
    Line line(from.cell, to.cell);
    if (line.steps() <= 1) {
        return true;
    }
    const float start = terrain.height(from.cell) + from.height;
    const float rise = (terrain.height(to.cell) + to.height - start) / static_cast<float>(line.steps());
    for (int32_t step = 1; step < line.steps(); ++step) {
        if (terrain.top(line.advance()) > start + rise * static_cast<float>(step)) {
            return false;
        }
    }
    return true;
}

} // namespace ebertan::core
