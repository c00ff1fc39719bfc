// The module `native`: what the runtime's Lua code asks of C++. No script can reach it, and the runtime has
// checked every argument. A Lua error unwinds by longjmp, so its functions hold nothing with a destructor.
#pragma once

#include "cursor.hpp"

#include <lua.hpp>

#include <initializer_list>
#include <span>
#include <type_traits>
#include <utility>

namespace ebertan::lua {

class Sources;

// Each of these adds to the table on top of the stack.
void add_layout(lua_State* lua);
void add_services(lua_State* lua, Cursor& cursor);
void add_functions(lua_State* lua, Cursor& cursor);
void add_numbers(lua_State* lua, Cursor& cursor);
void add_claims(lua_State* lua, Cursor& cursor);
void add_director(lua_State* lua, Cursor& cursor);
void add_sources(lua_State* lua, Sources& sources);
void add_action_memory(lua_State* lua);
void add_engine(lua_State* lua, Cursor& cursor);

// Once the script has loaded.
void tune_engine(lua_State* lua);

// Machine code runs no hooks.
void allow_machine_code(lua_State* lua, bool allow);

// Safe within an allocation. Where compiled code runs no hooks, a collector in a hurry makes it stop for them.
void hurry_collector(lua_State* lua, bool hurry);

// After something other than the script may have written the thinker's intent.
void notice_intent(lua_State* lua);

// A service of numbers alone, which each engine calls in its own fastest way.
using Query = double (*)(Cursor& cursor, double first, double second);
void push_query(lua_State* lua, Cursor& cursor, Query query);

// To the field `queries` of the table on top of the stack.
inline void add_queries(lua_State* lua, Cursor& cursor,
                        std::initializer_list<std::pair<const char*, Query>> queries) {
    lua_getfield(lua, -1, "queries");
    for (const auto& [name, query] : queries) {
        push_query(lua, cursor, query);
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 1);
}

// The query that calls a named function with no arguments. A failure gives NaN, and is left in the cursor.
double call_plain(Cursor& at, double function, double unused);

inline uint32_t to_id(double number) {
    return static_cast<uint32_t>(number);
}

inline uint32_t id_at(lua_State* lua, int index) {
    return to_id(lua_tonumber(lua, index));
}

inline ebt_cell to_cell(double x, double z) {
    return {static_cast<int32_t>(x), static_cast<int32_t>(z)};
}

// From three numbers on the stack.
inline ebt_point point_from(lua_State* lua, int index) {
    return {static_cast<float>(lua_tonumber(lua, index)), static_cast<float>(lua_tonumber(lua, index + 1)),
            static_cast<float>(lua_tonumber(lua, index + 2))};
}

// Pushes a whole number as an integer, where the engine has those.
void push_number(lua_State* lua, double number);

// Whether the engine holds the value as one.
bool is_integer(lua_State* lua, int index);

size_t list_length(lua_State* lua, int index);

inline void set_number(lua_State* lua, const char* key, double number) {
    push_number(lua, number);
    lua_setfield(lua, -2, key);
}

template <class PushItem>
void push_list(lua_State* lua, size_t count, PushItem push_item) {
    lua_createtable(lua, static_cast<int>(count), 0);
    for (size_t index = 0; index < count; ++index) {
        push_item(index);
        lua_rawseti(lua, -2, static_cast<int>(index) + 1);
    }
}

// A list of the texts that `text_at` gives for 0, 1, 2…
template <class TextAt>
void push_until_null(lua_State* lua, TextAt text_at) {
    lua_newtable(lua);
    for (uint32_t index = 0; const char* text = text_at(index); ++index) {
        lua_pushstring(lua, text);
        lua_rawseti(lua, -2, static_cast<int>(index) + 1);
    }
}

// The items of a list, or none for nil, in an array that Lua owns and that stays on the stack.
template <class ReadItem, class Item = std::invoke_result_t<ReadItem, int>>
std::span<const Item> read_list(lua_State* lua, int list, ReadItem read_item) {
    const size_t count = list_length(lua, list);
    auto* items = static_cast<Item*>(lua_newuserdata(lua, sizeof(Item) * count));
    for (size_t index = 0; index < count; ++index) {
        lua_rawgeti(lua, list, static_cast<int>(index) + 1);
        items[index] = read_item(lua_gettop(lua));
        lua_pop(lua, 1);
    }
    return {items, count};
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
