// plain_lua SCRIPT ARGUMENT...: runs a script on Lua 5.4, with nothing of ours.
#include <lua.hpp>

#include <cstdio>
#include <span>

int main(int count, char** arguments) {
    lua_State* lua = luaL_newstate();
    luaL_openlibs(lua);
    bool has_run = count > 1 && luaL_loadfile(lua, arguments[1]) == LUA_OK;
    if (has_run) {
        for (const char* argument : std::span(arguments, count).subspan(2)) {
            lua_pushstring(lua, argument);
        }
        has_run = lua_pcall(lua, count - 2, 0, 0) == LUA_OK;
    }
    if (!has_run) {
        std::fprintf(stderr, "%s\n", count > 1 ? lua_tostring(lua, -1) : "name a script");
    }
    lua_close(lua);
    return has_run ? 0 : 1;
}
