// Samples with no header, as terrain editors export them.
#include "formats/map_formats.hpp"
#include "foundation/spelling.hpp"

#include <cmath>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

struct RawLayout {
    int64_t width = 0;
    int64_t depth = 0;
    uint32_t bits = 0;
};

bool is_named_with(const MapFile& file, std::string_view extension) {
    return lower_case(file.name).ends_with(extension);
}

std::vector<uint32_t> possible_bits(const MapFile& file) {
    const MapOptions& options = file.options;
    if (options.raw_bits == 8 && options.raw_big_endian) {
        throw InputError({file.name}, "a byte order is given, but samples of 8 bits have none");
    }
    if (options.raw_bits != 0) {
        return {options.raw_bits};
    }
    if (options.raw_big_endian || is_named_with(file, ".r16")) {
        return {16};
    }
    if (is_named_with(file, ".r8")) {
        return {8};
    }
    return {8, 16};
}

// The one that accounts for every byte, if any does.
std::optional<RawLayout> layout_with(uint32_t bits, const MapFile& file) {
    const auto count = static_cast<int64_t>(file.bytes.size() / (bits / 8));
    int64_t width = file.options.raw_width;
    int64_t depth = file.options.raw_depth;
    if (width == 0 && depth == 0) {
        width = depth = std::llround(std::sqrt(static_cast<double>(count)));
    } else if (width == 0) {
        width = count / depth;
    } else if (depth == 0) {
        depth = count / width;
    }
    const bool fits = width > 0 && depth > 0 && file.bytes.size() % (bits / 8) == 0 && count % width == 0 &&
                      count / width == depth;
    return fits ? std::optional(RawLayout{width, depth, bits}) : std::nullopt;
}

std::string shape_asked_for(const MapOptions& options) {
    if (options.raw_width != 0 && options.raw_depth != 0) {
        return fmt::format("{} by {}", options.raw_width, options.raw_depth);
    }
    if (options.raw_width != 0) {
        return fmt::format("rows of {}", options.raw_width);
    }
    return options.raw_depth != 0 ? fmt::format("{} rows of", options.raw_depth) : "a square of";
}

RawLayout layout_of(const MapFile& file) {
    const std::vector<uint32_t> candidates = possible_bits(file);
    std::vector<RawLayout> layouts;
    for (const uint32_t bits : candidates) {
        if (const auto layout = layout_with(bits, file)) {
            layouts.push_back(*layout);
        }
    }
    if (layouts.empty()) {
        throw InputError({file.name},
                         fmt::format("its {} bytes are not {} samples of {} bits; unless it is cut short, give "
                                     "its size and bits with rawWidth, rawDepth and rawBits in <Map>, or "
                                     "--raw-width, --raw-depth and --raw-bits",
                                     file.bytes.size(), shape_asked_for(file.options),
                                     candidates.size() == 1 ? std::to_string(candidates.front()) : "8 or 16"));
    }
    if (layouts.size() > 1) {
        throw InputError({file.name},
                         fmt::format("its {} bytes could be {} by {} samples of 8 bits, or {} by {} of 16; say "
                                     "which with rawBits in <Map> or --raw-bits, or name it .r8 or .r16",
                                     file.bytes.size(), layouts[0].width, layouts[0].depth, layouts[1].width,
                                     layouts[1].depth));
    }
    return layouts.front();
}

} // namespace

bool is_named_raw(const MapFile& file) {
    return is_named_with(file, ".raw") || is_named_with(file, ".r8") || is_named_with(file, ".r16");
}

HeightMap read_raw(const MapFile& file) {
    const RawLayout layout = layout_of(file);
    const bool is_big_endian = file.options.raw_big_endian;
    const size_t sample_size = layout.bits / 8;
    HeightMap map = empty_map(layout.width, layout.depth, file);
    map.full_scale = static_cast<float>((1U << layout.bits) - 1);
    map.format = fmt::format("raw, {}-bit", layout.bits);
    if (sample_size > 1) {
        map.format += is_big_endian ? " big-endian" : " little-endian";
    }
    map.samples.reserve(cell_count(map));
    for (size_t offset = 0; offset < file.bytes.size(); offset += sample_size) {
        const std::string_view sample = file.bytes.substr(offset, sample_size);
        map.samples.push_back(static_cast<float>(is_big_endian ? big_endian(sample) : little_endian(sample)));
    }
    return map;
}

} // namespace ebertan::core
