// What a run in real time tells as it happens.
#pragma once

#include "run/census.hpp"

namespace ebertan::cli {

// Speech, logs and faults. The host tells the faults, with their tracebacks.
bool is_told_live(const ebt_event& event);

// Prints the speech and the logs of the last tick. They go to standard error if standard output is for JSON.
void print_commentary(const Census& census, bool beside_json);

} // namespace ebertan::cli
