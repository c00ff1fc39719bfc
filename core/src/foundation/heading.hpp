// Headings are in degrees, clockwise from north. No libm function touches them, as those differ by platform.
#pragma once

#include "foundation/cell.hpp"

#include <algorithm>
#include <cstdlib>

namespace ebertan::core {

// From 0 up to 360, for any finite angle.
inline float as_heading(float degrees) {
    const float heading = std::fmod(degrees, 360.0F); // exact, and so the same everywhere
    return heading >= 0 ? heading : std::fmod(heading + 360, 360.0F);
}

// Exact at each eighth of a turn, and within a tenth of a degree between. `offset` is not zero.
inline float heading_of(Cell offset) {
    const auto east = static_cast<float>(std::abs(offset.x));
    const auto north = static_cast<float>(std::abs(offset.z));
    const float ratio = std::min(east, north) / std::max(east, north);
    const float from_axis = ratio * (45 + (1 - ratio) * (14.02F + 3.8F * ratio));
    const float from_north = east <= north ? from_axis : 90 - from_axis;
    const float eastwards = offset.z <= 0 ? from_north : 180 - from_north;
    return offset.x >= 0 ? eastwards : 360 - eastwards;
}

// The shorter way round, from -180 to 180.
inline float turn_between(float from, float to) {
    const float turn = to - from;
    if (turn > 180) {
        return turn - 360;
    }
    return turn < -180 ? turn + 360 : turn;
}

inline float turned_towards(float from, float to, float most) {
    const float turn = turn_between(from, to);
    return std::abs(turn) <= most ? to : as_heading(from + std::copysign(most, turn));
}

} // namespace ebertan::core
