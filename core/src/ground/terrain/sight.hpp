#pragma once

#include "ground/terrain/terrain.hpp"

namespace ebertan::core {

struct Eye {
    Cell cell;
    float height; // above the ground
};

// Whether nothing between two cells of the map rises above the line from eye to eye.
// Where the line passes between two cells that touch at a corner, the lower of them counts. The answer is the
// same with the eyes swapped.
bool line_of_sight(const Terrain& terrain, Eye from, Eye to);

} // namespace ebertan::core
