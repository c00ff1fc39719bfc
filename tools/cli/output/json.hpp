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

    Json(std::nullptr_t = nullptr) {}
    Json(bool truth) : value_(truth) {}
    Json(std::unsigned_integral auto number) : value_(uint64_t{number}) {}
    Json(std::signed_integral auto number) : value_(int64_t{number}) {}
    Json(double number);    // a whole one prints without a fraction, and NaN as null
    Json(float number);     // with the fewest digits that tell it from other floats
    Json(const char* text); // null prints as null
    Json(std::string text) : value_(std::move(text)) {}
    Json(Array items);
    Json(Object members);

    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

    // One line, with its end. Bytes that are not UTF-8 become U+FFFD.
    [[nodiscard]] std::string line() const;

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

} // namespace ebertan::cli
