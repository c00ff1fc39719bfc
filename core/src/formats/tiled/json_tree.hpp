#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ebertan::core {

// A JSON value that knows its line.
struct JsonValue {
    enum class Kind : uint8_t { Plain, Object, Array };

    std::string key;  // in its object
    std::string text; // of a string, a number or a boolean; trimmed
    std::vector<JsonValue> parts;
    int line = 0;
    Kind kind = Kind::Plain;

    [[nodiscard]] const JsonValue* find(std::string_view wanted) const;
    [[nodiscard]] std::string_view text_of(std::string_view wanted) const;
};

// Nulls are left out. What has the key `bulk` may be of any length, and an array of numbers there is given as
// one text, with commas. Throws InputError for bad syntax, and past the limits of an XML file.
JsonValue parse_json(std::string text, std::string_view bulk, const std::string& file);

} // namespace ebertan::core
