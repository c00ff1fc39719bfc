// What a series of bouts comes to.
#pragma once

#include "ring.hpp"

namespace ebertan::duels {

// Of duels, for the first of the two fighters.
struct Score {
    explicit Score(const std::vector<Bout>& bouts);

    [[nodiscard]] uint32_t decided() const { return wins + losses; }
    [[nodiscard]] double win_rate() const { return static_cast<double>(wins) / decided(); }

    // Half the width of its 95% confidence interval.
    [[nodiscard]] double margin() const;

    uint32_t wins = 0;
    uint32_t losses = 0;
    uint32_t draws = 0;   // both died
    uint32_t escapes = 0; // both live, and have parted
    uint32_t still_fought = 0;
};

// Shares of three-way fights, whose last fighter is the weakest.
struct Mobbing {
    explicit Mobbing(const std::vector<Bout>& bouts);

    double turned_on = 0; // both of the others attacked it first
    double healed = 0;
    double defended = 0;
    double ran = 0;
    double all_four = 0;
    uint32_t still_fought = 0;
};

// Shares of all the fighters.
struct Recovery {
    explicit Recovery(const std::vector<Bout>& bouts);

    double prayed = 0;
    double rested = 0;
};

} // namespace ebertan::duels
