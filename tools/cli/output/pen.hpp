#pragma once

#include "output/picture.hpp"

#include <ebertan/plugin.h>

#include <span>

namespace ebertan::cli {

// In pixels from the picture's top left corner.
struct Spot {
    float x = 0;
    float y = 0;
};

inline Spot operator+(Spot left, Spot right) {
    return {left.x + right.x, left.y + right.y};
}

// The middle of a cell, where a cell takes `zoom` pixels a side.
Spot spot_of(ebt_cell cell, uint32_t zoom);

// Draws with round ends and soft edges. What falls outside the picture is lost.
struct Pen {
    Colour colour;
    float radius = 1;
    float opacity = 1;

    void dot(Picture& picture, Spot spot) const { stroke(picture, spot, spot); }
    void stroke(Picture& picture, Spot from, Spot to) const;
    void line(Picture& picture, std::span<const Spot> spots) const;

    // Dots that are about `gap` pixels apart, with one at each end.
    void dotted(Picture& picture, Spot from, Spot to, float gap) const;
};

} // namespace ebertan::cli
