// What the maps are drawn with. It takes only + − × ÷ and sqrt, so it is the same on every machine.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ebertan::landscape {

// Heights are shares of the highest sample, and lengths are cells.
struct Point {
    double x;
    double z;
};

// Each has noise of its own.
enum class Layer : uint8_t { Lowland, Hills, Peaks, WarpEast, WarpSouth, Foot, Woods, Heath, Snow };

double mix(double from, double to, double share);

// Rises smoothly from 0 at `low` to 1 at `high`.
double ramp(double low, double high, double value);

double distance(Point from, Point to);

// To the nearest point of the line through these corners.
double distance_to(std::span<const Point> line, Point point);

// 1 at the centre of an ellipse with these radii, 0 on its edge, and negative outside.
double inside(Point point, Point centre, Point radii);

// From 0 to 1, and unrelated from one cell to the next.
double chance(Point cell);

// Gradient noise, from about −1 to 1, with features `size` across.
double noise(Point place, double size, Layer layer, uint32_t octave = 0);

// Four octaves of noise, each passed through `shape`, which is one of the two below.
double fractal(Point point, double size, Layer layer, double (*shape)(double));
double rolling(double value);
double ridged(double value);

// Bends what would otherwise be straight.
Point warp(Point point, double reach);

// Row by row from the top left.
std::vector<uint16_t> sample(uint32_t columns, uint32_t rows, double (*height)(Point));

} // namespace ebertan::landscape
