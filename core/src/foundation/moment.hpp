#pragma once

#include "foundation/hash.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ebertan::core {

// Keeps one use of chance from shifting another. Stored runs depend on these numbers.
enum class Purpose : uint8_t {
    Behaviour = 1,
    Outcome = 2,
    Placement = 3,
    Slipping = 5,
    Claiming = 9,
    Place = 16
};

// The present tick, and the chance that belongs to it. There is no stream of random numbers to share or save.
struct Moment {
    uint64_t seed = 0;
    uint32_t tick_rate = 1;
    uint32_t tick = 0;

    // The nearest whole number of ticks, capped so that adding it to `tick` cannot overflow.
    [[nodiscard]] uint32_t ticks_in(float seconds) const {
        return static_cast<uint32_t>(std::min(std::floor(double{seconds} * tick_rate + 0.5), 1e9));
    }

    // Whether something that recurs every `period` ticks is due. Consecutive `ordinal`s take turns.
    [[nodiscard]] bool due(uint32_t period, uint32_t ordinal) const {
        return period == 1 || (tick + ordinal) % period == 0;
    }

    [[nodiscard]] uint64_t random_bits(ebt_npc npc, Purpose purpose, uint32_t draw) const {
        return Hash().add(seed).add(npc, tick).add(static_cast<uint32_t>(purpose), draw).value();
    }

    // In [0, 1).
    [[nodiscard]] double random(ebt_npc npc, Purpose purpose, uint32_t draw = 0) const {
        return static_cast<double>(static_cast<int64_t>(random_bits(npc, purpose, draw) >> 11U)) * 0x1p-53;
    }
};

} // namespace ebertan::core
