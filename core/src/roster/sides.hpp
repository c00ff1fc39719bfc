#pragma once

#include "definitions/scenario.hpp"

#include <span>
#include <vector>

namespace ebertan::core {

using Side = uint16_t;

// Different sides are enemies, unless the scenario says otherwise.
class Sides {
public:
    // A quick test that passes every side that is wanted, and may pass others.
    struct Mask {
        uint32_t bits; // by side; the last stands for all from there up

        static Mask of(Side side) { return {1U << std::min<uint32_t>(side, tabled - 1)}; }
        [[nodiscard]] uint32_t bit(Side side) const {
            return bits >> std::min<uint32_t>(side, tabled - 1) & 1U;
        }
    };

    explicit Sides(std::span<const SidesDefinition> declared);

    [[nodiscard]] Relation between(Side first, Side second) const {
        return (first | second) < tabled ? table_[first][second] : look_up(first, second);
    }

    // `relations` is a mask of EBT_RELATION_*.
    [[nodiscard]] Mask mask(Side side, uint32_t relations) const {
        return {side < tabled ? masks_[side][relations & EBT_RELATION_ANY] : UINT32_MAX};
    }

private:
    static constexpr Side tabled = 32;

    [[nodiscard]] Relation look_up(Side first, Side second) const;

    std::vector<std::pair<uint32_t, Relation>> declared_; // sorted by pair of sides
    std::array<std::array<Relation, tabled>, tabled> table_{};
    std::array<std::array<uint32_t, EBT_RELATION_ANY + 1>, tabled> masks_{};
};

} // namespace ebertan::core
