#include "output/relief.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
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

// `paint` turns the tint of a height into the colour of the cell with that index.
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
                const Colour colour = paint(tint(height(0, 0)), size_t{row / zoom} * map.width + column / zoom);
                picture.at(column, row) = lit(colour, (height(1, 0) - height(-1, 0)) * peak / 2,
                                              (height(0, 1) - height(0, -1)) * peak / 2);
            }
        }
    }
    return picture;
}

// Of the kinds that have no colour, the commonest is left to the tint of its height, and the others get one.
std::vector<std::optional<Colour>> kind_colours(const World& world) {
    constexpr std::array<int32_t, 6> spares{0x4C84B8, 0x9C9088, 0x2F6B45, 0xD0B468, 0xA070A8, 0x58B0A8};
    const std::vector<ebt_kind_info> kinds = world.kinds();
    std::vector<size_t> uncoloured_cells(kinds.size());
    for (const uint8_t kind :
         std::span(world.ground().kinds, size_t{world.info().width} * world.info().depth)) {
        uncoloured_cells[kind] += kinds[kind].colour < 0 ? 1 : 0;
    }
    const auto commonest =
        static_cast<size_t>(std::ranges::max_element(uncoloured_cells) - uncoloured_cells.begin());
    std::vector<std::optional<Colour>> colours(kinds.size());
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        const bool has_own = kinds[kind].colour >= 0;
        const auto bits = static_cast<uint32_t>(has_own ? kinds[kind].colour : spares[kind % spares.size()]);
        if (has_own || kind != commonest) {
            colours[kind] = Colour{static_cast<uint8_t>(bits >> 16U), static_cast<uint8_t>(bits >> 8U),
                                   static_cast<uint8_t>(bits)};
        }
    }
    return colours;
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
    return std::max(1024 / std::max(map.width, map.depth), 1U);
}

Picture shaded_relief(const ebt_map_info& map) {
    return relief(map, [](Colour colour, size_t /*cell*/) { return colour; });
}

Picture shaded_relief(const World& world) {
    constexpr Colour roof{104, 56, 44};
    const ebt_ground_info ground = world.ground();
    const std::vector<std::optional<Colour>> colours = kind_colours(world);
    return relief(heights_of(world), [&](Colour colour, size_t cell) {
        if (const std::optional<Colour> own = colours[ground.kinds[cell]]) {
            colour = mix(colour, *own, 0.75F);
        }
        return ground.obstacles[cell] > 0 ? mix(colour, roof, 0.85F) : colour;
    });
}

} // namespace ebertan::cli
