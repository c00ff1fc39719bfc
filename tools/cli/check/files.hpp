// Checking a scenario, any part of one, a save or a recording.
#pragma once

#include "check/findings.hpp"
#include "host.hpp"

#include <filesystem>

namespace ebertan::cli {

// `file` may be a shipped scenario's name. `scenario` is the one that a save or a recording was made in.
Findings check_file(const std::filesystem::path& file, const HostSettings& settings,
                    const std::optional<std::string>& scenario);

} // namespace ebertan::cli
