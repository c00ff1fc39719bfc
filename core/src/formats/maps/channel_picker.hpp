#pragma once

#include "formats/maps/map_formats.hpp"
#include "foundation/cell.hpp"

#include <span>

namespace ebertan::core {

using Pixel = std::array<uint32_t, 4>; // red, green, blue and alpha

// Takes the samples from a picture's pixels: the channel that was chosen, or else their grey. Throws
// InputError.
class ChannelPicker {
public:
    // `largest` is 0 in a channel that the picture lacks.
    ChannelPicker(const MapFile& file, const Pixel& largest);

    [[nodiscard]] float full_scale() const { return static_cast<float>(largest_[picked_]); }

    // Such as "8-bit grey" or "5-bit red".
    [[nodiscard]] std::string description() const;

    [[nodiscard]] float sample(const Pixel& pixel, Cell at) const;
    [[nodiscard]] float sample(std::span<const Pixel> palette, uint32_t index, Cell at) const;

private:
    [[nodiscard]] bool agrees(const Pixel& pixel, size_t channel) const;

    const MapFile* file_;
    Pixel largest_;
    size_t picked_;
};

} // namespace ebertan::core
