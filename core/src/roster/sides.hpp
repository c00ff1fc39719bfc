#pragma once

#include "definitions/scenario.hpp"

#include <span>
#include <vector>

namespace ebertan::core {

using Side = uint16_t;

// Different sides are enemies, unless the scenario says otherwise.
class Sides {
public:
    explicit Sides(std::span<const SidesDefinition> declared);

    [[nodiscard]] Relation between(Side first, Side second) const {
        if (first == second) {
            return Relation::Ally;
        }
        return declared_.empty() ? Relation::Enemy : look_up(first, second);
    }

private:
    [[nodiscard]] Relation look_up(Side first, Side second) const;

    std::vector<std::pair<uint32_t, Relation>> declared_; // sorted by pair of sides
};

} // namespace ebertan::core
