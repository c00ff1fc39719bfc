// How the cost of a load grows, from few NPCs to many.
#pragma once

#include "parts.hpp"

#include <ebertan/ebertan.hpp>

#include <vector>

namespace ebertan::crowd {

struct Figure {
    const char* name;
    const char* unit;
};

// Loads so many NPCs into an empty world, and returns a value for each figure.
using MeasuredLoad = std::vector<double> (*)(World& world, uint32_t npcs);

// The two sizes take turns. The table has each figure's medians, and their ratio.
void print_growth(const Plan& plan, const char* title, int repeats, const std::vector<Figure>& figures,
                  MeasuredLoad load);

} // namespace ebertan::crowd
