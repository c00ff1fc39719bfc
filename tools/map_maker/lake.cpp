#include "lake.hpp"

#include "noise.hpp"

#include <algorithm>
#include <array>

namespace ebertan::lake {
namespace {

using namespace landscape;

double wetness(Point point) {
    const double lake = inside(warp(point, 2.5), {64, 36}, {36, 14});
    const double river = inside(warp(point, 4), {70, 6}, {2.5, 26}) / 5;
    return std::max(lake, river);
}

double rockiness(Point point) {
    const Point bent = warp(point, 3);
    return std::max({inside(bent, {62, 51}, {21, 13}), inside(bent, {14, 2}, {30, 18}),
                     inside(bent, {124, 78}, {26, 20}), inside(bent, {112, -2}, {22, 11})});
}

// The rock ends in a cliff, so that it leaves no beach where it meets the lake.
double lake_height(Point point) {
    const double rock = rockiness(point);
    if (rock > 0) {
        return 0.31 + ramp(0, 0.7, rock) * (0.05 + 0.6 * fractal(warp(point, 2), 17, Layer::Peaks, ridged));
    }
    const double meadow = 0.12 + 0.1 * fractal(point, 26, Layer::Hills, rolling) + 0.07 * ramp(-0.4, 0, rock);
    return mix(meadow, 0.05, ramp(-0.25, 0.06, wetness(point)));
}

bool is_wooded(Point point) {
    const Point bent = warp(point, 3.5);
    const double wood = std::max({inside(bent, {62, 74}, {6, 18}), inside(bent, {16, 68}, {16, 11}),
                                  inside(bent, {50, 4}, {11, 8}), inside(bent, {91, 9}, {9, 6}),
                                  inside(bent, {120, 22}, {9, 7})});
    return wood > 0 && lake_height(point) > 0.1 && lake_height(point) < 0.3;
}

} // namespace

std::vector<uint16_t> samples() {
    return sample(width, depth, lake_height);
}

std::vector<uint8_t> forest_paint() {
    using Pixel = std::array<uint8_t, 4>;
    constexpr Pixel forest{0x28, 0x60, 0x38, 0xFF};
    std::vector<uint8_t> bytes;
    for (uint32_t z = 0; z < depth; ++z) {
        for (uint32_t x = 0; x < width; ++x) {
            const Pixel pixel = is_wooded({static_cast<double>(x), static_cast<double>(z)}) ? forest : Pixel{};
            bytes.insert(bytes.end(), pixel.begin(), pixel.end());
        }
    }
    return bytes;
}

} // namespace ebertan::lake
