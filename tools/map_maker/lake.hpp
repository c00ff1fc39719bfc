// The ground of the movers' scenario: a lake, with a river to its north, and a mountain and a forest to its
// south.
#pragma once

#include <cstdint>
#include <vector>

namespace ebertan::lake {

inline constexpr uint32_t width = 128;
inline constexpr uint32_t depth = 80;

// Both run row by row from the top left, and are the same on every machine.
std::vector<uint16_t> samples();
std::vector<uint8_t> forest_paint(); // red, green, blue and alpha; transparent where there is no forest

} // namespace ebertan::lake
