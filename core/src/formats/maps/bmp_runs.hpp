#pragma once

#include "formats/maps/bmp_header.hpp"

namespace ebertan::core {

// The palette index of each pixel of an RLE4 or RLE8 picture, with the rows in the file's order. A pixel that
// is skipped has index 0. Throws InputError, before it takes any memory.
std::vector<uint8_t> expand_bmp_runs(const BmpHeader& header, const MapFile& file);

} // namespace ebertan::core
