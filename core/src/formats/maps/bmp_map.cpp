#include "formats/maps/bmp_runs.hpp"

#include <bit>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

Pixel unmasked(uint32_t bits, const Pixel& masks) {
    Pixel pixel{};
    for (size_t channel = 0; channel < pixel.size(); ++channel) {
        if (masks[channel] != 0) {
            pixel[channel] = (bits & masks[channel]) >> static_cast<unsigned>(std::countr_zero(masks[channel]));
        }
    }
    return pixel;
}

// The last row may lack its padding, and other data may follow it. But if the header counts a further row among
// the pixels, its width or its height is wrong.
void check_bmp_length(const BmpHeader& header, const HeightMap& map, const MapFile& file) {
    const size_t row_size = header.row_size();
    const auto rows = static_cast<size_t>(map.depth);
    if (header.pixels.size() < row_size * (rows - 1) + (static_cast<size_t>(map.width) * header.bits + 7) / 8) {
        throw too_few_samples(map, file);
    }
    if (header.declared_size <= header.pixels.size() && header.declared_size >= row_size * (rows + 1)) {
        throw too_many_samples(map, file);
    }
}

// `sample_at` is given a row, as the file counts them, and the cell.
template <class SampleAt>
void fill_from_rows(HeightMap& map, const BmpHeader& header, SampleAt sample_at) {
    map.samples.reserve(cell_count(map));
    Area{{}, map.width, map.depth}.for_each([&](Cell at) {
        map.samples.push_back(
            sample_at(static_cast<size_t>(header.is_top_down ? at.z : map.depth - 1 - at.z), at));
    });
}

} // namespace

HeightMap read_bmp(const MapFile& file) {
    const BmpHeader header = read_bmp_header(file);
    const bool has_palette = header.bits <= 8;
    const ChannelPicker picker(file,
                               has_palette ? Pixel{255, 255, 255, 0} : unmasked(UINT32_MAX, header.masks));
    HeightMap map = empty_map(header.width, header.depth, file);
    map.full_scale = picker.full_scale();
    map.format = fmt::format("BMP, {} saved as {}", picker.description(), has_palette ? "a palette" : "RGB");

    if (header.has_runs) {
        map.format += fmt::format(", RLE{}", header.bits);
        const std::vector<uint8_t> indices = expand_bmp_runs(header, file);
        fill_from_rows(map, header, [&](size_t row, Cell at) {
            return picker.sample(header.palette, indices[row * map.width + at.x], at);
        });
        return map;
    }
    check_bmp_length(header, map, file);
    fill_from_rows(map, header, [&](size_t row, Cell at) {
        const std::string_view bytes = header.pixels.substr(row * header.row_size());
        const auto x = static_cast<size_t>(at.x);
        if (has_palette) {
            return picker.sample(header.palette, packed_index(bytes, x, header.bits), at);
        }
        const size_t size = header.bits / 8;
        return picker.sample(unmasked(little_endian(bytes.substr(x * size, size)), header.masks), at);
    });
    return map;
}

} // namespace ebertan::core
