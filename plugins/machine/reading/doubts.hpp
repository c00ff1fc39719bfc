#pragma once

#include "machine/model.hpp"

namespace ebertan::machine {

// Warns of what may be half drawn: states that do nothing, and states and transitions that are never reached.
void warn_of_doubts(const Machine& machine, logic::Findings& findings);

} // namespace ebertan::machine
