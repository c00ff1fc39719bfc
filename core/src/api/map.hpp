#pragma once

#include "definitions/map_options.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::core {

// Null gives the defaults. Throws Misuse.
MapOptions map_options_from(const ebt_map_options* theirs);

} // namespace ebertan::core
