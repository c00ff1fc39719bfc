// The lines of a script that take the time.
#pragma once

#include "bench/scenario_rows.hpp"

namespace ebertan::cli {

// Prints nothing if there are none.
void print_slowest_lines(std::string_view behaviour, const std::vector<LineRow>& lines);

Json lines_json(const std::vector<LineRow>& lines);

} // namespace ebertan::cli
