#pragma once

#include "output/pen.hpp"
#include "run/trails.hpp"

namespace ebertan::cli {

// What trails are drawn on.
struct Backdrop {
    Picture picture;
    Place corner; // at its top left
    float zoom;   // pixels to a cell

    [[nodiscard]] Spot at(Place place) const {
        return {(place.x - corner.x) * zoom, (place.z - corner.z) * zoom};
    }
};

// The whole map; or without one, a grid with the numbers of its cells, which covers `area`.
Backdrop backdrop_of(const World& world, const Trails::Area& area);

} // namespace ebertan::cli
