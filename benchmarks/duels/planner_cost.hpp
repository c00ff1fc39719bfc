#pragma once

#include "ring.hpp"

namespace ebertan::duels {

// Prints what each selector adds to a load, and what one choice costs.
void print_selector_costs(const Ring& ring, const std::string& character);

} // namespace ebertan::duels
