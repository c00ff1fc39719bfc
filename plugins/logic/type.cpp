#include "logic/type.hpp"

#include "names/letter_case.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ebertan::logic {
namespace {

// By EBT_TYPE_*.
constexpr std::array abi_types{Type::Nothing, Type::Number,  Type::Name, Type::Place,
                               Type::Npc,     Type::Boolean, Type::Point};

template <class Number>
std::string shortest(Number number) {
    if (std::isnan(number)) { // whose sign depends on the processor
        return "nan";
    }
    std::array<char, 32> digits{};
    const bool is_whole = number == std::floor(number) && std::abs(number) < 1e15;
    char* const end = digits.data() + digits.size();
    return {digits.data(), is_whole ? std::to_chars(digits.data(), end, static_cast<int64_t>(number)).ptr
                                    : std::to_chars(digits.data(), end, number).ptr};
}

std::optional<double> number_in(std::string_view text) {
    const auto is = [&](std::string_view word) {
        return std::ranges::equal(text, word, {}, names::in_ascii_lower_case);
    };
    if (is("true") || is("false")) {
        return is("true") ? 1 : 0;
    }
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const char* const start = std::to_address(text.begin());
    const auto [stop, error] = std::from_chars(start, start + text.size(), number);
    return error == std::errc() && stop == start + text.size() && std::isfinite(number) ? std::optional(number)
                                                                                        : std::nullopt;
}

std::optional<Value> coordinates_in(std::string_view text, Type type) {
    constexpr std::string_view gaps = " \t;,";
    std::array<double, 3> numbers{};
    for (size_t index = 0; index < (type == Type::Place ? 2U : 3U); ++index) {
        text.remove_prefix(std::min(text.find_first_not_of(gaps), text.size()));
        const std::string_view word = text.substr(0, text.find_first_of(gaps));
        const std::optional<double> number = number_in(word);
        if (!number || std::abs(*number) > 1e6 || (type == Type::Place && *number != std::floor(*number))) {
            return std::nullopt;
        }
        numbers[index] = *number;
        text.remove_prefix(word.size());
    }
    if (!text.empty()) {
        return std::nullopt;
    }
    const auto [first, second, third] = numbers;
    return type == Type::Place ? Value{.place = {static_cast<int32_t>(first), static_cast<int32_t>(second)}}
                               : Value{.point = {static_cast<float>(first), static_cast<float>(second),
                                                 static_cast<float>(third)}};
}

} // namespace

Type type_of(uint32_t abi_type) {
    if ((abi_type & EBT_TYPE_LIST) != 0) {
        return Type::List;
    }
    return abi_type < abi_types.size() ? abi_types[abi_type] : Type::Nothing;
}

uint32_t abi_type_of(Type type) {
    return static_cast<uint32_t>((std::ranges::find(abi_types, type) - abi_types.begin()) %
                                 std::ssize(abi_types));
}

const char* in_words(Type type) {
    constexpr std::array words{"a value", "nothing", "a number",   "a boolean", "a name", "a place",
                               "a point", "an NPC",  "a constant", "an action", "a task", "a list"};
    return words.at(static_cast<size_t>(type));
}

std::string spelt(double number) {
    return shortest(number);
}

std::string spelt(float number) {
    return shortest(number);
}

std::string spelt(Type type, const Value& value) {
    switch (type) {
    case Type::Boolean:
        return value.number != 0 ? "true" : "false";
    case Type::Name:
        return value.name;
    case Type::Place:
        return std::to_string(value.place.x) + ' ' + std::to_string(value.place.z);
    case Type::Point:
        return spelt(value.point.x) + ' ' + spelt(value.point.y) + ' ' + spelt(value.point.z);
    default:
        return spelt(value.number);
    }
}

std::optional<Value> value_in(std::string_view text, Type type) {
    if (is_somewhere(type)) {
        return coordinates_in(trimmed(text), type);
    }
    const std::optional<double> number = number_in(trimmed(text));
    if (!number || (type == Type::Boolean && *number != 0 && *number != 1)) {
        return std::nullopt;
    }
    return Value{*number};
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string_view take_item(std::string_view& rest) {
    const std::string_view item = rest.substr(0, rest.find(';'));
    rest.remove_prefix(std::min(item.size() + 1, rest.size()));
    return trimmed(item);
}

} // namespace ebertan::logic
