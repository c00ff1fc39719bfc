#pragma once

#include <ebertan/ebertan.hpp>

#include <deque>
#include <optional>

namespace ebertan::studio {

// What the last second of game time has cost.
class CostWindow {
public:
    // After a load or a reload, from which the world counts anew.
    void restart(const World& world);

    // After each tick.
    void follow(const World& world);

    struct Think {
        double nanoseconds;       // the decision alone
        double whole_nanoseconds; // from senses to checked intent
    };

    // For one NPC's think. Nothing if there has been none.
    [[nodiscard]] std::optional<Think> think(uint32_t behaviour) const;

    // For one tick.
    [[nodiscard]] double phase_milliseconds(uint32_t phase) const;

private:
    struct Thinking {
        std::string name;
        uint64_t thinks = 0;
        uint64_t nanoseconds = 0;
        uint64_t whole_nanoseconds = 0;
    };

    struct Reading {
        std::vector<Thinking> behaviours;
        std::vector<uint64_t> phases;

        // An order may bring a new behaviour.
        [[nodiscard]] Thinking of(uint32_t behaviour) const {
            return behaviour < behaviours.size() ? behaviours[behaviour] : Thinking{};
        }

        // Not across a reload, which any tick of a recording may hold.
        [[nodiscard]] bool goes_on_from(const Reading& earlier) const;
    };

    std::deque<Reading> readings_; // a tick apart
};

} // namespace ebertan::studio
