// Checking saves and recordings.
#pragma once

#include <ebertan/ebertan.hpp>

#include <filesystem>
#include <optional>

namespace ebertan::cli {

// "save" or "recording": by its first bytes, or by its extension if those are damaged.
std::optional<std::string> kind_of_stored(const std::filesystem::path& file);

// Each throws Error. A save does not name its scenario, so without one it is only seen to be whole.
void load_save(World& world, const std::string& file, const std::optional<std::string>& scenario);
void load_recording(World& world, const std::string& file, const std::optional<std::string>& scenario);

} // namespace ebertan::cli
