// The bytes of a list of plain Lua values: nil, booleans, numbers and strings. They are the same on both
// engines and every platform. runtime/saving/saver.lua tells what the list means.
#pragma once

#include <ebertan/plugin.h>

struct lua_State;

namespace ebertan::lua {

// Of the bytes and of the list alike.
constexpr uint32_t memento_version = 1;

// Writes the list and its length, which are on top of the stack. It never writes nothing.
void write_values(lua_State* lua, ebt_memento& memento);

// Pushes the list and its length, or raises a Lua error.
void push_values(lua_State* lua, const ebt_memento& memento);

} // namespace ebertan::lua
