// Which rows of a benchmark cannot be told apart.
#pragma once

#include "bench/samples.hpp"

#include <span>

namespace ebertan::cli {

// One of some rows that were timed in turns.
struct Rival {
    size_t index; // among the rows of the JSON
    std::string label;
    const Samples* samples;
};

// For each figure of `samples`, the indices of the other rivals that it cannot be told from.
Json too_close_to(const Samples& samples, std::span<const Rival> rivals);

// Names the rivals whose decisions cannot be told apart, if there are any.
void print_close_decisions(std::span<const Rival> rivals);

} // namespace ebertan::cli
