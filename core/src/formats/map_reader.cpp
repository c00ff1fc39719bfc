#include "formats/map_reader.hpp"

#include "formats/map_formats.hpp"

#include <array>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

struct MapFormat {
    std::string_view name;
    bool (*recognises)(const MapFile& file);
    HeightMap (*read)(const MapFile& file);
};

constexpr std::array formats{MapFormat{"PNG", is_png, read_png}, MapFormat{"PGM", is_pgm, read_pgm},
                             MapFormat{"Moving AI .map", is_grid, read_grid}};

} // namespace

HeightMap empty_map(int64_t width, int64_t depth, const MapFile& file) {
    if (width < 1 || depth < 1 || width > longest_map_side || depth > longest_map_side) {
        throw InputError({file.name}, fmt::format("the map is {} by {} cells; each side must be from 1 to {}",
                                                  width, depth, longest_map_side));
    }
    return {.width = static_cast<int32_t>(width), .depth = static_cast<int32_t>(depth)};
}

HeightMap read_height_map(const std::filesystem::path& path, const Files& files, const Source& asker) {
    const std::string bytes = files.read(path, asker);
    const MapFile file{to_utf8(path), bytes};
    std::vector<std::string_view> names;
    for (const MapFormat& format : formats) {
        if (format.recognises(file)) {
            return format.read(file);
        }
        names.push_back(format.name);
    }
    throw InputError({file.name},
                     fmt::format("this is not a height map; the formats are {}", fmt::join(names, ", ")));
}

} // namespace ebertan::core
