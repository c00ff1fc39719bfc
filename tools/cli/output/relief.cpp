#include "output/relief.hpp"

#include "output/scenery.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace ebertan::cli {
namespace {

// Heights from 0 to 1, at any point. The centre of a cell has whole coordinates.
class Surface {
public:
    explicit Surface(const ebt_map_info& map) : map_(map), range_(sample_range(map)) {}

    // NaN where there is no ground.
    [[nodiscard]] float of_cell(float x, float z) const {
        const auto column = static_cast<size_t>(std::clamp(x, 0.0F, static_cast<float>(map_.width - 1)));
        const auto row = static_cast<size_t>(std::clamp(z, 0.0F, static_cast<float>(map_.depth - 1)));
        const float span = range_.highest > range_.lowest ? range_.highest - range_.lowest : 1;
        return (map_.samples[row * map_.width + column] - range_.lowest) / span;
    }

    // `fallback` stands in for cells without ground.
    [[nodiscard]] float between_cells(float x, float z, float fallback) const {
        const float west = std::floor(x);
        const float north = std::floor(z);
        const auto corner = [&](float east, float south) {
            const float height = of_cell(west + east, north + south);
            return std::isfinite(height) ? height : fallback;
        };
        return std::lerp(std::lerp(corner(0, 0), corner(1, 0), x - west),
                         std::lerp(corner(0, 1), corner(1, 1), x - west), z - north);
    }

private:
    ebt_map_info map_;
    SampleRange range_;
};

Colour tint(float height) {
    constexpr std::array<Colour, 6> ramp{
        {{84, 134, 92}, {132, 166, 104}, {198, 194, 132}, {186, 152, 110}, {164, 144, 132}, {240, 238, 234}}};
    const float place = std::clamp(height, 0.0F, 1.0F) * (ramp.size() - 1);
    const size_t below = std::min(static_cast<size_t>(place), ramp.size() - 2);
    return mix(ramp[below], ramp[below + 1], place - static_cast<float>(below));
}

// The slopes are the rise for each cell eastwards and southwards.
Colour lit(Colour colour, float east_slope, float south_slope) {
    constexpr Colour sun{255, 250, 228};
    constexpr Colour shadow{24, 28, 52};
    constexpr float level_light = 0.7071F; // the sun stands at 45°
    const float light =
        (0.5F * (east_slope + south_slope) + level_light) / std::hypot(east_slope, south_slope, 1.0F);
    return light > level_light ? mix(colour, sun, light - level_light)
                               : mix(colour, shadow, std::min(0.75F * (level_light - light), 0.75F));
}

// `paint` turns the tint of a height into the colour of the ground at a point.
template <class Paint>
Picture relief(const ebt_map_info& map, Paint paint) {
    const Surface surface(map);
    const uint32_t zoom = pixels_per_cell(map);
    const auto to_cells = [zoom](uint32_t pixel) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(zoom) - 0.5F;
    };
    // A file has no scale of its own, so its peak is drawn an eighth as high as the map is wide.
    const float peak = static_cast<float>(std::max(map.width, map.depth)) / 8;

    Picture picture(map.width * zoom, map.depth * zoom);
    for (uint32_t row = 0; row < picture.height(); ++row) {
        for (uint32_t column = 0; column < picture.width(); ++column) {
            const float x = to_cells(column);
            const float z = to_cells(row);
            const float own = surface.of_cell(std::round(x), std::round(z));
            if (std::isfinite(own)) {
                const auto height = [&](float east, float south) {
                    return surface.between_cells(x + east, z + south, own);
                };
                const Colour colour = paint(tint(height(0, 0)), x, z);
                picture.at(column, row) = lit(colour, (height(1, 0) - height(-1, 0)) * peak / 2,
                                              (height(0, 1) - height(0, -1)) * peak / 2);
            }
        }
    }
    return picture;
}

} // namespace

ebt_map_info heights_of(const World& world) {
    auto map = defaults<ebt_map_info>();
    map.width = world.info().width;
    map.depth = world.info().depth;
    map.samples = world.ground().heights;
    map.format = "scenario, in world units";
    return map;
}

SampleRange sample_range(const ebt_map_info& map) {
    SampleRange range{NAN, NAN};
    for (const float sample : std::span(map.samples, size_t{map.width} * map.depth)) {
        range = {std::fmin(range.lowest, sample), std::fmax(range.highest, sample)};
    }
    return range;
}

uint32_t pixels_per_cell(const ebt_map_info& map) {
    return std::max(1400 / std::max(map.width, map.depth), 1U);
}

Picture shaded_relief(const ebt_map_info& map) {
    return relief(map, [](Colour colour, float /*x*/, float /*z*/) { return colour; });
}

Picture shaded_relief(const World& world) {
    const Scenery scenery(world);
    const ebt_map_info map = heights_of(world);
    Picture picture =
        relief(map, [&](Colour colour, float x, float z) { return scenery.ground_colour(colour, x, z); });
    scenery.draw_obstacles(picture, pixels_per_cell(map));
    return picture;
}

} // namespace ebertan::cli
