// A height map as a picture, to look at or to draw on.
#pragma once

#include "output/picture.hpp"

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

// Both are NaN for a map with no ground at all.
struct SampleRange {
    float lowest;
    float highest;
};

// As a map whose samples are in world units, and whose full scale is 0.
ebt_map_info heights_of(const World& world);

SampleRange sample_range(const ebt_map_info& map);

// The side of the square that a cell takes in the picture: more than 1 for a small map.
uint32_t pixels_per_cell(const ebt_map_info& map);

// Tinted by height and lit from the north-west. Black where there is no ground.
Picture shaded_relief(const ebt_map_info& map);

// With its terrain kinds and obstacles.
Picture shaded_relief(const World& world);

} // namespace ebertan::cli
