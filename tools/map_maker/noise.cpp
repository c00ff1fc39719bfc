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

// The height at `point` of a plane that passes through a lattice corner at a random slant.
double slant(Point corner, Point point, uint32_t seed) {
    const auto whole = [](double value) { return static_cast<uint32_t>(static_cast<int32_t>(value)); };
    const uint32_t bits = scramble(whole(corner.x) + scramble(whole(corner.z) + scramble(seed)));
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
