// Comma-separated values, quoted as RFC 4180 has it.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace ebertan::cli {

// A field that holds users' text: printable, and never a formula to a spreadsheet. Null gives an empty one.
std::string csv_text(const char* text);

// To six digits. Nothing gives an empty field.
std::string csv_number(std::optional<double> number);

// With its end. Each field is a number, a word of the program's own, or made by csv_text.
std::string csv_line(std::initializer_list<std::string_view> fields);

} // namespace ebertan::cli
