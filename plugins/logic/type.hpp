// The types and values of expressions.
#pragma once

#include <ebertan/plugin.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace ebertan::logic {

enum class Type : uint8_t {
    Unknown, // of what has an error; it fits everywhere, so that no more errors follow
    Nothing, // of a command
    Number,
    Boolean,
    Name,
    Place,
    Point,
    Npc,
    Word,   // one of a sense's constants
    Action, // by its id
    Serial, // a number that only tells things apart
    List,   // a parameter that is one
};

union Value {
    double number; // for every type that has no member of its own
    const char* name;
    ebt_cell place;
    ebt_point point;
    const ebt_value* list;
};

constexpr bool is_numeric(Type type) {
    return type == Type::Number || type == Type::Boolean;
}

constexpr bool is_somewhere(Type type) {
    return type == Type::Place || type == Type::Point;
}

constexpr bool is_held_as_number(Type type) {
    return type != Type::Name && !is_somewhere(type) && type != Type::List;
}

// Of an EBT_TYPE_*.
Type type_of(uint32_t abi_type);
uint32_t abi_type_of(Type type);

// Such as "a number".
const char* in_words(Type type);

// In the fewest digits that give it back.
std::string spelt(double number);
std::string spelt(float number);

// Of one that is a number, a boolean, a name, a place or a point.
std::string spelt(Type type, const Value& value);

// A number, a boolean, a place or a point as a port would spell it: "2.5", "true", "4 16" or "4;3;16".
std::optional<Value> value_in(std::string_view text, Type type);

// Without spaces at its ends.
std::string_view trimmed(std::string_view text);

// Takes what comes before the first semicolon from the front of `rest`, with that semicolon.
std::string_view take_item(std::string_view& rest);

} // namespace ebertan::logic
