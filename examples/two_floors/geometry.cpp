#include "geometry.hpp"

#include <algorithm>

namespace {

// Its sign tells on which side of the plane through a, b and c the point lies.
float side(Point point, Point a, Point b, Point c) {
    const Point u = b - a;
    const Point v = c - a;
    const Point w = point - a;
    return w.x * (u.y * v.z - u.z * v.y) + w.y * (u.z * v.x - u.x * v.z) + w.z * (u.x * v.y - u.y * v.x);
}

// The ends must be on different sides of the triangle, and the line must pass each edge on the same hand.
bool pierces(Point from, Point to, const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    if (side(from, a, b, c) * side(to, a, b, c) >= 0) {
        return false;
    }
    const auto [least, most] = std::minmax({side(to, from, a, b), side(to, from, b, c), side(to, from, c, a)});
    return least >= 0 || most <= 0;
}

} // namespace

bool is_hidden(const std::vector<Triangle>& triangles, Point from, Point to) {
    return std::any_of(triangles.begin(), triangles.end(),
                       [&](const Triangle& triangle) { return pierces(from, to, triangle); });
}
