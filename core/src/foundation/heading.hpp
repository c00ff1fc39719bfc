// Headings are in degrees, clockwise from north. No libm function touches them, as those differ by platform.
#pragma once

#include "foundation/cell.hpp"
#include "foundation/point.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ebertan::core {

// From 0 up to 360, for any finite angle.
inline float as_heading(float degrees) {
    if (degrees >= 0 && degrees < 360) {
        return degrees;
    }
    const float heading = std::fmod(degrees, 360.0F); // exact, and so the same everywhere
    return heading >= 0 ? heading : std::fmod(heading + 360, 360.0F);
}

constexpr float work_out_heading(Point offset) {
    const float east = std::max(offset.x, -offset.x);
    const float north = std::max(offset.z, -offset.z);
    const float ratio = east + north == 0 ? 0 : std::min(east, north) / std::max(east, north);
    const float from_axis = ratio * (45 + (1 - ratio) * (14.02F + 3.8F * ratio));
    const float from_north = east <= north ? from_axis : 90 - from_axis;
    const float eastwards = offset.z <= 0 ? from_north : 180 - from_north;
    return offset.x >= 0 ? eastwards : 360 - eastwards;
}

constexpr float work_out_heading(Cell offset) {
    return work_out_heading(Point{static_cast<float>(offset.x), 0, static_cast<float>(offset.z)});
}

inline float heading_along(Point offset) {
    return as_heading(work_out_heading(offset));
}

// Exact at each eighth of a turn, and within a tenth of a degree between. `offset` is not zero. Every fighter
// asks in every tick, so the near ones are in a table.
inline float heading_of(Cell offset) {
    constexpr int32_t side = 32;
    static constexpr Area tabled{{-side / 2, -side / 2}, side, side};
    static constexpr auto table = [] {
        std::array<float, size_t{side} * side> headings{};
        for (int32_t index = 0; index < side * side; ++index) {
            headings[static_cast<size_t>(index)] =
                work_out_heading(tabled.corner + Cell{index % side, index / side});
        }
        return headings;
    }();
    const Cell place = offset - tabled.corner;
    return tabled.contains(offset) ? table[static_cast<size_t>(place.z) * side + static_cast<size_t>(place.x)]
                                   : work_out_heading(offset);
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
