#pragma once

#include "output/whole_file.hpp"
#include "run/census.hpp"

namespace ebertan::cli {

// Appends the last tick's events as JSON Lines.
void write_events(const Census& census, WholeFile& file);

} // namespace ebertan::cli
