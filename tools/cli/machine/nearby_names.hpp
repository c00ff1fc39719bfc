// What a machine may mention when its scenario is not known: all that one in `folder` could name, from its own
// files and the installed ones.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ebertan::cli {

std::vector<std::string> nearby_variables(const std::filesystem::path& folder);
std::vector<std::string> nearby_actions(const std::filesystem::path& folder);

} // namespace ebertan::cli
