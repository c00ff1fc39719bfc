// Taking text apart, and how each language spells a row of the tables.
#pragma once

#include "bindings/fields.hpp"

#include <string>
#include <vector>

namespace ebertan::bindings {

inline constexpr const char* origin = "Written by `./dev generate` from plugins/bindings. Do not edit.";

std::string_view trimmed(std::string_view text);

// Trimmed, and without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

// From the first `opening` to the next `closing`; empty without an `opening`.
std::string_view between(std::string_view text, std::string_view opening, std::string_view closing);

std::string pascal_case(std::string_view name);

// Such as EBT_MOVE_.
std::string c_prefix(const Enumeration& enumeration);
std::string c_name(const Enumeration& enumeration, const Constant& constant);

std::string csharp_member(const Field& field);

// For the Lua language server, without the mark of an optional one.
std::string lua_type(const Type& type);

} // namespace ebertan::bindings
