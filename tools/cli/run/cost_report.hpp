// What a run cost, for a person.
#pragma once

#include "run/timing.hpp"

namespace ebertan::cli {

// A row for each behaviour, and the rest in a few sentences.
void print_cost_briefly(const Timing& timing);

// Also a row for each phase, and the work done.
void print_cost_fully(const Timing& timing, const LoadTime& load);

} // namespace ebertan::cli
