// LuaJIT reads records and calls queries through its FFI, so C++ only hands the runtime their addresses.
#include "engine.hpp"

#include "native.hpp"

namespace ebertan::lua {

const char* const engine_name = "luajit";
const char* const engine_help = "Lua scripts, on " LUAJIT_VERSION;
const bool engine_has_integers = false;

void push_number(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
}

void push_query(lua_State* lua, Cursor& /*cursor*/, Query query) {
    lua_pushlightuserdata(lua, reinterpret_cast<void*>(query));
}

void tune_engine(lua_State* lua) {
    constexpr int growth_between_cycles = 125; // percent
    allow_machine_code(lua, true);
    lua_gc(lua, LUA_GCSETPAUSE, growth_between_cycles);
    lua_gc(lua, LUA_GCCOLLECT, 0);
}

void allow_machine_code(lua_State* lua, bool allow) {
    luaJIT_setmode(lua, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_FLUSH);
    luaJIT_setmode(lua, 0, LUAJIT_MODE_ENGINE | (allow ? LUAJIT_MODE_ON : LUAJIT_MODE_OFF));
}

void hurry_collector(lua_State* lua, bool hurry) {
    constexpr int usual_pace = 200; // percent; 0 does a whole cycle in one step
    lua_gc(lua, LUA_GCSETSTEPMUL, hurry ? 0 : usual_pace);
    lua_gc(lua, LUA_GCRESTART, 0);
}

void notice_intent(lua_State* /*lua*/) {}

bool is_integer(lua_State* /*lua*/, int /*index*/) {
    return false;
}

size_t list_length(lua_State* lua, int index) {
    return lua_objlen(lua, index);
}

void add_engine(lua_State* lua, Cursor& cursor) {
    allow_machine_code(lua, false); // traces of the loading would only take room
    lua_pushlightuserdata(lua, &cursor);
    lua_setfield(lua, -2, "cursor");
}

} // namespace ebertan::lua
