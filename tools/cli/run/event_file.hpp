#pragma once

#include "run/census.hpp"
#include "whole_file.hpp"

namespace ebertan::cli {

// Appends the last tick's events as JSON Lines.
void write_events(const Census& census, WholeFile& file);

} // namespace ebertan::cli
