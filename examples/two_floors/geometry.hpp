// Points and triangles, in metres.
#pragma once

#include <ebertan/ebertan.hpp>

#include <cmath>
#include <vector>

using ebertan::Point;

inline Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Point operator*(Point a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

// As seen from above.
inline float level_distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.z - b.z);
}

// Its corners run anticlockwise, as seen from outside.
struct Triangle {
    Point a;
    Point b;
    Point c;
};

// Whether any triangle lies between two points. It tries them all; an engine would ask its physics.
bool is_hidden(const std::vector<Triangle>& triangles, Point from, Point to);
