#include "path/route_picture.hpp"

#include "output/pen.hpp"
#include "output/relief.hpp"

#include <algorithm>
#include <array>

namespace ebertan::cli {
namespace {

struct Ink {
    const char* name;
    Colour colour;
};

constexpr std::array<Ink, 5> inks{{{"red", {232, 56, 48}},
                                   {"yellow", {255, 214, 48}},
                                   {"violet", {178, 96, 255}},
                                   {"cyan", {64, 228, 236}},
                                   {"pink", {255, 150, 200}}}};
constexpr Colour outline{28, 26, 38};
constexpr Colour white{255, 255, 255};
constexpr Colour searched_glow{255, 196, 84};

void shade_searched(Picture& picture, ebt_cell cell, uint32_t zoom) {
    for (uint32_t offset = 0; offset < zoom * zoom; ++offset) {
        Colour& pixel = picture.at(cell.x * zoom + offset % zoom, cell.z * zoom + offset / zoom);
        pixel = mix(pixel, searched_glow, 0.5F);
    }
}

void draw_walks(Picture& picture, const Route& route, std::span<const ebt_cell> cells, uint32_t zoom,
                const Pen& pen) {
    for (size_t index = 1; index < cells.size(); ++index) {
        if (!route.has_link(cells[index - 1], cells[index])) {
            pen.stroke(picture, spot_of(cells[index - 1], zoom), spot_of(cells[index], zoom));
        }
    }
}

} // namespace

bool Route::has_link(ebt_cell from, ebt_cell to) const {
    return std::ranges::any_of(links, [&](const std::pair<ebt_cell, ebt_cell>& link) {
        return link.first.x == from.x && link.first.z == from.z && link.second.x == to.x &&
               link.second.z == to.z;
    });
}

const char* route_colour_name(size_t index) {
    return inks[index % inks.size()].name;
}

Picture draw_routes(const World& world, std::span<const Route> routes, ebt_cell from, ebt_cell to) {
    Picture picture = shaded_relief(world);
    const uint32_t zoom = pixels_per_cell(heights_of(world));
    const float radius = std::clamp(static_cast<float>(zoom) / 4, 1.5F, 6.0F);
    const auto dot = [&](ebt_cell cell, float size, Colour colour) {
        Pen{outline, size + 1.2F}.dot(picture, spot_of(cell, zoom));
        Pen{colour, size}.dot(picture, spot_of(cell, zoom));
    };
    for (const Route& route : routes) {
        for (const ebt_cell cell : route.searched) {
            shade_searched(picture, cell, zoom);
        }
    }
    for (size_t index = 0; index < routes.size(); ++index) {
        const Route& route = routes[index];
        draw_walks(picture, route, route.way_points, zoom, {white, 0.4F});
        for (const Pen pen : {Pen{outline, radius + 1.2F}, Pen{inks[index % inks.size()].colour, radius}}) {
            draw_walks(picture, route, route.cells, zoom, pen);
            for (const auto& [start, end] : route.links) {
                pen.dotted(picture, spot_of(start, zoom), spot_of(end, zoom), 3 * radius + 4);
            }
        }
        for (const ebt_cell cell : route.way_points) {
            dot(cell, radius + 1, white);
        }
    }
    dot(from, 2 * radius + 4, white);
    dot(to, 2 * radius + 4, white);
    dot(to, radius + 1, outline);
    return picture;
}

} // namespace ebertan::cli
