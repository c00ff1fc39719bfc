#include "engine.hpp"

#include "conversions.hpp"
#include "lua/field.hpp"
#include "lua/records.hpp"
#include "native.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string_view>

namespace ebertan::lua {
namespace {

int call_query(lua_State* lua) {
    const auto query = reinterpret_cast<Query>(lua_touserdata(lua, lua_upvalueindex(2)));
    push_number(lua, query(upvalue<Cursor>(lua), lua_tonumber(lua, 1), lua_tonumber(lua, 2)));
    return 1;
}

// A quick function takes the usual calls, and leaves the others to the Lua function that is its second upvalue.
int hand_over(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

int draw_random(lua_State* lua) {
    auto& at = upvalue<Cursor>(lua);
    const int count = lua_gettop(lua);
    if (at.senses != nullptr && count == 0) {
        lua_pushnumber(lua, at.next_random());
    } else if (at.senses != nullptr && count == 2 && lua_isinteger(lua, 1) != 0 && lua_isinteger(lua, 2) != 0 &&
               lua_compare(lua, 1, 2, LUA_OPLE) != 0) {
        const double low = lua_tonumber(lua, 1);
        push_number(lua, low + std::floor(at.next_random() * (lua_tonumber(lua, 2) - low + 1)));
    } else {
        return hand_over(lua);
    }
    return 1;
}

// (what, place) -> x, z
int read_cell(lua_State* lua) {
    const std::optional<ebt_cell> cell = plain_cell(lua, 2);
    if (!cell) {
        return hand_over(lua);
    }
    lua_pushinteger(lua, cell->x);
    lua_pushinteger(lua, cell->z);
    return 2;
}

// (a function written in Lua) -> the same, but quicker
template <lua_CFunction Quick>
int quickened(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, Quick, 2);
    return 1;
}

// The upvalues after the second are the function's id and the type of its result.
int call_plain_function(lua_State* lua) {
    auto& at = upvalue<Cursor>(lua);
    const int count = lua_gettop(lua);
    if (at.senses == nullptr || count > 1 ||
        (count == 1 && (lua_isinteger(lua, 1) == 0 || lua_tointeger(lua, 1) != at.senses->self))) {
        return hand_over(lua);
    }
    const double result = call_plain(at, lua_tonumber(lua, lua_upvalueindex(3)), 0);
    if (at.call_failure != nullptr) {
        lua_pushstring(lua, at.call_failure);
        return lua_error(lua);
    }
    const lua_Integer type = lua_tointeger(lua, lua_upvalueindex(4));
    if (type == EBT_TYPE_NONE) {
        notice_intent(lua);
        return 0;
    }
    if (type == EBT_TYPE_BOOLEAN) {
        lua_pushboolean(lua, result != 0 ? 1 : 0);
    } else if (type == EBT_TYPE_NPC) {
        push_npc(lua, to_id(result));
    } else {
        push_number(lua, result);
    }
    return 1;
}

// (id, the type of its result, a plain named function written in Lua) -> the same, but quicker
int quick_call(lua_State* lua) {
    for (const int index : {lua_upvalueindex(1), 3, 1, 2}) {
        lua_pushvalue(lua, index);
    }
    lua_pushcclosure(lua, call_plain_function, 4);
    return 1;
}

std::string_view text_at(lua_State* lua, int index) {
    size_t length = 0;
    const char* text = lua_tolstring(lua, index, &length);
    return {text, length};
}

// (left, right) -> boolean, by their bytes
int text_precedes(lua_State* lua) {
    lua_pushboolean(lua, text_at(lua, 1) < text_at(lua, 2) ? 1 : 0);
    return 1;
}

// (text, the first letter of one case, that of the other) -> the text with its ASCII letters in the other
int shift_letters(lua_State* lua) {
    constexpr lua_Integer letter_count = 26;
    const lua_Integer from = lua_tointeger(lua, 2);
    const lua_Integer to = lua_tointeger(lua, 3);
    const std::string_view text = text_at(lua, 1);
    luaL_Buffer buffer;
    char* shifted = luaL_buffinitsize(lua, &buffer, text.size());
    std::ranges::transform(text, shifted, [&](char letter) {
        const lua_Integer place = static_cast<unsigned char>(letter) - from;
        return place >= 0 && place < letter_count ? static_cast<char>(to + place) : letter;
    });
    luaL_pushresultsize(&buffer, text.size());
    return 1;
}

} // namespace

const char* const engine_name = "lua";
const char* const engine_help = "Lua scripts, on " LUA_RELEASE;
const bool engine_has_integers = true;

void push_number(lua_State* lua, double number) {
    constexpr double largest_exact = 0x1p53;
    if (std::abs(number) <= largest_exact && static_cast<double>(static_cast<lua_Integer>(number)) == number) {
        lua_pushinteger(lua, static_cast<lua_Integer>(number));
    } else {
        lua_pushnumber(lua, number);
    }
}

void push_query(lua_State* lua, Cursor& cursor, Query query) {
    lua_pushlightuserdata(lua, &cursor);
    lua_pushlightuserdata(lua, reinterpret_cast<void*>(query));
    lua_pushcclosure(lua, call_query, 2);
}

void tune_engine(lua_State* lua) {
    lua_gc(lua, LUA_GCGEN, 0, 0);
    lua_gc(lua, LUA_GCRESTART); // or it would first let as much garbage gather as the loading has left
}

void allow_machine_code(lua_State* /*lua*/, bool /*allow*/) {}

void hurry_collector(lua_State* /*lua*/, bool /*hurry*/) {}

bool is_integer(lua_State* lua, int index) {
    return lua_isinteger(lua, index) != 0;
}

size_t list_length(lua_State* lua, int index) {
    return lua_rawlen(lua, index);
}

void add_engine(lua_State* lua, Cursor& cursor) {
    set_function(lua, "quick_call", quick_call, &cursor);
    set_function(lua, "shift_letters", shift_letters, nullptr);
    set_function(lua, "text_precedes", text_precedes, nullptr);
    set_function(lua, "quick_random", quickened<draw_random>, &cursor);
    set_function(lua, "quick_cell", quickened<read_cell>, &cursor);
    add_records(lua, cursor);
}

} // namespace ebertan::lua
