#pragma once

#include "roster/scene.hpp"

#include <cfloat>

namespace ebertan::core {

// A time that runs out at the end of a tick.
struct Countdown {
    static constexpr uint32_t endless = UINT32_MAX;

    // Through so many of the coming ticks, and at least one. FLT_MAX is without end.
    static Countdown of(float seconds, const Moment& now) {
        return {seconds >= FLT_MAX ? endless : now.tick + std::max(now.ticks_in(seconds), 1U)};
    }

    [[nodiscard]] bool is_over(const Moment& now) const { return last_tick <= now.tick; }

    // Counting the tick that is being run.
    [[nodiscard]] float seconds_left(const Scene& scene) const {
        if (last_tick == endless) {
            return FLT_MAX;
        }
        const uint32_t ticks =
            last_tick - std::min(scene.now.tick, last_tick) + (scene.events.in_tick() ? 1 : 0);
        return static_cast<float>(ticks) / static_cast<float>(scene.now.tick_rate);
    }

    void transfer(auto& archive) { archive(last_tick); }

    uint32_t last_tick = 0;
};

} // namespace ebertan::core
