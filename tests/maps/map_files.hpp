// Map files made in memory, and read from there.
#pragma once

#include "formats/desk.hpp"
#include "formats/maps/map_reader.hpp"

#include <png.h>

namespace ebertan::test {

using Samples = std::vector<float>;

struct Picture {
    uint32_t width = 1;
    uint32_t depth = 1;
    int type = PNG_COLOR_TYPE_GRAY;
    int bits = 8;
    std::vector<png_byte> bytes; // with none, the file stops where they should start
    std::vector<png_color> palette = {};
    int interlace = PNG_INTERLACE_NONE;
};

std::string png_of(const Picture& picture);

struct Bitmap {
    int32_t width = 1;
    int32_t height = 1; // negative if the top row comes first
    uint32_t bits = 8;
    std::string pixels;
    std::vector<uint32_t> palette = {}; // 0xRRGGBB
    uint32_t compression = 0;
    std::vector<uint32_t> masks = {};
    uint32_t header_size = 40;
};

std::string bmp_of(const Bitmap& bitmap);

std::string bytes_of(std::initializer_list<int> values);

core::HeightMap map_of(std::string_view bytes, const core::MapOptions& options = {},
                       const std::string& name = "map");
std::string fault_of(std::string_view bytes, const core::MapOptions& options = {},
                     const std::string& name = "map");

// With -1 where there is no ground.
Samples comparable(Samples samples);

} // namespace ebertan::test
