#pragma once

#include "definitions/height_map.hpp"
#include "formats/files.hpp"

namespace ebertan::core {

// Reads a height map in any format that we know. Throws InputError.
HeightMap read_height_map(const std::filesystem::path& path, const Files& files, const Source& asker);

} // namespace ebertan::core
