#include "engine.hpp"

#include "lua/records.hpp"
#include "native.hpp"

#include <cmath>

namespace ebertan::lua {
namespace {

int call_query(lua_State* lua) {
    const auto query = reinterpret_cast<Query>(lua_touserdata(lua, lua_upvalueindex(2)));
    push_number(lua, query(upvalue<Cursor>(lua), lua_tonumber(lua, 1), lua_tonumber(lua, 2)));
    return 1;
}

// math.random, for the usual calls. The others go to the function that is its second upvalue.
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
        lua_pushvalue(lua, lua_upvalueindex(2));
        lua_insert(lua, 1);
        lua_call(lua, count, 1);
    }
    return 1;
}

// (math.random, written in Lua) -> the same, but quicker
int quick_random(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, draw_random, 2);
    return 1;
}

} // namespace

const char* const engine_name = "lua";
const char* const engine_help = "Lua scripts, on " LUA_RELEASE;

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

void tune_collector(lua_State* lua) {
    lua_gc(lua, LUA_GCGEN, 0, 0);
}

void add_engine(lua_State* lua, Cursor& cursor) {
    set_function(lua, "quick_random", quick_random, &cursor);
    add_records(lua, cursor);
}

} // namespace ebertan::lua
