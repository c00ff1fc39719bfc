#include "roster/sides.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

uint32_t pair_of(uint32_t first, uint32_t second) {
    return std::min(first, second) << 16U | std::max(first, second);
}

} // namespace

Sides::Sides(std::span<const SidesDefinition> declared) {
    for (const SidesDefinition& sides : declared) {
        declared_.emplace_back(pair_of(sides.first, sides.second), sides.relation);
    }
    std::sort(declared_.begin(), declared_.end());
    for (Side first = 0; first < tabled; ++first) {
        for (Side second = 0; second < tabled; ++second) {
            table_[first][second] = look_up(first, second);
            for (uint32_t relations = 0; relations <= EBT_RELATION_ANY; ++relations) {
                const bool passes =
                    second == tabled - 1 || (static_cast<uint32_t>(table_[first][second]) & relations) != 0;
                masks_[first][relations] |= (passes ? 1U : 0U) << second;
            }
        }
    }
}

Relation Sides::look_up(Side first, Side second) const {
    if (first == second) {
        return Relation::Ally;
    }
    const uint32_t pair = pair_of(first, second);
    const auto found =
        std::lower_bound(declared_.begin(), declared_.end(), pair,
                         [](const auto& entry, uint32_t wanted) { return entry.first < wanted; });
    return found != declared_.end() && found->first == pair ? found->second : Relation::Enemy;
}

} // namespace ebertan::core
