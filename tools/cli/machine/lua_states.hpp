#pragma once

#include "machine/model.hpp"
#include "machine/review.hpp"

namespace ebertan::cli {

// Lua state files that act exactly as the machine does.
std::vector<StateFile> state_files_of(const machine::Machine& model, std::string_view name);

} // namespace ebertan::cli
