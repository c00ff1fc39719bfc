#pragma once

#include <ebertan/ebertan.hpp>

#include <array>

namespace ebertan::cli {

// Tells a crowd's run in numbers: how much of everything happened, in about ten stretches of time.
class Chronicle {
public:
    // For the next `ticks` ticks.
    Chronicle(const World& world, uint32_t ticks);

    // Call after each tick.
    void follow();

    void print() const;

private:
    struct Stretch {
        uint32_t last_tick = 0;
        std::array<uint64_t, 7> counts{}; // one for each column
    };

    const World* world_;
    uint32_t ticks_in_stretch_;
    uint32_t ticks_followed_ = 0;
    std::vector<Stretch> stretches_;
};

} // namespace ebertan::cli
