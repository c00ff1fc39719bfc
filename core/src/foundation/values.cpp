#include "foundation/values.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view typeset_minus = "\xE2\x88\x92";

template <class Number>
std::errc convert_all(std::string_view text, Number& number) {
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return stop == text.data() + text.size() ? error : std::errc::invalid_argument;
}

bool is_digits(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char letter) { return letter >= '0' && letter <= '9'; });
}

// As in 1,000 and 12,500, but not 0,125 or 1,25.
bool could_group_thousands(std::string_view whole, std::string_view fraction) {
    whole.remove_prefix(whole.starts_with('-') ? 1 : 0);
    return !whole.empty() && whole.size() <= 3 && whole.front() != '0' && is_digits(whole) &&
           fraction.size() == 3 && is_digits(fraction);
}

// In the one spelling that std::from_chars reads.
std::string standard_spelling(std::string_view text) {
    std::string spelling(text);
    if (text.starts_with(typeset_minus)) {
        spelling.erase(0, typeset_minus.size() - 1).front() = '-';
    } else if (text.starts_with('+') && !text.starts_with("+-")) {
        spelling.erase(0, 1);
    }
    if (const size_t comma = spelling.find(','); comma != std::string::npos) {
        const std::string whole = spelling.substr(0, comma);
        const std::string fraction = spelling.substr(comma + 1);
        if (could_group_thousands(whole, fraction)) {
            throw BadValue(text, fmt::format("is ambiguous; write {0}{1} or {0}.{1}", whole, fraction));
        }
        spelling[comma] = '.';
    }
    return spelling;
}

std::string out_of(Range range) {
    if (range.excludes_least) {
        return fmt::format("is out of range: it must be above {} and at most {}", range.least, range.most);
    }
    return fmt::format("is out of range: it must be from {} to {}", range.least, range.most);
}

size_t space_length(std::string_view one_byte, std::string_view two_bytes) {
    if (two_bytes == no_break_space) {
        return 2;
    }
    return !one_byte.empty() && spaces.find(one_byte.front()) != std::string_view::npos ? 1 : 0;
}

std::string_view last(std::string_view text, size_t count) {
    return text.substr(text.size() - std::min(count, text.size()));
}

} // namespace

BadValue::BadValue(std::string_view text, std::string_view fault)
    : std::runtime_error(fmt::format("{} {}", quote(text), fault)) {}

std::string_view trim(std::string_view text) {
    while (const size_t length = space_length(text.substr(0, 1), text.substr(0, 2))) {
        text.remove_prefix(length);
    }
    while (const size_t length = space_length(last(text, 1), last(text, 2))) {
        text.remove_suffix(length);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view piece = trim(text.substr(start, end - start)); !piece.empty()) {
            pieces.push_back(piece);
        }
        start = end + 1;
    }
    return pieces;
}

std::string with_zeros_shown(std::string_view text) {
    std::string shown;
    for (const char byte : text) {
        shown += byte == '\0' ? std::string_view(R"(\x00)") : std::string_view(&byte, 1);
    }
    return shown;
}

std::string shortened(std::string_view text) {
    constexpr size_t longest = 60;
    size_t length = std::min({text.size(), text.find('\n'), longest});
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length; // not within a UTF-8 sequence
    }
    return with_zeros_shown(text.substr(0, length)) + (length < text.size() ? "..." : "");
}

std::string quote(std::string_view text) {
    return '"' + shortened(text) + '"';
}

std::optional<size_t> index_ignoring_case(std::string_view word, std::span<const std::string> words) {
    for (size_t index = 0; index < words.size(); ++index) {
        if (equal_ignoring_case(word, words[index])) {
            return index;
        }
    }
    return std::nullopt;
}

double parse_number(std::string_view text, Range range) {
    text = trim(text);
    double number = 0;
    const std::errc error = convert_all(standard_spelling(text), number);
    if (error == std::errc::invalid_argument || (error == std::errc{} && !std::isfinite(number))) {
        throw BadValue(text, "is not a number");
    }
    // What a float would round to the excluded bound is excluded with it.
    const bool is_excluded = range.excludes_least && number < range.least + std::numeric_limits<float>::min();
    if (error != std::errc{} || number < range.least || number > range.most || is_excluded) {
        throw BadValue(text, out_of(range));
    }
    return number == 0 ? 0 : number; // -0 would hash differently
}

int64_t parse_whole_number(std::string_view text, Range range) {
    const double number = parse_number(text, range);
    if (number != std::floor(number)) {
        throw BadValue(trim(text), "is not a whole number");
    }
    return static_cast<int64_t>(number);
}

uint64_t parse_seed(std::string_view text) {
    text = trim(text);
    uint64_t seed = 0;
    const std::errc error = convert_all(standard_spelling(text), seed);
    if (error == std::errc::result_out_of_range) {
        throw BadValue(text, "is out of range: it must fit in 64 bits");
    }
    // Any other spelling goes through a double, which holds whole numbers exactly only so far.
    return error == std::errc{} ? seed : static_cast<uint64_t>(parse_whole_number(text, {0, 9e15}));
}

bool parse_yes_no(std::string_view text) {
    const std::string word = lower_case(trim(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    throw BadValue(trim(text), "is neither true nor false");
}

// "1,0 2,0" is as likely two places as one, but three numbers with spaces between them are a point.
std::vector<std::string_view> coordinates_in(std::string_view text) {
    std::vector<std::string_view> words = split(text, spaces);
    const auto commas = static_cast<size_t>(std::ranges::count(text, ','));
    const auto is_whole = [](std::string_view word) { return !word.starts_with(',') && !word.ends_with(','); };
    if (commas == 0 || (words.size() == 3 && std::ranges::all_of(words, is_whole))) {
        return words;
    }
    std::vector<std::string_view> parts = split(text, ",");
    const auto is_one_word = [](std::string_view part) {
        return part.find_first_of(spaces) == std::string_view::npos;
    };
    if (parts.size() != commas + 1 || (parts.size() > 2 && !std::ranges::all_of(parts, is_one_word))) {
        parts.clear();
    }
    return parts;
}

Cell parse_cell(std::string_view text) {
    const std::vector<std::string_view> parts = coordinates_in(text);
    if (parts.size() != 2) {
        throw BadValue(text, R"(is not a place; write "x z", with ";" between the places of a list)");
    }
    return {static_cast<int32_t>(parse_whole_number(parts[0], signed_amounts)),
            static_cast<int32_t>(parse_whole_number(parts[1], signed_amounts))};
}

Point parse_point(std::string_view text) {
    const std::vector<std::string_view> parts = coordinates_in(text);
    if (parts.size() != 3) {
        throw BadValue(text, R"(is not a point; write "x y z")");
    }
    const auto read = [&](size_t part) {
        return static_cast<float>(parse_number(parts[part], signed_amounts));
    };
    return {read(0), read(1), read(2)};
}

} // namespace ebertan::core
