#pragma once

#include "world/host.hpp"

namespace ebertan::core {

// Does what a thinker asked for, at its turn in the act phase.
void carry_out_request(const Host& host, Request& request);

} // namespace ebertan::core
