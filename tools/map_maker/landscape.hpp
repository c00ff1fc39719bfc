// The ground of the default scenario: lowland and a river in the west, then hills, then mountains cut by a
// gorge.
#pragma once

#include "noise.hpp"

namespace ebertan::landscape {

inline constexpr uint32_t width = 192;
inline constexpr uint32_t depth = 128;

double height(Point point);

// In cells, and negative in the water.
double distance_to_water(Point point);

// How far the mountains rise above the land at their foot.
double mountains(Point point);

// Row by row from the top left. The same on every machine, as it takes only + − × ÷ and sqrt.
std::vector<uint16_t> samples();

} // namespace ebertan::landscape
