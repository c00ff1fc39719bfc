#pragma once

#include "machine/review.hpp"

namespace ebertan::cli {

// Makes `files` the only states in `folder`, and returns the names of those that it removed. If the folder has
// a Lua file that no export left as it is, this throws and changes nothing.
std::vector<std::string> replace_state_files(const std::filesystem::path& folder,
                                             const std::vector<StateFile>& files);

} // namespace ebertan::cli
