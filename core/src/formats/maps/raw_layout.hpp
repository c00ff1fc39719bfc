// Nothing in a raw file states its layout, but ground is smooth, and a wrong layout makes noise or stripes of
// it.
#pragma once

#include "formats/maps/map_formats.hpp"

#include <optional>
#include <span>

namespace ebertan::core {

struct RawLayout {
    int64_t width = 0;
    int64_t depth = 0;
    uint32_t bits = 0;
    bool is_big_endian = false;

    [[nodiscard]] uint32_t sample(std::string_view bytes, size_t cell) const {
        const std::string_view own = bytes.substr(cell * (bits / 8), bits / 8);
        return is_big_endian ? big_endian(own) : little_endian(own);
    }
};

// The smoothest of `others`, if `bytes` are far more like ground in it than in the `guess`. Each layout
// accounts for every byte.
std::optional<RawLayout> likelier_layout(std::string_view bytes, const RawLayout& guess,
                                         std::span<const RawLayout> others);

} // namespace ebertan::core
