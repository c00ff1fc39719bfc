#include "formats/maps/map_reader.hpp"

#include "files/encoding.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

struct MapFormat {
    std::string_view name;
    bool (*recognises)(const MapFile& file);
    HeightMap (*read)(const MapFile& file);
    bool has_channels = false;
};

constexpr MapFormat raw_format{"raw", is_named_raw, read_raw};

// A raw file's samples could spell the few letters by which the formats after it are known.
constexpr std::array formats{MapFormat{"PNG", is_png, read_png, true},
                             MapFormat{"BMP", is_bmp, read_bmp, true},
                             raw_format,
                             MapFormat{"PGM", is_pgm, read_pgm},
                             MapFormat{"ESRI .asc", is_esri, read_esri},
                             MapFormat{"Moving AI .map", is_grid, read_grid}};

const MapFormat& format_of(const MapFile& file) {
    std::string names;
    for (const MapFormat& format : formats) {
        if (format.recognises(file)) {
            return format;
        }
        names += (names.empty() ? "" : ", ") + std::string(format.name);
    }
    if (file.options.describes_raw()) {
        return raw_format;
    }
    throw InputError(
        {file.name},
        fmt::format("this is not a height map; the formats are {}. A raw file is known by the "
                    "extension .raw, .r8, .r16, .r32 or .hgt, or by rawBits in <Map> or --raw-bits",
                    names));
}

InputError wrong_sample_count(std::string_view how, const HeightMap& map, const MapFile& file) {
    return {{file.name},
            fmt::format("the file {} the {} by {} samples that it declares", how, map.width, map.depth)};
}

// So that a large file need not be in memory to be refused. Any other fault may only be that of its start.
void check_declared_size(const std::filesystem::path& path, const Files& files, const MapOptions& options) {
    constexpr size_t header_bytes = 4096;
    const auto [start, unread] = files.storage().start_on_disk(path, header_bytes);
    if (unread < limits::mebibyte || unread > limits::map_file.most) {
        return;
    }
    try {
        (void)read_height_map(MapFile{to_utf8(path), start, options, unread});
    } catch (const WrongMapSize&) {
        throw;
    } catch (const InputError&) {
        return;
    }
}

// As a Windows shell writes any text.
bool is_utf16_text(const MapFile& file) {
    return (file.bytes.starts_with("\xFF\xFE") || file.bytes.starts_with("\xFE\xFF")) && !is_named_raw(file) &&
           !file.options.describes_raw();
}

} // namespace

HeightMap empty_map(int64_t width, int64_t depth, const MapFile& file) {
    if (width < 1 || depth < 1 || width > longest_map_side || depth > longest_map_side) {
        throw WrongMapSize(Source{file.name},
                           fmt::format("the map is {} by {} cells; each side must be from 1 to {}", width,
                                       depth, longest_map_side));
    }
    if (static_cast<uint64_t>(width * depth) > limits::cells.most) {
        throw WrongMapSize(Source{file.name},
                           fmt::format("the map is {} by {}: {}", width, depth, limits::cells.cause()));
    }
    return {.width = static_cast<int32_t>(width), .depth = static_cast<int32_t>(depth)};
}

InputError too_few_samples(const HeightMap& map, const MapFile& file) {
    return wrong_sample_count("ends before", map, file);
}

InputError too_many_samples(const HeightMap& map, const MapFile& file) {
    return wrong_sample_count("holds more than", map, file);
}

HeightMap read_height_map(const MapFile& given) {
    const std::string text = is_utf16_text(given) ? decode_text(given.bytes, given.name) : "";
    const MapFile file{given.name, text.empty() ? given.bytes : text, given.options, given.unread};
    const MapFormat& format = format_of(file);
    if (file.options.channel != Channel::Grey && !format.has_channels) {
        throw InputError({file.name},
                         fmt::format("a channel is chosen, but this file is {}, which has none", format.name));
    }
    if (file.options.describes_raw() && format.read != read_raw) {
        throw InputError(
            {file.name},
            fmt::format("a raw file's size, bits, type or byte order is given, but this file is {}",
                        format.name));
    }
    return format.read(file);
}

HeightMap read_height_map(const std::filesystem::path& path, const Files& files, const Source& asker,
                          const MapOptions& options) {
    check_declared_size(path, files, options);
    const std::string bytes = files.read(path, asker);
    return read_height_map(MapFile{to_utf8(path), bytes, options});
}

void lay_stored_map(HeightMap stored, MapDefinition& map) {
    for (const float sample : stored.samples) {
        if (std::abs(double{sample}) * map.height_scale > double{highest_ground} * stored.full_scale) {
            throw InputError(
                map.source,
                fmt::format("a height scale of {} puts the height {} more than {} from 0; use a smaller scale",
                            map.height_scale, sample, highest_ground));
        }
    }
    map.cell_size = stored.cell_size.value_or(map.cell_size);
    map.heights = std::move(stored);
}

} // namespace ebertan::core
