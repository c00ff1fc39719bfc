#pragma once

#include "machine/model.hpp"
#include "machine/table.hpp"

namespace ebertan::machine {

// Setup. The rows are in the order of the machine's states, and point into it.
Table compile(const Machine& machine, const ebt_host* host);

} // namespace ebertan::machine
