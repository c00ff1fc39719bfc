#pragma once

#include "formats/maps/map_formats.hpp"

namespace ebertan::core {

struct RawLayout {
    int64_t width = 0;
    int64_t depth = 0;
    uint32_t bits = 0;
    SampleType type = SampleType::Unsigned;
    bool is_big_endian = false;

    bool operator==(const RawLayout&) const = default;

    // NaN for a mark of no data, which only signed samples and floats have.
    [[nodiscard]] double sample(std::string_view bytes, size_t cell) const;
};

} // namespace ebertan::core
