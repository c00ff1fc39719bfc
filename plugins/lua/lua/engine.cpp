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

void add_engine(lua_State* lua, Cursor& cursor) {
    add_records(lua, cursor);
}

} // namespace ebertan::lua
