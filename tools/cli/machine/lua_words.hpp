// Names, texts and numbers, spelt so that both Lua engines read them back exactly.
#pragma once

#include <string>
#include <string_view>

namespace ebertan::cli {

// The table through which a state file reaches a named function that cannot be a global.
constexpr std::string_view lua_function_table = "Game";

// Quoted, and on one line.
std::string lua_string(std::string_view text);

std::string lua_number(double number);

// `.name`, or `["name"]` where that would not do.
std::string lua_field(std::string_view name);

// Whether a state file that mentions `name` gets the named function, and not a keyword or a global of its own.
bool is_free_lua_global(std::string_view name);

} // namespace ebertan::cli
