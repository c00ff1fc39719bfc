// A JSON value to print. Only json.cpp pays for nlohmann's header.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ebertan::cli {

class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>; // keeps its order

    Json(std::nullptr_t = nullptr);
    Json(bool truth);
    Json(std::unsigned_integral auto number);
    Json(std::signed_integral auto number);
    Json(double number);    // a whole one prints without a fraction, and NaN as null
    Json(float number);     // with the fewest digits that tell it from other floats
    Json(const char* text); // null prints as null
    Json(std::string text);
    Json(Array items);
    Json(Object members);

    template <class Value>
    Json(const std::optional<Value>& value);

    // On one line. Bytes that are not UTF-8 become U+FFFD.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string line() const { return text() + '\n'; }

    // To standard output.
    void print() const;

private:
    struct Converter;
    std::variant<std::nullptr_t, bool, uint64_t, int64_t, double, std::string, Array, Object> value_;
};

struct Json::Member {
    std::string key;
    Json value;
};

// These need Member complete.

Json::Json(std::unsigned_integral auto number) : value_(uint64_t{number}) {}

Json::Json(std::signed_integral auto number) : value_(int64_t{number}) {}

template <class Value>
Json::Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

} // namespace ebertan::cli
