#pragma once

#include "definitions/map.hpp"

namespace ebertan::core {

// Repeats a map to the east and the south, until it has at least so many cells. Throws InputError.
void repeat_ground(MapDefinition& map, uint64_t least_cells, size_t movers);

} // namespace ebertan::core
