#pragma once

#include "ground/terrain/sight.hpp"

#include <array>

namespace ebertan::core {

// Rays from one eye, cast together. Each gives what `line_of_sight` would, on any processor.
class Fan {
public:
    static constexpr uint32_t width = 8;

    Fan(const Terrain& terrain, Eye from) : terrain_(terrain), from_(from) {}

    void add(Eye to) { eyes_[count_++] = to; }

    // A bit for each ray that is clear.
    [[nodiscard]] uint32_t cast() const;

private:
    [[nodiscard]] uint32_t cast_in_lanes() const;

    const Terrain& terrain_;
    Eye from_;
    uint32_t count_ = 0;
    std::array<Eye, width> eyes_;
};

} // namespace ebertan::core
