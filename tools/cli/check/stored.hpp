// Checking saves and recordings.
#pragma once

#include <ebertan/ebertan.hpp>

#include <optional>
#include <string>

namespace ebertan::cli {

// Each throws Error. A save does not name its scenario, so without one it is only seen to be whole.
void load_save(World& world, const std::string& file, const std::optional<std::string>& scenario);
void load_recording(World& world, const std::string& file, const std::optional<std::string>& scenario);

} // namespace ebertan::cli
