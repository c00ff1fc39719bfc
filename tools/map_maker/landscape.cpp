#include "landscape.hpp"

#include <algorithm>
#include <array>

namespace ebertan::landscape {
namespace {

constexpr double water_level = 0.02;

constexpr std::array<Point, 11> river{{{70, -6},
                                       {62, 10},
                                       {55, 24},
                                       {56, 38},
                                       {61, 52},
                                       {59, 66},
                                       {53, 80},
                                       {53, 92},
                                       {57, 106},
                                       {50, 120},
                                       {44, 134}}};
constexpr std::array<Point, 7> gorge{
    {{120, 62}, {134, 62}, {143, 68}, {152, 69}, {160, 62}, {168, 61}, {177, 65}}};

// 1 on the floor of the gorge and of the valley that it leads to, and 0 clear of their walls.
double hollow(Point point) {
    const Point bent = warp(point, 1.5);
    const double pass = 1 - ramp(1.5, 7, distance_to(gorge, bent));
    const double valley = ramp(-0.6, 0.25, inside(warp(point, 3), {178, 66}, {8, 12}));
    return 1 - (1 - pass) * (1 - valley);
}

} // namespace

double distance_to_water(Point point) {
    const double to_river = distance_to(river, warp(point, 2)) - 1.9;
    const double to_lake = -9 * inside(warp(point, 5), {61, 113}, {16, 9});
    return std::min(to_river, to_lake);
}

double mountains(Point point) {
    const double foot = 126 + 12 * noise(point, 31, Layer::Foot) + 7 * noise(point, 11, Layer::Foot, 1);
    const double peaks = 0.14 + 0.62 * fractal(warp(point, 3), 27, Layer::Peaks, ridged);
    return ramp(foot - 5, foot + 20, point.x) * peaks * (1 - hollow(point));
}

double height(Point point) {
    const double plain = 0.03 + 0.1 * point.x / width + 0.07 * fractal(point, 34, Layer::Lowland, rolling);
    const double swell = fractal(warp(point, 1.5), 26, Layer::Hills, rolling);
    const double hills = 0.3 * ramp(45, 105, point.x) * swell * swell;
    const double levelled = ramp(112, 132, point.x) * hollow(point);
    const double land = plain + mix(hills, 0.06, levelled) + mountains(point);
    return mix(water_level, land, ramp(0.5, 13, distance_to_water(point)));
}

std::vector<uint16_t> samples() {
    return sample(width, depth, height);
}

} // namespace ebertan::landscape
