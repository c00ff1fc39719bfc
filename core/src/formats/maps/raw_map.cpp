// Samples with no header, as terrain editors export them.
#include "formats/maps/raw_likelihood.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ebertan::core {
namespace {

struct RawExtension {
    std::string_view text;
    MapOptions implied;
};

constexpr std::array raw_extensions{
    RawExtension{".raw", {}}, RawExtension{".r8", {.raw_bits = 8}}, RawExtension{".r16", {.raw_bits = 16}},
    RawExtension{".r32", {.raw_bits = 32}},
    RawExtension{".hgt", {.raw_bits = 16, .raw_order = ByteOrder::Big, .raw_type = SampleType::Signed}}};

const RawExtension* raw_extension_of(const MapFile& file) {
    const std::string name = lower_case(file.name);
    for (const RawExtension& extension : raw_extensions) {
        if (name.ends_with(extension.text)) {
            return &extension;
        }
    }
    return nullptr;
}

// The options, and what the extension adds to them.
MapOptions settled_by(const MapFile& file) {
    MapOptions options = file.options;
    if (options.raw_bits == 8 && options.raw_order == ByteOrder::Big) {
        throw InputError({file.name}, "a byte order is given, but samples of 8 bits have none");
    }
    const RawExtension* extension = raw_extension_of(file);
    const MapOptions implied = extension != nullptr ? extension->implied : MapOptions();
    if (options.raw_bits == 0 && (implied.raw_bits != 8 || options.raw_order == ByteOrder::Unstated)) {
        options.raw_bits = implied.raw_bits;
    }
    options.raw_order = options.raw_order == ByteOrder::Unstated ? implied.raw_order : options.raw_order;
    options.raw_type = options.raw_type == SampleType::Unstated ? implied.raw_type : options.raw_type;
    return options;
}

// The kinds of sample that the options leave open, with no size yet. Of each number of bits, the usual comes
// first.
std::vector<RawLayout> open_forms(const MapOptions& options) {
    using enum SampleType;
    constexpr std::array<std::pair<uint32_t, SampleType>, 5> all{
        {{8, Unsigned}, {16, Unsigned}, {32, Float}, {32, Unsigned}, {64, Float}}};
    const bool is_wider_than_a_byte = options.raw_order != ByteOrder::Unstated || options.raw_type == Signed;
    std::vector<RawLayout> forms;
    for (const auto& [bits, usual] : all) {
        const SampleType type = usual == Unsigned && options.raw_type == Signed ? Signed : usual;
        const bool has_bits =
            options.raw_bits != 0 ? bits == options.raw_bits : bits > 8 || !is_wider_than_a_byte;
        if (has_bits && (options.raw_type == Unstated || options.raw_type == type)) {
            forms.push_back({0, 0, bits, type, options.raw_order == ByteOrder::Big});
        }
    }
    return forms;
}

// The one of that form and size that accounts for every byte, if any does. A side of 0 is worked out.
std::optional<RawLayout> sized(RawLayout form, int64_t width, int64_t depth, size_t length) {
    const auto count = static_cast<int64_t>(length / (form.bits / 8));
    if (width == 0 && depth == 0) {
        width = depth = std::llround(std::sqrt(static_cast<double>(count)));
    } else if (width == 0) {
        width = count / depth;
    } else if (depth == 0) {
        depth = count / width;
    }
    form.width = width;
    form.depth = depth;
    const bool fits =
        width > 0 && depth > 0 && length % (form.bits / 8) == 0 && count % width == 0 && count / width == depth;
    return fits ? std::optional(form) : std::nullopt;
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

// That of the fewest bits which fits.
RawLayout guess_layout(const MapFile& file, const MapOptions& options) {
    std::vector<RawLayout> layouts;
    std::vector<uint32_t> sizes;
    for (const RawLayout& form : open_forms(options)) {
        if (sizes.empty() || sizes.back() != form.bits) {
            sizes.push_back(form.bits);
            if (const auto layout = sized(form, options.raw_width, options.raw_depth, file.length())) {
                layouts.push_back(*layout);
            }
        }
    }
    if (sizes.empty()) {
        throw InputError(
            {file.name},
            fmt::format("samples of {} bits cannot be {}; floats have 32 or 64, and whole numbers 8, 16 or 32",
                        options.raw_bits, name_of(options.raw_type)));
    }
    if (layouts.empty()) {
        throw InputError({file.name},
                         fmt::format("its {} bytes are not {} samples of {} bits; unless it is cut short, give "
                                     "its size and bits with rawWidth, rawDepth and rawBits in <Map>, or "
                                     "--raw-width, --raw-depth and --raw-bits",
                                     file.length(), shape_asked_for(options), fmt::join(sizes, " or ")));
    }
    if (layouts.size() > 1 && layouts[0].bits == 8 && layouts[1].bits == 16) {
        std::vector<std::string> choices;
        std::ranges::transform(layouts, std::back_inserter(choices), [](const RawLayout& layout) {
            return fmt::format("{} by {} samples of {} bits", layout.width, layout.depth, layout.bits);
        });
        throw InputError(
            {file.name},
            fmt::format("its {} bytes could be {}; say which with rawBits in <Map> or --raw-bits, or "
                        "name it .r8, .r16 or .r32",
                        file.length(), fmt::join(choices, ", or ")));
    }
    return layouts.front();
}

// All that the options leave open, but for very long and narrow shapes.
std::vector<RawLayout> open_layouts(size_t length, const MapOptions& options) {
    constexpr int64_t longest_shape = 64; // times its width
    std::vector<RawLayout> layouts;
    const auto add = [&](RawLayout layout) {
        layouts.push_back(layout);
        if (layout.bits > 8 && options.raw_order == ByteOrder::Unstated) {
            layout.is_big_endian = true;
            layouts.push_back(layout);
        }
    };
    for (const RawLayout& form : open_forms(options)) {
        if (options.raw_width != 0 || options.raw_depth != 0) {
            if (const auto layout = sized(form, options.raw_width, options.raw_depth, length)) {
                add(*layout);
            }
            continue;
        }
        for (int64_t width = 1; width <= longest_map_side; ++width) {
            const auto layout = sized(form, width, 0, length);
            if (layout && std::max(width, layout->depth) <= std::min(width, layout->depth) * longest_shape) {
                add(*layout);
            }
        }
    }
    return layouts;
}

const char* order_word(const RawLayout& layout) {
    return layout.is_big_endian ? "big" : "little";
}

std::string sample_form(const RawLayout& layout) {
    return fmt::format("{}-bit{}{}", layout.bits,
                       layout.type == SampleType::Unsigned ? "" : fmt::format(" {}", name_of(layout.type)),
                       layout.bits == 8 ? "" : fmt::format(" {}-endian", order_word(layout)));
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
    if (layout.type != rival.type) {
        add("rawType", "--raw-type", name_of(layout.type));
    }
    if (layout.bits > 8 && (layout.is_big_endian || rival.is_big_endian)) {
        add("rawByteOrder", "--raw-byte-order", order_word(layout));
    }
    return fmt::format("{} in <Map>, or{}", attributes.substr(1), flags);
}

void refuse_unlikely(const RawLayout& guess, const MapFile& file, const MapOptions& options) {
    RawLayout likelier =
        likelier_layout(file.bytes, guess, open_layouts(file.length(), options)).value_or(guess);
    if (options.raw_type == SampleType::Unstated && likelier.type == SampleType::Unsigned &&
        seem_signed(file.bytes, likelier)) {
        likelier.type = SampleType::Signed;
    }
    if (likelier != guess) {
        throw InputError(
            {file.name},
            fmt::format(
                "it looks like {} by {}, {}, and not like {} by {}, {}, which is rougher. If so, give {}; "
                "if not, {}",
                likelier.width, likelier.depth, sample_form(likelier), guess.width, guess.depth,
                sample_form(guess), options_for(likelier, guess), options_for(guess, likelier)));
    }
}

} // namespace

bool is_named_raw(const MapFile& file) {
    return raw_extension_of(file) != nullptr;
}

HeightMap read_raw(const MapFile& file) {
    const MapOptions options = settled_by(file);
    const RawLayout layout = guess_layout(file, options);
    HeightMap map = empty_map(layout.width, layout.depth, file);
    if (file.unread != 0) {
        throw too_few_samples(map, file);
    }
    refuse_unlikely(layout, file, options);
    if (layout.type == SampleType::Unsigned) {
        map.full_scale = static_cast<float>((uint64_t{1} << layout.bits) - 1);
    }
    map.format = "raw, " + sample_form(layout);
    map.samples.resize(cell_count(map));
    for (size_t cell = 0; cell < map.samples.size(); ++cell) {
        map.samples[cell] = static_cast<float>(layout.sample(file.bytes, cell));
    }
    return map;
}

} // namespace ebertan::core
