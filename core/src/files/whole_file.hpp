#pragma once

#include <filesystem>
#include <string_view>

namespace ebertan::core {

// Writes beside `path`, waits for the disk, and then renames, so that the file is either the old one or the
// new. Throws std::runtime_error.
void write_whole_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace ebertan::core
