#pragma once

#include "machine/model.hpp"
#include "machine/review.hpp"

namespace ebertan::cli {

// Lua state files that act exactly as the machine does.
// Setup. What they have no form for is an error at its line.
std::vector<StateFile> state_files_of(const machine::Machine& model, std::string_view name,
                                      logic::Loading& loading);

} // namespace ebertan::cli
