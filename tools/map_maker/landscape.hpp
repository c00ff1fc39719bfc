// The ground of the default scenario: lowland in the west, then hills, then mountains cut by a gorge.
#pragma once

#include <cstdint>
#include <vector>

namespace ebertan::landscape {

inline constexpr uint32_t width = 192;
inline constexpr uint32_t depth = 128;

// Row by row from the top left. The same on every machine, as it takes only + − × ÷ and sqrt.
std::vector<uint16_t> samples();

} // namespace ebertan::landscape
