#include "landscape.hpp"

#include "noise.hpp"

#include <cmath>

namespace ebertan::landscape {
namespace {

constexpr Point hidden_valley{178, 64};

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
    return sample(width, depth, height);
}

} // namespace ebertan::landscape
