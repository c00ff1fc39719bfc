#pragma once

#include <filesystem>
#include <vector>

namespace ebertan::core {

// The names of a folder's entries, in no order. Nothing if it cannot be read.
std::vector<std::filesystem::path> folder_names(const std::filesystem::path& folder);

} // namespace ebertan::core
