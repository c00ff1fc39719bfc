// The module `native`: what the runtime's Lua code asks of C++. No script can reach it, and the runtime has
// checked every argument. A Lua error unwinds by longjmp, so its functions hold nothing with a destructor.
#pragma once

#include "cursor.hpp"

#include <lua.hpp>

namespace ebertan::lua {

// Each of these adds to the table on top of the stack.
void add_layout(lua_State* lua);
void add_services(lua_State* lua, Cursor& cursor);
void add_engine(lua_State* lua, Cursor& cursor);

// Once the script has loaded.
void tune_collector(lua_State* lua);

// A service of numbers alone, which each engine calls in its own fastest way.
using Query = double (*)(Cursor& cursor, double first, double second);
void push_query(lua_State* lua, Cursor& cursor, Query query);

// Pushes a whole number as an integer, where the engine has those.
void push_number(lua_State* lua, double number);

inline void set_number(lua_State* lua, const char* key, double number) {
    push_number(lua, number);
    lua_setfield(lua, -2, key);
}

// The function finds `context` again with `upvalue`.
inline void set_function(lua_State* lua, const char* key, lua_CFunction function, void* context) {
    lua_pushlightuserdata(lua, context);
    lua_pushcclosure(lua, function, 1);
    lua_setfield(lua, -2, key);
}

template <class Context>
Context& upvalue(lua_State* lua, int index = 1) {
    return *static_cast<Context*>(lua_touserdata(lua, lua_upvalueindex(index)));
}

} // namespace ebertan::lua
