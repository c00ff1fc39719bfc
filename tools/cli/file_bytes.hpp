#pragma once

#include <filesystem>
#include <string>

namespace ebertan::cli {

// Throws, naming the file and the cause, unless it is a plain file that can be read.
std::string file_bytes(const std::filesystem::path& file);

} // namespace ebertan::cli
