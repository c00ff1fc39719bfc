// Values as people type them. No locale changes what they mean.
#pragma once

#include "foundation/cell.hpp"
#include "foundation/point.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::core {

// The message reads on from the value's name: `"fast" is not a number`.
class BadValue : public std::runtime_error {
public:
    BadValue(std::string_view text, std::string_view fault);
};

struct Range {
    double least = 0;
    double most = 0;
    bool excludes_least = false;
};

constexpr Range above_zero(double most) {
    return {0, most, true};
}

// Well beyond real use, yet far from overflowing a float, or a count of ticks.
inline constexpr double largest_amount = 1e9;
inline constexpr Range amounts{0, largest_amount};
inline constexpr Range signed_amounts{-largest_amount, largest_amount};
inline constexpr Range durations{0, 1e6}; // seconds

inline constexpr std::string_view spaces = " \t\n\r\v\f";

// Removes no-break spaces too, which come with pasted text.
std::string_view trim(std::string_view text);

// The trimmed pieces between any of `separators`, but for the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// For a message, which would otherwise end at a zero byte.
std::string with_zeros_shown(std::string_view text);

// For a message: its first line, cut short with "..." between two characters if it is long.
std::string shortened(std::string_view text);

// For a message: shortened, and in quotation marks.
std::string quote(std::string_view text);

std::optional<size_t> index_ignoring_case(std::string_view word, std::span<const std::string> words);

// Each of these reads the whole of `text`, or throws BadValue.
double parse_number(std::string_view text, Range range);
int64_t parse_whole_number(std::string_view text, Range range);
uint64_t parse_seed(std::string_view text);
bool parse_yes_no(std::string_view text);
Cell parse_cell(std::string_view text);   // "4 16" or "4,16"
Point parse_point(std::string_view text); // likewise, with a height between the two

// The numbers of a cell or a point, or none if they cannot be told apart.
std::vector<std::string_view> coordinates_in(std::string_view text);

} // namespace ebertan::core
