#include "path/route_picture.hpp"

#include "output/relief.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

// Draws on cells, with radii in pixels.
class Pen {
public:
    Pen(Picture& picture, uint32_t zoom) : picture_(&picture), zoom_(zoom) {}

    void shade(ebt_cell cell, Colour colour, float share) {
        for (uint32_t offset = 0; offset < zoom_ * zoom_; ++offset) {
            Colour& pixel = picture_->at(cell.x * zoom_ + offset % zoom_, cell.z * zoom_ + offset / zoom_);
            pixel = mix(pixel, colour, share);
        }
    }

    void dot(ebt_cell cell, float radius, Colour colour) {
        stroke(cell, cell, radius + 1.2F, outline);
        stroke(cell, cell, radius, colour);
    }

    void line(std::span<const ebt_cell> cells, float radius, Colour colour) {
        for (size_t index = 1; index < cells.size(); ++index) {
            stroke(cells[index - 1], cells[index], radius, colour);
        }
    }

private:
    [[nodiscard]] float centre(int32_t cell) const {
        return (static_cast<float>(cell) + 0.5F) * static_cast<float>(zoom_) - 0.5F;
    }

    // The pixels from the first to before the second that a stroke can touch along one axis.
    [[nodiscard]] std::pair<uint32_t, uint32_t> reach(int32_t from, int32_t to, float radius,
                                                      uint32_t size) const {
        return {static_cast<uint32_t>(std::max(centre(std::min(from, to)) - radius, 0.0F)),
                std::min(static_cast<uint32_t>(centre(std::max(from, to)) + radius + 2), size)};
    }

    // With round ends and soft edges.
    void stroke(ebt_cell from, ebt_cell to, float radius, Colour colour) {
        const float east = centre(to.x) - centre(from.x);
        const float south = centre(to.z) - centre(from.z);
        const float squared_length = std::max(east * east + south * south, 1.0F);
        const auto [left, right] = reach(from.x, to.x, radius, picture_->width());
        const auto [top, bottom] = reach(from.z, to.z, radius, picture_->height());
        for (uint32_t row = top; row < bottom; ++row) {
            for (uint32_t column = left; column < right; ++column) {
                const float x = static_cast<float>(column) - centre(from.x);
                const float z = static_cast<float>(row) - centre(from.z);
                const float along = std::clamp((x * east + z * south) / squared_length, 0.0F, 1.0F);
                const float cover = radius + 0.5F - std::hypot(x - along * east, z - along * south);
                Colour& pixel = picture_->at(column, row);
                pixel = mix(pixel, colour, std::clamp(cover, 0.0F, 1.0F));
            }
        }
    }

    Picture* picture_;
    uint32_t zoom_;
};

} // namespace

const char* route_colour_name(size_t index) {
    return inks[index % inks.size()].name;
}

Picture draw_routes(const World& world, std::span<const Route> routes, ebt_cell from, ebt_cell to) {
    Picture picture = shaded_relief(world);
    const uint32_t zoom = pixels_per_cell(heights_of(world));
    const float radius = std::clamp(static_cast<float>(zoom) / 4, 1.5F, 6.0F);
    Pen pen(picture, zoom);
    for (const Route& route : routes) {
        for (const ebt_cell cell : route.searched) {
            pen.shade(cell, searched_glow, 0.5F);
        }
    }
    for (size_t index = 0; index < routes.size(); ++index) {
        pen.line(routes[index].way_points, 0.4F, white);
        pen.line(routes[index].cells, radius + 1.2F, outline);
        pen.line(routes[index].cells, radius, inks[index % inks.size()].colour);
        for (const ebt_cell cell : routes[index].way_points) {
            pen.dot(cell, radius + 1, white);
        }
    }
    pen.dot(from, 2 * radius + 4, white);
    pen.dot(to, 2 * radius + 4, white);
    pen.dot(to, radius + 1, outline);
    return picture;
}

} // namespace ebertan::cli
