// A house of two floors, and who is in it. The origin is its very middle, so half of all coordinates are
// negative.
#pragma once

#include "geometry.hpp"

constexpr float lower_floor = -2;
constexpr float upper_floor = 2;

struct Block {
    enum class Kind { Floor, Wall, Step };

    Kind kind;
    Point low;
    Point high;
};

// From the bottom up.
std::vector<Block> house();
std::vector<Triangle> triangles_of(const std::vector<Block>& blocks);

void load_level(ebertan::World& world, const ebt_load_options& options);
