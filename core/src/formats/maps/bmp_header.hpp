#pragma once

#include "formats/maps/channel_picker.hpp"

namespace ebertan::core {

// What any of a BMP's headers, from OS/2's first to Windows' fifth, says of its pixels.
struct BmpHeader {
    int64_t width = 0;
    int64_t depth = 0;
    bool is_top_down = false;
    bool has_runs = false;
    uint32_t bits = 0;          // of a pixel
    std::vector<Pixel> palette; // up to 8 bits
    Pixel masks{};              // above 8 bits: where each channel lies in a pixel
    std::string_view pixels;    // to the end of the file
    size_t declared_size = 0;   // of the pixels, in bytes; may be 0

    // In bytes, with its padding.
    [[nodiscard]] size_t row_size() const { return (static_cast<size_t>(width) * bits + 31) / 32 * 4; }
};

// Throws InputError.
BmpHeader read_bmp_header(const MapFile& file);

InputError damaged_bmp(const MapFile& file, std::string_view cause);

// Of pixels that are packed into bytes from the high bit down.
inline uint8_t packed_index(std::string_view bytes, size_t pixel, uint32_t bits) {
    const size_t first_bit = pixel * bits;
    const uint32_t byte = static_cast<unsigned char>(bytes[first_bit / 8]);
    return static_cast<uint8_t>(byte >> (8 - bits - first_bit % 8) & ((1U << bits) - 1));
}

} // namespace ebertan::core
