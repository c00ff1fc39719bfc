#include "formats/maps/raw_layout.hpp"

#include <cmath>

namespace ebertan::core {
namespace {

constexpr uint32_t probe_count = 4096;
constexpr int64_t shortest_judged_side = 32;

// Noise has a roughness of about 1.3, and real ground mostly of less than 0.1.
constexpr double roughest_ground = 0.25;
constexpr double far_smoother = 4; // times

// The cell of a probe, which has neighbours to its right and below. The golden ratio spreads them evenly, and
// in step with no row.
size_t probed_cell(const RawLayout& layout, uint32_t probe) {
    const uint32_t share = probe * 0x9E37'79B9U;
    return static_cast<size_t>(uint64_t{share} * static_cast<uint64_t>(layout.width * (layout.depth - 1)) >>
                               32U);
}

double step_between(std::string_view bytes, const RawLayout& layout, size_t from, size_t to) {
    return std::abs(static_cast<double>(layout.sample(bytes, from)) - layout.sample(bytes, to));
}

// The mean step between neighbours, over the mean distance from the mean height. None if too little is not
// level.
std::optional<double> roughness_of(std::string_view bytes, const RawLayout& layout) {
    constexpr uint32_t fewest_slopes = 64;
    double total = 0;
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        total += layout.sample(bytes, probed_cell(layout, probe));
    }
    double steps = 0;
    double spread = 0;
    uint32_t slopes = 0;
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        const size_t cell = probed_cell(layout, probe);
        const double step = step_between(bytes, layout, cell, cell + 1) +
                            step_between(bytes, layout, cell, cell + static_cast<size_t>(layout.width));
        steps += step / 2;
        slopes += step > 0 ? 1 : 0;
        spread += std::abs(layout.sample(bytes, cell) - total / probe_count);
    }
    return slopes >= fewest_slopes && spread > 0 ? std::optional(steps / spread) : std::nullopt;
}

// Not so of heights that were widened to 16 bits by repeating a byte.
bool has_a_cell_in_each_byte(std::string_view bytes, const RawLayout& narrow) {
    double within = 0;
    double across = 0;
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        const size_t even = probed_cell(narrow, probe) / 2 * 2;
        within += step_between(bytes, narrow, even, even + 1);
        across += step_between(bytes, narrow, even + 1, even + 2);
    }
    return within > across / 8;
}

// As those of a repeating test pattern are, at the width of its period.
bool are_rows_alike(std::string_view bytes, const RawLayout& layout) {
    const auto row = static_cast<size_t>(layout.width) * (layout.bits / 8);
    return bytes.substr(row) == bytes.substr(0, bytes.size() - row);
}

// One slope all over, though it may wrap around, is no accident of a wrong layout.
bool is_one_ramp(std::string_view bytes, const RawLayout& layout) {
    const auto row = static_cast<size_t>(layout.width);
    const auto rise = [&](size_t from, size_t step) {
        return (layout.sample(bytes, from + step) - layout.sample(bytes, from)) % (1U << layout.bits);
    };
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        const size_t cell = probed_cell(layout, probe);
        if (rise(cell, row) != rise(0, row) || ((cell + 1) % row != 0 && rise(cell, 1) != rise(0, 1))) {
            return false;
        }
    }
    return true;
}

bool can_be_judged(const RawLayout& layout) {
    return layout.width >= shortest_judged_side && layout.depth >= shortest_judged_side;
}

bool is_rival(std::string_view bytes, const RawLayout& other, const RawLayout& guess) {
    const bool has_same_rows = other.depth == guess.depth;
    // Among so many, some would suit a regular pattern by chance.
    const bool differs_twice =
        !has_same_rows && other.bits == guess.bits && other.is_big_endian != guess.is_big_endian;
    return can_be_judged(other) && !differs_twice && (has_same_rows || !are_rows_alike(bytes, other)) &&
           (other.bits == 16 || has_a_cell_in_each_byte(bytes, other));
}

} // namespace

std::optional<RawLayout> likelier_layout(std::string_view bytes, const RawLayout& guess,
                                         std::span<const RawLayout> others) {
    const std::optional<double> guessed = can_be_judged(guess) ? roughness_of(bytes, guess) : std::nullopt;
    if (!guessed || is_one_ramp(bytes, guess)) {
        return std::nullopt;
    }
    std::optional<RawLayout> smoothest;
    double least = roughest_ground;
    for (const RawLayout& other : others) {
        const std::optional<double> roughness =
            is_rival(bytes, other, guess) ? roughness_of(bytes, other) : std::nullopt;
        // Ground of 8 bits is still smooth when it is read as 16, as every other cell is then a high byte.
        const double margin = other.bits < guess.bits ? 1 : far_smoother;
        if (roughness && *roughness < least && *roughness * margin < *guessed) {
            smoothest = other;
            least = *roughness;
        }
    }
    return smoothest;
}

} // namespace ebertan::core
