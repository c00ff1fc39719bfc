#pragma once

#include "output/whole_file.hpp"

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

// Appends the last tick's events as JSON Lines.
void write_events(const World& world, WholeFile& file);

} // namespace ebertan::cli
