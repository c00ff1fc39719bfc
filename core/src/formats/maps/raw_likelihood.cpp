#include "formats/maps/raw_likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace ebertan::core {
namespace {

constexpr uint32_t probe_count = 4096;
constexpr int64_t shortest_judged_side = 16;

// Noise has a roughness of about 1.3, and real ground mostly of less than 0.1.
constexpr double roughest_ground = 0.25;
constexpr double far_smoother = 4; // times

class Mean {
public:
    // But for NaN.
    void add(double value) {
        total_ += std::isnan(value) ? 0 : value;
        count_ += std::isnan(value) ? 0 : 1;
    }

    [[nodiscard]] double value() const { return count_ == 0 ? 0 : total_ / static_cast<double>(count_); }
    [[nodiscard]] size_t count() const { return count_; }

private:
    double total_ = 0;
    size_t count_ = 0;
};

// One of `count`. The golden ratio spreads the probes evenly, and in step with no row.
size_t probed_among(int64_t count, uint32_t probe) {
    const uint32_t share = probe * 0x9E37'79B9U;
    return static_cast<size_t>(uint64_t{share} * static_cast<uint64_t>(count) >> 32U);
}

// It has neighbours to its right and below.
size_t probed_cell(const RawLayout& layout, uint32_t probe) {
    return probed_among(layout.width * (layout.depth - 1), probe);
}

double step_between(std::string_view bytes, const RawLayout& layout, size_t from, size_t to) {
    return std::abs(layout.sample(bytes, from) - layout.sample(bytes, to));
}

// The mean step between neighbours, over the mean distance from the mean height. None if too little is not
// level.
std::optional<double> roughness_of(std::string_view bytes, const RawLayout& layout) {
    constexpr uint32_t fewest_slopes = 64;
    if (layout.width < shortest_judged_side || layout.depth < shortest_judged_side) {
        return std::nullopt;
    }
    Mean height;
    Mean steps;
    uint32_t slopes = 0;
    std::vector<double> heights;
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        const size_t cell = probed_cell(layout, probe);
        const double step = step_between(bytes, layout, cell, cell + 1) +
                            step_between(bytes, layout, cell, cell + static_cast<size_t>(layout.width));
        if (!std::isnan(step)) {
            height.add(heights.emplace_back(layout.sample(bytes, cell)));
            steps.add(step / 2);
            slopes += step > 0 ? 1 : 0;
        }
    }
    Mean spread;
    for (const double one : heights) {
        spread.add(std::abs(one - height.value()));
    }
    return slopes >= fewest_slopes && spread.value() > 0 ? std::optional(steps.value() / spread.value())
                                                         : std::nullopt;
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

// Each byte comes twice, as when heights are widened to 16 bits. In a map that was enlarged, each row does too.
bool are_only_bytes_doubled(std::string_view bytes, const RawLayout& narrow) {
    const auto row = static_cast<size_t>(narrow.width);
    bool do_rows_differ = false;
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
        if (bytes[at] != bytes[at + 1]) {
            return false;
        }
        do_rows_differ = do_rows_differ || (at / row % 2 == 1 && bytes[at] != bytes[at - row]);
    }
    return do_rows_differ;
}

// As those of a repeating test pattern are, at the width of its period.
bool are_rows_alike(std::string_view bytes, const RawLayout& layout) {
    const auto row = static_cast<size_t>(layout.width) * (layout.bits / 8);
    return bytes.substr(row) == bytes.substr(0, bytes.size() - row);
}

// One slope all over, though it may wrap around, is no accident of a wrong layout.
bool is_one_ramp(std::string_view bytes, const RawLayout& layout) {
    const auto row = static_cast<size_t>(layout.width);
    const double range = std::ldexp(1, static_cast<int>(layout.bits));
    const auto rise = [&](size_t from, size_t step) {
        return std::fmod(range + layout.sample(bytes, from + step) - layout.sample(bytes, from), range);
    };
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        const size_t cell = probed_cell(layout, probe);
        if (rise(cell, row) != rise(0, row) || ((cell + 1) % row != 0 && rise(cell, 1) != rise(0, 1))) {
            return false;
        }
    }
    return true;
}

// Other bytes seldom make floats that are nearly all of a height's size.
bool are_floats_like_heights(std::string_view bytes, const RawLayout& floats, double least_share = 0.9) {
    Mean share;
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        if (const double size =
                std::abs(floats.sample(bytes, probed_among(floats.width * floats.depth, probe)));
            size > 0) {
            share.add(size > 1e-12 && size < 1e7 ? 1 : 0);
        }
    }
    return share.value() > least_share;
}

// Whether the samples that would make up one float are far apart, as its exponent and its digits are. Walls on
// level ground may be too, but where one runs along a row they are all alike.
bool leaps_within_floats(std::string_view bytes, const RawLayout& whole, const RawLayout& floats) {
    constexpr int64_t fewest_floats = 16;
    const size_t parts = floats.bits / whole.bits;
    Mean leap;
    Mean alike;
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        const size_t cell = probed_among(floats.width * floats.depth, probe);
        if (std::abs(floats.sample(bytes, cell)) > 0) {
            Mean own;
            for (size_t part = 1; part < parts; ++part) {
                own.add(step_between(bytes, whole, cell * parts + part - 1, cell * parts + part));
            }
            leap.add(own.value());
            alike.add(own.value() == 0 ? 1 : 0);
        }
    }
    return floats.width * floats.depth >= fewest_floats && alike.value() < 0.05 &&
           leap.value() > std::ldexp(1, static_cast<int>(whole.bits) - 4);
}

// Floats show in the bytes themselves, so they are known even in a map that is small, level or rough.
bool are_plainly_floats(std::string_view bytes, const RawLayout& other, const RawLayout& guess) {
    if (other.type != SampleType::Float || !are_floats_like_heights(bytes, other)) {
        return false;
    }
    return guess.type == SampleType::Float ? !are_floats_like_heights(bytes, guess)
                                           : leaps_within_floats(bytes, guess, other);
}

// The mean steps between the neighbours of one layout, by where they lie in rows of another width.
struct RowSteps {
    Mean along;  // to the next cell of the row
    Mean seam;   // from the end of a row to the start of the next, within one of the other rows
    Mean down;   // to the next row
    Mean within; // those of `down` that stay in one of the other rows
    Mean across; // those that do not
};

RowSteps steps_in_rows(std::string_view bytes, const RawLayout& layout, int64_t other_width) {
    const auto row = static_cast<size_t>(layout.width);
    const auto other_row = static_cast<size_t>(other_width);
    RowSteps steps;
    for (uint32_t probe = 0; probe < probe_count; ++probe) {
        const size_t cell = probed_cell(layout, probe);
        const size_t next_row = (cell / row + 1) * row;
        if (cell + 1 != next_row) {
            steps.along.add(step_between(bytes, layout, cell, cell + 1));
        }
        if (next_row % other_row != 0) {
            steps.seam.add(step_between(bytes, layout, next_row - 1, next_row));
        }
        const double down = step_between(bytes, layout, cell, cell + row);
        steps.down.add(down);
        (cell % other_row + row < other_row ? steps.within : steps.across).add(down);
    }
    return steps;
}

bool has_closer_rows(std::string_view bytes, const RawLayout& other, const RawLayout& guess) {
    const RowSteps steps = steps_in_rows(bytes, other, guess.width);
    const double along = steps.along.value();
    const double down = steps.down.value();
    const double guessed = steps_in_rows(bytes, guess, guess.width).down.value();
    if (other.width > guess.width) {
        return down < guessed * 0.4 && along * far_smoother < guessed;
    }
    // Rows that are laid side by side still make smooth ground, only steeper from row to row. But so does a map
    // that repeats from west to east, whose steps within rows and across them differ; or one that varies little
    // that way.
    const double within = steps.within.value();
    const double across = steps.across.value();
    return down < guessed * 0.85 && std::min(within, across) > std::max(within, across) * 0.6 &&
           (steps.seam.value() > 2 * along || down < 3 * along);
}

bool is_smoother(std::string_view bytes, const RawLayout& other, double roughness, const RawLayout& guess,
                 double guessed) {
    const bool has_same_rows = other.depth == guess.depth;
    if ((!has_same_rows && are_rows_alike(bytes, other)) ||
        (other.bits == 8 && !has_a_cell_in_each_byte(bytes, other))) {
        return false;
    }
    if (other.type == SampleType::Float && !are_floats_like_heights(bytes, other, 0.5)) {
        return false;
    }
    if (has_same_rows && guess.bits == 8 && other.bits == 16 && roughness < roughest_ground &&
        are_only_bytes_doubled(bytes, guess)) {
        return true;
    }
    if (!has_same_rows && other.bits == guess.bits && other.type == guess.type) {
        // Among so many shapes and orders, some would suit a regular pattern by chance.
        return other.is_big_endian == guess.is_big_endian && roughness < 2 * roughest_ground &&
               has_closer_rows(bytes, other, guess);
    }
    // Ground of 8 bits is still smooth when it is read as 16, as every other cell is then a high byte.
    const double margin = other.bits < guess.bits ? 1 : far_smoother;
    const bool may_be_chance =
        other.bits > guess.bits && std::min(other.width, other.depth) < 2 * shortest_judged_side;
    return roughness < roughest_ground && roughness * margin < guessed && !may_be_chance;
}

// The steps between neighbours, with the samples taken as signed.
struct SignedSteps {
    Mean past_zero;
    Mean elsewhere; // but for level ground
    double lowest = 0;
    double highest = 0;
    double steepest = 0;
    bool has_marks = false;

    void add(double from, double to) {
        lowest = std::fmin(lowest, from);
        highest = std::fmax(highest, from);
        steepest = std::fmax(steepest, std::abs(to - from));
        has_marks = has_marks || std::isnan(from);
        if (from != to) {
            ((from < 0) != (to < 0) ? past_zero : elsewhere).add(std::abs(to - from));
        }
    }
};

} // namespace

std::optional<RawLayout> likelier_layout(std::string_view bytes, const RawLayout& guess,
                                         std::span<const RawLayout> others) {
    std::optional<double> guessed = roughness_of(bytes, guess);
    if (guessed && guess.type == SampleType::Unsigned && is_one_ramp(bytes, guess)) {
        guessed.reset();
    }
    const bool is_unlike_floats = guess.type == SampleType::Float && !are_floats_like_heights(bytes, guess);
    std::optional<RawLayout> best;
    std::tuple<bool, double, int64_t> best_rank;
    for (const RawLayout& other : others) {
        const std::optional<double> roughness = roughness_of(bytes, other);
        const bool are_floats = are_plainly_floats(bytes, other, guess);
        const bool are_whole = is_unlike_floats && other.type != SampleType::Float && roughness;
        const std::tuple rank(!are_floats, roughness.value_or(1), std::abs(other.width - other.depth));
        if ((!best || rank < best_rank) &&
            (are_floats || are_whole ||
             (guessed && roughness && is_smoother(bytes, other, *roughness, guess, *guessed)))) {
            best = other;
            best_rank = rank;
        }
    }
    return best;
}

bool seem_signed(std::string_view bytes, const RawLayout& layout) {
    constexpr double highest_summit = 9000; // metres
    RawLayout as_signed = layout;
    as_signed.type = SampleType::Signed;
    const auto row = static_cast<size_t>(layout.width);
    const size_t count = row * static_cast<size_t>(layout.depth);
    SignedSteps steps;
    for (size_t cell = 0; cell < count; ++cell) {
        const double height = as_signed.sample(bytes, cell);
        steps.add(height, (cell + 1) % row != 0 ? as_signed.sample(bytes, cell + 1) : height);
        steps.add(height, cell + row < count ? as_signed.sample(bytes, cell + row) : height);
    }
    // Steps of a few units at both ends are a mask, and the largest sample alone is a wall.
    const double span = steps.highest - steps.lowest;
    if (steps.elsewhere.count() < shortest_judged_side || span < 16) {
        return false;
    }
    if (steps.has_marks && span < highest_summit) {
        return true;
    }
    // Unsigned ground that passes the middle of its range leaps when it is taken as signed.
    const double range = std::ldexp(1, static_cast<int>(layout.bits));
    return steps.lowest < -1 && steps.steepest < range / 2 && steps.past_zero.count() > 0 &&
           steps.past_zero.value() < std::min(8 * steps.elsewhere.value(), range / 16);
}

} // namespace ebertan::core
