#include "output/pen.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::cli {

Spot spot_of(ebt_cell cell, uint32_t zoom) {
    const auto side = static_cast<float>(zoom);
    return {(static_cast<float>(cell.x) + 0.5F) * side, (static_cast<float>(cell.z) + 0.5F) * side};
}

void Pen::stroke(Picture& picture, Spot from, Spot to) const {
    // The pixels from the first to before the second that it can touch along one axis.
    const auto reach = [this](float one_end, float other_end, uint32_t size) {
        const auto pixel = [size](float place) {
            return static_cast<uint32_t>(std::clamp(place, 0.0F, static_cast<float>(size)));
        };
        return std::pair(pixel(std::min(one_end, other_end) - radius - 1),
                         pixel(std::max(one_end, other_end) + radius + 2));
    };
    const auto [left, right] = reach(from.x, to.x, picture.width());
    const auto [top, bottom] = reach(from.y, to.y, picture.height());

    const Spot leg{to.x - from.x, to.y - from.y};
    const float squared_length = std::max(leg.x * leg.x + leg.y * leg.y, 0.001F);
    for (uint32_t row = top; row < bottom; ++row) {
        for (uint32_t column = left; column < right; ++column) {
            const float x = static_cast<float>(column) + 0.5F - from.x;
            const float y = static_cast<float>(row) + 0.5F - from.y;
            const float along = std::clamp((x * leg.x + y * leg.y) / squared_length, 0.0F, 1.0F);
            const float cover = radius + 0.5F - std::hypot(x - along * leg.x, y - along * leg.y);
            if (cover > 0) {
                Colour& pixel = picture.at(column, row);
                pixel = mix(pixel, colour, opacity * std::min(cover, 1.0F));
            }
        }
    }
}

void Pen::line(Picture& picture, std::span<const Spot> spots) const {
    for (size_t index = 1; index < spots.size(); ++index) {
        stroke(picture, spots[index - 1], spots[index]);
    }
}

void Pen::dotted(Picture& picture, Spot from, Spot to, float gap) const {
    constexpr float most_gaps = 4096; // an end may be far outside the picture
    const float gaps = std::clamp(std::round(std::hypot(to.x - from.x, to.y - from.y) / gap), 1.0F, most_gaps);
    for (uint32_t index = 0; index <= static_cast<uint32_t>(gaps); ++index) {
        const float share = static_cast<float>(index) / gaps;
        dot(picture, {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
    }
}

} // namespace ebertan::cli
