#pragma once

#include "output/picture.hpp"
#include "run/census.hpp"
#include "run/trails.hpp"

namespace ebertan::cli {

// The ground with its named objects, the trails, the deaths and those who still stand, above a legend.
Picture draw_trails(const Census& census, const Trails& trails);

} // namespace ebertan::cli
