#pragma once

#include "foundation/point.hpp"

#include <optional>

namespace ebertan::core {

// What a file says of a place besides its cell. Once the map is read, a place that has either has a `point`,
// and the cell under that.
struct Spot {
    std::optional<float> y = std::nullopt;
    std::optional<Point> point = std::nullopt;

    bool operator==(const Spot&) const = default;
};

} // namespace ebertan::core
