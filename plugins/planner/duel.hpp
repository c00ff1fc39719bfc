// The rules of a duel as the planner imagines it. It makes a move, and meanwhile the enemy strikes its best
// blow as often as time and mana allow, or else refills its mana.
#pragma once

#include "style.hpp"

namespace planner {

// One way in which a move can go for whoever makes it.
struct Result {
    float chance;
    Change own;
    float damage;
    bool works = false;
};

// It works, backfires or fizzles.
std::array<Result, 3> results_of(const Move& move);

// The ways in which the enemy is likeliest to spend `seconds`, with chances that give the right mean.
std::array<Result, 3> replies_of(const Style& enemy, float mana, float seconds);

// What a win is still worth if it comes `seconds` later. Without this a fighter who is safe would never strike.
float patience(float seconds);

} // namespace planner
