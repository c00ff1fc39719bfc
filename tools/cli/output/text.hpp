// Words and numbers, as a person reads them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ebertan::cli {

// With control characters and bytes that are not UTF-8 spelt as `\x1b`, so that it cannot steer a terminal.
std::string printable(std::string_view text);

// The same for JSON on one line, whose meaning stays: they are spelt as `\u009b`.
std::string printable_json(std::string_view json);

// Writes a message to standard error, printable but for its line ends. Never throws.
void complain(std::string_view message) noexcept;

// "10,000"
std::string grouped(uint64_t number);

// "1 tick", "1,800 ticks"
std::string counted(uint64_t number, std::string_view noun);

// "-" for no number.
std::string decimal(std::optional<double> number, int places, std::string_view unit = "");

// Nothing unless there are both, and the yardstick is above 0.
inline std::optional<double> ratio(std::optional<double> value, std::optional<double> yardstick) {
    return value && yardstick && *yardstick > 0 ? std::optional(*value / *yardstick) : std::nullopt;
}

// Minutes and seconds: "1:07.5"
std::string game_time(uint64_t tick, uint32_t tick_rate);

std::string hash_text(uint64_t hash);

// A `share` of `width` columns, filled with blocks. It is never empty, so a table keeps its column.
std::string bar(double share, size_t width);

// For a text of the host API's that may be null.
inline const char* or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

inline std::string_view first_line(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

// Of the letters A to Z alone, whatever the locale.
std::string lower_case(std::string text);

// With `value` in place of each `mark`.
std::string replaced(std::string_view original, std::string_view mark, std::string_view value);

// Adds `item` to a list, after a separator unless it is the first.
void append_item(std::string& list, std::string_view item, std::string_view separator = ", ");

} // namespace ebertan::cli
