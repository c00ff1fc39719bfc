// Changes to an input that keep its shape, and so get further than changes to its bytes.
#pragma once

#include <cstdint>
#include <string>

namespace ebertan::fuzz {

// Gives false, to leave it to libFuzzer, for a share of the seeds.
bool mutate_in_shape(std::string& input, uint32_t seed);

} // namespace ebertan::fuzz
