// The castle, and who is in it. A cell is one metre wide, for Ebertan and for Box2D.
#pragma once

#include <ebertan/ebertan.hpp>

#include <vector>

constexpr int level_width = 40;
constexpr int level_depth = 19;

void load_level(ebertan::World& world);

// The middles of the cells with a mark of the plan: '#' for a wall, 'c' for a crate, 'K' for a keg of powder.
std::vector<ebertan::Point> points_marked(char mark);
