// Checking a scenario, any part of one, a save or a recording.
#pragma once

#include "check/findings.hpp"
#include "host.hpp"

#include <filesystem>

namespace ebertan::cli {

// What a file does not say of itself.
struct FileContext {
    std::optional<std::string> scenario; // in which a save or a recording was made
    bool needs_no_map = false;           // the game that loads a scenario
};

// `file` may be a shipped scenario's name.
Findings check_file(const std::filesystem::path& file, const HostSettings& settings,
                    const FileContext& context);

} // namespace ebertan::cli
