// Which terrain kind each cell is of: by its colour in an image, or else by its height.
#pragma once

#include "definitions/map.hpp"
#include "formats/maps/map_formats.hpp"

namespace ebertan::core {

// In world units. It includes `above` and excludes `below`, so two bands can meet with no gap.
struct HeightBand {
    float above = -unlimited;
    float below = unlimited;
};

using HeightBands = std::vector<std::optional<HeightBand>>; // by kind

// As MapDefinition::painted. Throws InputError.
std::vector<TerrainKind> paint(const MapDefinition& map, const HeightBands& bands,
                               const std::optional<ColourImage>& image);

} // namespace ebertan::core
