#pragma once

#include "foundation/cell.hpp"

#include <span>

namespace ebertan::core {

// Orders places, a little at a time, into a route that is short as the crow flies, though not always the
// shortest. It takes the nearest first, and then walks backwards each stretch for which that is shorter
// (2-opt).
struct RouteOrdering {
    // Works on one stop, and returns how many places it looked at. The first `fixed` stay where they are.
    uint32_t advance(Cell start, std::span<const ebt_task_place> places, std::span<uint32_t> order,
                     uint32_t fixed);
    [[nodiscard]] bool is_done() const { return pass > most_passes; }

    void transfer(auto& archive) { archive(pass, stop, has_improved); }

    static constexpr uint32_t most_passes = 8; // of untangling

    uint32_t pass = 0;
    uint32_t stop = 0;
    bool has_improved = true; // in this pass
};

} // namespace ebertan::core
