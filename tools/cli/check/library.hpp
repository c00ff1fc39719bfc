#pragma once

#include "check/findings.hpp"

#include <chrono>
#include <filesystem>

namespace ebertan::cli {

// Has child processes load the library and exercise its behaviours, each within `limit`. The libraries of
// `plugin_folders` are loaded beside it.
Findings check_library(const std::filesystem::path& file, const std::vector<std::string>& plugin_folders,
                       std::chrono::seconds limit);

} // namespace ebertan::cli
