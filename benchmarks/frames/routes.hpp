#pragma once

#include "level.hpp"

namespace ebertan::bench {

// As shares of the least cost.
struct Excess {
    double mean = 0;
    double worst = 0;
};

// Sends all the guards off at once, over ground that does not change, and follows the steps of a hundred until
// they arrive. Half of those have long trips like the rest, and half have trips of 33 to 200 cells.
Excess excess_of_walked_routes(const Level& level, uint32_t guards);

} // namespace ebertan::bench
