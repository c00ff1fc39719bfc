#include "landscape.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::landscape {
namespace {

// Heights are shares of the highest sample, and lengths are cells.
struct Point {
    double x;
    double z;
};

// Each has noise of its own.
enum class Layer : uint8_t { Lowland, Hills, Peaks, WarpEast, WarpSouth, Foot };

constexpr Point hidden_valley{178, 64};

double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

// Rises smoothly from 0 at `low` to 1 at `high`.
double ramp(double low, double high, double value) {
    const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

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

// Gradient noise, from about −1 to 1, with features `size` across.
double noise(Point place, double size, Layer layer, uint32_t octave = 0) {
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

// Four octaves of noise, each passed through `shape`.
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

// Bends what would otherwise be straight.
Point warp(Point point, double reach) {
    return {point.x + reach * noise(point, 19, Layer::WarpEast),
            point.z + reach * noise(point, 19, Layer::WarpSouth)};
}

// 1 on the floor of the gorge and of the valley that it leads to, and 0 clear of their walls.
double hollow(Point point) {
    const double middle = 60 + 10 * ramp(134, 152, point.x) - 6 * ramp(152, 170, point.x);
    const double gorge = (1 - ramp(2, 10, std::abs(point.z - middle))) * (1 - ramp(174, 182, point.x));

    const double east = point.x - hidden_valley.x;
    const double south = (point.z - hidden_valley.z) / 2;
    const double valley = 1 - ramp(7, 15, std::sqrt(east * east + south * south));
    return 1 - (1 - gorge) * (1 - valley);
}

double height(Point point) {
    const double plain = 0.02 + 0.12 * point.x / width + 0.07 * fractal(point, 40, Layer::Lowland, rolling);

    const double swell = fractal(warp(point, 1.5), 30, Layer::Hills, rolling);
    const double hills = 0.42 * ramp(25, 105, point.x) * swell * swell;

    const double foot = 120 + 12 * noise(point, 37, Layer::Foot);
    const double peaks = 0.12 + 0.54 * fractal(warp(point, 3), 34, Layer::Peaks, ridged);
    const double mountains = ramp(foot, foot + 30, point.x) * peaks;

    const double carved = ramp(108, 132, point.x) * hollow(warp(point, 2.5));
    return plain + mix(hills + mountains, 0.06, carved);
}

} // namespace

std::vector<uint16_t> samples() {
    std::vector<uint16_t> all;
    for (uint32_t z = 0; z < depth; ++z) {
        for (uint32_t x = 0; x < width; ++x) {
            const double share = std::clamp(height({static_cast<double>(x), static_cast<double>(z)}), 0.0, 1.0);
            all.push_back(static_cast<uint16_t>(share * UINT16_MAX));
        }
    }
    return all;
}

} // namespace ebertan::landscape
