// LuaJIT reads records and calls queries through its FFI, so C++ only hands the runtime their addresses.
#include "engine.hpp"

#include "native.hpp"

namespace ebertan::lua {
namespace {

// On x64, a LuaJIT from before April 2022 now and then compiles `next` to code that crashes. Its version cannot
// be told from that of any other before the rolling releases.
constexpr bool may_miscompile_next = LUAJIT_VERSION_NUM < 20199;

int next_entry(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (lua_next(lua, 1) != 0) {
        return 2;
    }
    lua_pushnil(lua);
    return 1;
}

// The upvalue is `next_entry`.
int all_entries(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    return 2;
}

// With functions that compiled code can only call.
void replace_next_and_pairs(lua_State* lua) {
    lua_pushcfunction(lua, next_entry);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, "next");
    lua_pushcclosure(lua, all_entries, 1);
    lua_setglobal(lua, "pairs");
}

} // namespace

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
    if (may_miscompile_next) {
        replace_next_and_pairs(lua);
    }
    lua_pushlightuserdata(lua, &cursor);
    lua_setfield(lua, -2, "cursor");
}

} // namespace ebertan::lua
