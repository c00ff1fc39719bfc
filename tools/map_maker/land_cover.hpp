// What lies on the ground of the default scenario: the village and its fields, roads, forests and obelisks.
#pragma once

#include <cstdint>
#include <vector>

namespace ebertan::landscape {

// Red, green, blue and alpha, row by row from the top left, in the colours of the scenario's <Terrain> kinds.
std::vector<uint8_t> terrain_paint();

} // namespace ebertan::landscape
