// Things to claim. runtime/library/services.lua checks a script's arguments.
#include "conversions.hpp"
#include "native.hpp"

namespace ebertan::lua {
namespace {

// (tag) -> refusal, or nil
int claim(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    lua_pushstring(lua, at.host->claim(at.host, at.senses, lua_tostring(lua, 1)));
    return 1;
}

// () -> refusal, or nil
int release_claim(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    lua_pushstring(lua, at.host->release(at.host, at.senses));
    return 1;
}

// () -> claim, or nothing
int claimed(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    ebt_claim held{.size = sizeof(ebt_claim)};
    if (at.host->claimed(at.host, at.senses, &held) == 0) {
        return 0;
    }
    lua_createtable(lua, 0, 6);
    lua_pushstring(lua, held.object);
    lua_setfield(lua, -2, "object");
    lua_pushstring(lua, *held.tag == '\0' ? nullptr : held.tag);
    lua_setfield(lua, -2, "tag");
    set_number(lua, "slot", held.slot + 1);
    push(lua, held.cell);
    lua_setfield(lua, -2, "cell");
    push(lua, held.position);
    lua_setfield(lua, -2, "position");
    lua_pushboolean(lua, static_cast<int>(held.arrived));
    lua_setfield(lua, -2, "arrived");
    return 1;
}

// (tag) -> count
int free_slots(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    push_number(lua, host->free_slots(host, lua_tostring(lua, 1)));
    return 1;
}

} // namespace

void add_claims(lua_State* lua, Cursor& cursor) {
    set_function(lua, "claim", claim, &cursor);
    set_function(lua, "release", release_claim, &cursor);
    set_function(lua, "claimed", claimed, &cursor);
    set_function(lua, "free_slots", free_slots, &cursor);
}

} // namespace ebertan::lua
