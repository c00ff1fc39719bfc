#pragma once

#include <ebertan/plugin.h>

#include <cmath>

constexpr bool operator==(ebt_point left, ebt_point right) {
    return left.x == right.x && left.y == right.y && left.z == right.z;
}

constexpr ebt_point operator+(ebt_point left, ebt_point right) {
    return {left.x + right.x, left.y + right.y, left.z + right.z};
}

constexpr ebt_point operator-(ebt_point left, ebt_point right) {
    return {left.x - right.x, left.y - right.y, left.z - right.z};
}

constexpr ebt_point operator*(ebt_point point, float factor) {
    return {point.x * factor, point.y * factor, point.z * factor};
}

namespace ebertan::core {

using Point = ebt_point; // also an offset, or a velocity

inline constexpr float farthest_coordinate = 1e11F; // beyond any map, yet the square of a distance is finite

inline bool is_sound(Point point) {
    return std::abs(point.x) <= farthest_coordinate && std::abs(point.y) <= farthest_coordinate &&
           std::abs(point.z) <= farthest_coordinate;
}

// As seen from above.
constexpr Point level(Point offset) {
    return {offset.x, 0, offset.z};
}

constexpr float dot(Point left, Point right) {
    return left.x * right.x + left.y * right.y + left.z * right.z;
}

inline float length(Point offset) {
    return std::sqrt(dot(offset, offset));
}

// Level, and a quarter turn clockwise.
constexpr Point to_the_right(Point offset) {
    return {-offset.z, 0, offset.x};
}

} // namespace ebertan::core
