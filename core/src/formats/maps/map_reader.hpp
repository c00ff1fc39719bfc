#pragma once

#include "definitions/map.hpp"
#include "files/files.hpp"
#include "formats/maps/map_formats.hpp"

namespace ebertan::core {

// These read a height map in any format that we know, and throw InputError.
HeightMap read_height_map(const MapFile& given);
HeightMap read_height_map(const std::filesystem::path& path, const Files& files, const Source& asker,
                          const MapOptions& options = {});

// Gives `map` the heights, and any cell size. Throws InputError if its height scale takes one out of range.
void lay_stored_map(HeightMap stored, MapDefinition& map);

} // namespace ebertan::core
