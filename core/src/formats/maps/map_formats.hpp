// A format is a file with two functions, to recognise it and to read it, and a row in map_reader.cpp.
#pragma once

#include "definitions/height_map.hpp"
#include "definitions/map_options.hpp"
#include "foundation/diagnostics.hpp"

#include <string_view>

namespace ebertan::core {

// GIS tools mark a cell that has no data with the lowest or the highest float, printed to any number of digits.
inline constexpr double least_vast_mark = 1e30;

struct MapFile {
    std::string name;
    std::string_view bytes;
    MapOptions options = {};
    size_t unread = 0; // bytes that follow, if these are only its start

    [[nodiscard]] size_t length() const { return bytes.size() + unread; }
};

class WrongMapSize : public InputError {
public:
    using InputError::InputError;
};

// A map of that size, with no samples yet. Throws WrongMapSize if no map may have that size.
HeightMap empty_map(int64_t width, int64_t depth, const MapFile& file);

inline size_t cell_count(const HeightMap& map) {
    return static_cast<size_t>(map.width) * static_cast<size_t>(map.depth);
}

// Than the size of `map`, which the file's header gave.
InputError too_few_samples(const HeightMap& map, const MapFile& file);
InputError too_many_samples(const HeightMap& map, const MapFile& file);

inline uint32_t little_endian(std::string_view bytes) {
    uint32_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
        number = number << 8U | static_cast<unsigned char>(*byte);
    }
    return number;
}

inline uint32_t big_endian(std::string_view bytes) {
    uint32_t number = 0;
    for (const char byte : bytes) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
}

// A reader throws InputError, and takes no more memory than the file's real contents call for.
bool is_png(const MapFile& file);
HeightMap read_png(const MapFile& file);

bool is_bmp(const MapFile& file);
HeightMap read_bmp(const MapFile& file);

bool is_named_raw(const MapFile& file);
HeightMap read_raw(const MapFile& file);

bool is_esri(const MapFile& file);
HeightMap read_esri(const MapFile& file);

bool is_pgm(const MapFile& file);
HeightMap read_pgm(const MapFile& file);

bool is_grid(const MapFile& file);
HeightMap read_grid(const MapFile& file);

struct ColourImage {
    std::string name;
    int32_t width = 0;
    int32_t depth = 0;
    std::vector<uint32_t> pixels; // 0xRRGGBBAA, row by row from the top left
};

// Of any colour type, with no gamma applied.
ColourImage read_png_colours(const MapFile& file);

} // namespace ebertan::core
