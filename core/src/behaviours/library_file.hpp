#pragma once

#include <ebertan/plugin.h>

#include <filesystem>
#include <memory>

namespace ebertan::core {

// Whether its name ends as a shared library's does on this platform.
bool looks_like_library(const std::filesystem::path& path);

// Loads a plugin, which stays loaded while the result is held. Throws Refusal.
std::shared_ptr<const ebt_library> open_library(const std::filesystem::path& path);

// The file of the program or library that this code is linked into.
std::filesystem::path own_file();

} // namespace ebertan::core
