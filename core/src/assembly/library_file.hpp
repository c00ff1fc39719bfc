#pragma once

#include <ebertan/plugin.h>

#include <filesystem>
#include <memory>

namespace ebertan::core {

// Writing over a loaded library crashes its process, and opening its name again gives the old code. So one that
// may be reloaded is opened through a copy with a name of its own. The copy lies beside it, so that it finds
// the files that it expects to. Where that is not allowed, nobody is likely to write over it either.
// One with unique symbols is copied in any case, so that they can be weakened.
enum class Loading : uint8_t {
    InPlace,
    CopyIfPossible,
    Copy // in the system's temporary folder, if need be
};

// Whether its name ends as a shared library's does on this platform.
bool looks_like_library(const std::filesystem::path& path);

// Loads a plugin, which stays loaded while the result is held. Throws Refusal.
std::shared_ptr<const ebt_library> open_library(const std::filesystem::path& path, Loading loading);

// The file of the program or library that this code is linked into.
std::filesystem::path own_file();

} // namespace ebertan::core
