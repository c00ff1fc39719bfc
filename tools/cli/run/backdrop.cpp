#include "run/backdrop.hpp"

#include "output/lettering.hpp"
#include "output/relief.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::cli {
namespace {

constexpr Colour floor_colour{208, 212, 204};
constexpr Pen grid_pen{{184, 190, 182}, 0.5F};
constexpr Pen number_pen{{84, 90, 92}, 0.6F};

// 1, 2, 5, 10, 20 and so on.
int32_t cells_between_lines(float zoom) {
    constexpr float least_pixels = 80;
    for (int32_t power = 1;; power *= 10) {
        for (const int32_t cells : {power, 2 * power, 5 * power}) {
            if (static_cast<float>(cells) * zoom >= least_pixels) {
                return cells;
            }
        }
    }
}

void draw_grid(Backdrop& backdrop) {
    Picture& picture = backdrop.picture;
    const Spot size{static_cast<float>(picture.width()), static_cast<float>(picture.height())};
    const int32_t step = cells_between_lines(backdrop.zoom);
    // `draw` is given the number of each line, and its distance in pixels from the edge.
    const auto each_line = [&](float first, float pixels, auto draw) {
        for (int32_t cell = step * static_cast<int32_t>(std::ceil(first / static_cast<float>(step)));
             (static_cast<float>(cell) - first) * backdrop.zoom < pixels; cell += step) {
            draw(Lettering(std::to_string(cell), 10), (static_cast<float>(cell) - first) * backdrop.zoom);
        }
    };
    constexpr float corner_room = 40; // where two numbers would meet
    each_line(backdrop.corner.x, size.x, [&](const Lettering& number, float x) {
        grid_pen.stroke(picture, {x, 0}, {x, size.y});
        number.draw(picture, {x + 5, 16}, number_pen);
    });
    each_line(backdrop.corner.z, size.y, [&](const Lettering& number, float y) {
        grid_pen.stroke(picture, {0, y}, {size.x, y});
        if (y > corner_room) {
            number.draw(picture, {5, y - 5}, number_pen);
        }
    });
}

Backdrop grid_over(const Trails::Area& area) {
    constexpr float long_side = 1200; // pixels
    constexpr float margin = 60;
    constexpr float shortest_width = 700;
    constexpr float shortest_height = 300;
    constexpr float fewest_cells = 16;
    const Place cells{area.most.x - area.least.x, area.most.z - area.least.z};
    const float zoom = (long_side - 2 * margin) / std::max({cells.x, cells.z, fewest_cells});
    const float width = std::round(std::max(cells.x * zoom + 2 * margin, shortest_width));
    const float height = std::round(std::max(cells.z * zoom + 2 * margin, shortest_height));
    Backdrop backdrop{
        Picture(0, 0).enlarged(static_cast<uint32_t>(width), static_cast<uint32_t>(height), floor_colour),
        {area.least.x + (cells.x - width / zoom) / 2, area.least.z + (cells.z - height / zoom) / 2},
        zoom};
    draw_grid(backdrop);
    return backdrop;
}

} // namespace

Backdrop backdrop_of(const World& world, const Trails::Area& area) {
    if (world.info().width == 0) {
        return grid_over(area);
    }
    return {shaded_relief(world), {}, static_cast<float>(pixels_per_cell(heights_of(world)))};
}

} // namespace ebertan::cli
