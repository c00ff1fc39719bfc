// Samples with no header, as terrain editors export them.
#include "formats/maps/raw_layout.hpp"
#include "foundation/spelling.hpp"

#include <cmath>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

bool is_named_with(const MapFile& file, std::string_view extension) {
    return lower_case(file.name).ends_with(extension);
}

std::vector<uint32_t> possible_bits(const MapFile& file) {
    const MapOptions& options = file.options;
    if (options.raw_bits == 8 && options.raw_order == ByteOrder::Big) {
        throw InputError({file.name}, "a byte order is given, but samples of 8 bits have none");
    }
    if (options.raw_bits != 0) {
        return {options.raw_bits};
    }
    if (options.raw_order != ByteOrder::Unstated || is_named_with(file, ".r16")) {
        return {16};
    }
    if (is_named_with(file, ".r8")) {
        return {8};
    }
    return {8, 16};
}

// The one that accounts for every byte, if any does.
std::optional<RawLayout> layout_with(uint32_t bits, const MapFile& file) {
    const auto count = static_cast<int64_t>(file.length() / (bits / 8));
    int64_t width = file.options.raw_width;
    int64_t depth = file.options.raw_depth;
    if (width == 0 && depth == 0) {
        width = depth = std::llround(std::sqrt(static_cast<double>(count)));
    } else if (width == 0) {
        width = count / depth;
    } else if (depth == 0) {
        depth = count / width;
    }
    const bool fits = width > 0 && depth > 0 && file.length() % (bits / 8) == 0 && count % width == 0 &&
                      count / width == depth;
    return fits ? std::optional(RawLayout{width, depth, bits, file.options.raw_order == ByteOrder::Big})
                : std::nullopt;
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
                                     file.length(), shape_asked_for(file.options),
                                     candidates.size() == 1 ? std::to_string(candidates.front()) : "8 or 16"));
    }
    if (layouts.size() > 1) {
        throw InputError({file.name},
                         fmt::format("its {} bytes could be {} by {} samples of 8 bits, or {} by {} of 16; say "
                                     "which with rawBits in <Map> or --raw-bits, or name it .r8 or .r16",
                                     file.length(), layouts[0].width, layouts[0].depth, layouts[1].width,
                                     layouts[1].depth));
    }
    return layouts.front();
}

// The guess, and all else that the options leave open, up to eight times as long as it is wide.
std::vector<RawLayout> open_layouts(const RawLayout& guess, const MapFile& file) {
    constexpr int64_t longest_shape = 8;
    const MapOptions& options = file.options;
    std::vector<RawLayout> layouts;
    const auto add = [&](int64_t width, int64_t depth, uint32_t bits) {
        layouts.push_back({width, depth, bits, guess.is_big_endian});
        if (bits == 16 && options.raw_order == ByteOrder::Unstated) {
            layouts.push_back({width, depth, bits, true});
        }
    };
    if (options.raw_width != 0 || options.raw_depth != 0) {
        add(guess.width, guess.depth, guess.bits);
        return layouts;
    }
    for (const uint32_t bits : possible_bits(file)) {
        for (int64_t width = 1; width <= longest_map_side; ++width) {
            const int64_t row = width * (bits / 8);
            const int64_t depth = std::ssize(file.bytes) / row;
            if (depth * row == std::ssize(file.bytes) && depth <= width * longest_shape &&
                width <= depth * longest_shape) {
                add(width, depth, bits);
            }
        }
    }
    return layouts;
}

const char* order_word(const RawLayout& layout) {
    return layout.is_big_endian ? "big" : "little";
}

std::string sample_form(const RawLayout& layout) {
    return layout.bits == 8 ? "8-bit" : fmt::format("16-bit {}-endian", order_word(layout));
}

// What makes a file be read as `layout`, and not as `rival`.
std::string options_for(const RawLayout& layout, const RawLayout& rival) {
    std::string attributes;
    std::string flags;
    const auto add = [&](const char* attribute, const char* flag, const auto& value) {
        attributes += fmt::format(R"( {}="{}")", attribute, value);
        flags += fmt::format(" {} {}", flag, value);
    };
    if (layout.width != rival.width || layout.bits != rival.bits) {
        add("rawWidth", "--raw-width", layout.width);
        add("rawBits", "--raw-bits", layout.bits);
    }
    if (layout.bits == 16 && (layout.is_big_endian || rival.is_big_endian)) {
        add("rawByteOrder", "--raw-byte-order", order_word(layout));
    }
    return fmt::format("{} in <Map>, or{}", attributes.substr(1), flags);
}

void refuse_unlikely(const RawLayout& guess, const MapFile& file) {
    if (const auto likelier = likelier_layout(file.bytes, guess, open_layouts(guess, file))) {
        throw InputError(
            {file.name},
            fmt::format(
                "it looks like {} by {}, {}, and not like {} by {}, {}, which is rougher. If so, give {}; "
                "if not, {}",
                likelier->width, likelier->depth, sample_form(*likelier), guess.width, guess.depth,
                sample_form(guess), options_for(*likelier, guess), options_for(guess, *likelier)));
    }
}

} // namespace

bool is_named_raw(const MapFile& file) {
    return is_named_with(file, ".raw") || is_named_with(file, ".r8") || is_named_with(file, ".r16");
}

HeightMap read_raw(const MapFile& file) {
    const RawLayout layout = layout_of(file);
    HeightMap map = empty_map(layout.width, layout.depth, file);
    if (file.unread != 0) {
        throw too_few_samples(map, file);
    }
    refuse_unlikely(layout, file);
    map.full_scale = static_cast<float>((1U << layout.bits) - 1);
    map.format = "raw, " + sample_form(layout);
    map.samples.resize(cell_count(map));
    for (size_t cell = 0; cell < map.samples.size(); ++cell) {
        map.samples[cell] = static_cast<float>(layout.sample(file.bytes, cell));
    }
    return map;
}

} // namespace ebertan::core
