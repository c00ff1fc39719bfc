#include "noise.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::landscape {
namespace {

uint32_t scramble(uint32_t bits) {
    bits = (bits ^ (bits >> 16U)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15U)) * 0x846CA68BU;
    return bits ^ (bits >> 16U);
}

uint32_t bits_at(Point corner, uint32_t seed) {
    const auto whole = [](double value) { return static_cast<uint32_t>(static_cast<int32_t>(value)); };
    return scramble(whole(corner.x) + scramble(whole(corner.z) + scramble(seed)));
}

// The height at `point` of a plane that passes through a lattice corner at a random slant.
double slant(Point corner, Point point, uint32_t seed) {
    const uint32_t bits = bits_at(corner, seed);
    const double east = (bits & 0xFFFFU) / 32768.0 - 1;
    const double south = (bits >> 16U) / 32768.0 - 1;
    return 2 * (east * (point.x - corner.x) + south * (point.z - corner.z));
}

} // namespace

double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

double ramp(double low, double high, double value) {
    const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

double distance(Point from, Point to) {
    return std::sqrt((to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z));
}

double distance_to(std::span<const Point> line, Point point) {
    double least = distance(line.front(), point);
    for (size_t corner = 1; corner < line.size(); ++corner) {
        const Point from = line[corner - 1];
        const Point leg{line[corner].x - from.x, line[corner].z - from.z};
        const double along = (point.x - from.x) * leg.x + (point.z - from.z) * leg.z;
        const double share = std::clamp(along / (leg.x * leg.x + leg.z * leg.z), 0.0, 1.0);
        least = std::min(least, distance({from.x + share * leg.x, from.z + share * leg.z}, point));
    }
    return least;
}

double inside(Point point, Point centre, Point radii) {
    return 1 - distance({}, {(point.x - centre.x) / radii.x, (point.z - centre.z) / radii.z});
}

double chance(Point cell) {
    return bits_at(cell, 0) / static_cast<double>(UINT32_MAX);
}

double noise(Point place, double size, Layer layer, uint32_t octave) {
    const uint32_t seed = static_cast<uint32_t>(layer) * 16 + octave;
    const Point point{place.x / size + 0.37 * octave, place.z / size + 0.61 * octave};
    const double west = std::floor(point.x);
    const double north = std::floor(point.z);
    const auto along = [&](double row) {
        return mix(slant({west, row}, point, seed), slant({west + 1, row}, point, seed),
                   ramp(0, 1, point.x - west));
    };
    return mix(along(north), along(north + 1), ramp(0, 1, point.z - north));
}

double fractal(Point point, double size, Layer layer, double (*shape)(double)) {
    double sum = 0;
    double weight = 0.55;
    for (uint32_t octave = 0; octave < 4; ++octave) {
        sum += weight * shape(noise(point, size, layer, octave));
        size /= 2.1;
        weight *= 0.45;
    }
    return sum;
}

double rolling(double value) {
    return (value + 1) / 2;
}

double ridged(double value) {
    const double crest = 1 - std::abs(value);
    return crest * crest;
}

Point warp(Point point, double reach) {
    return {point.x + reach * noise(point, 19, Layer::WarpEast),
            point.z + reach * noise(point, 19, Layer::WarpSouth)};
}

std::vector<uint16_t> sample(uint32_t columns, uint32_t rows, double (*height)(Point)) {
    std::vector<uint16_t> all;
    for (uint32_t z = 0; z < rows; ++z) {
        for (uint32_t x = 0; x < columns; ++x) {
            const double share = std::clamp(height({static_cast<double>(x), static_cast<double>(z)}), 0.0, 1.0);
            all.push_back(static_cast<uint16_t>(share * UINT16_MAX));
        }
    }
    return all;
}

} // namespace ebertan::landscape
