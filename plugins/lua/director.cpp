// The director's functions, in ids and numbers. Each gives the host's refusal or nil, and then its result.
#include "conversions.hpp"
#include "native.hpp"

#include <algorithm>
#include <cfloat>

namespace ebertan::lua {
namespace {

template <auto ebt_director::* Order, class... Arguments>
int direct(lua_State* lua, Arguments... arguments) {
    const Cursor& at = upvalue<Cursor>(lua);
    lua_pushstring(lua, (at.director->*Order)(at.host, arguments...));
    return 1;
}

// (npc) -> nil, sighting. That nobody is there is an answer, and no refusal.
int inspect_for_story(lua_State* lua) {
    ebt_sighting sighting{.size = sizeof(ebt_sighting)};
    direct<&ebt_director::inspect>(lua, id_at(lua, 1), &sighting);
    if (!lua_isnil(lua, -1)) {
        return 0;
    }
    push(lua, sighting);
    return 2;
}

// (npc, task, position)
int give_task(lua_State* lua) {
    const ebt_task task = read_task(lua, 2);
    return direct<&ebt_director::give_task>(lua, id_at(lua, 1), &task, id_at(lua, 3));
}

int cancel_tasks(lua_State* lua) {
    return direct<&ebt_director::cancel_tasks>(lua, id_at(lua, 1));
}

// (npc, variable)
int get_variable(lua_State* lua) {
    float value = 0;
    direct<&ebt_director::get_variable>(lua, id_at(lua, 1), id_at(lua, 2), &value);
    push_number(lua, value);
    return 2;
}

// (npc, variable, value)
int set_variable(lua_State* lua) {
    const auto value = static_cast<float>(lua_tonumber(lua, 3));
    return direct<&ebt_director::set_variable>(lua, id_at(lua, 1), id_at(lua, 2), value);
}

int send_for_story(lua_State* lua) {
    const ebt_message message = read_message(lua, 1);
    return direct<&ebt_director::send>(lua, &message);
}

int stimulate_for_story(lua_State* lua) {
    const ebt_stimulus stimulus = read_stimulus(lua, 1);
    return direct<&ebt_director::stimulate>(lua, &stimulus);
}

// (npc, text)
int say_for_story(lua_State* lua) {
    return direct<&ebt_director::say>(lua, id_at(lua, 1), lua_tostring(lua, 2));
}

// (object, event, npc)
int raise_event(lua_State* lua) {
    return direct<&ebt_director::raise>(lua, lua_tostring(lua, 1), lua_tostring(lua, 2), id_at(lua, 3));
}

// (npc, status, seconds, by)
int give_status(lua_State* lua) {
    const auto seconds = static_cast<float>(std::clamp<double>(lua_tonumber(lua, 3), -FLT_MAX, FLT_MAX));
    return direct<&ebt_director::give_status>(lua, id_at(lua, 1), lua_tostring(lua, 2), seconds, id_at(lua, 4));
}

// (npc, status or nil)
int clear_status(lua_State* lua) {
    return direct<&ebt_director::clear_status>(lua, id_at(lua, 1), lua_tostring(lua, 2));
}

} // namespace

void add_director(lua_State* lua, Cursor& cursor) {
    lua_newtable(lua);
    set_function(lua, "inspect", inspect_for_story, &cursor);
    set_function(lua, "give_task", give_task, &cursor);
    set_function(lua, "cancel_tasks", cancel_tasks, &cursor);
    set_function(lua, "get_variable", get_variable, &cursor);
    set_function(lua, "set_variable", set_variable, &cursor);
    set_function(lua, "send", send_for_story, &cursor);
    set_function(lua, "stimulate", stimulate_for_story, &cursor);
    set_function(lua, "say", say_for_story, &cursor);
    set_function(lua, "raise", raise_event, &cursor);
    set_function(lua, "give_status", give_status, &cursor);
    set_function(lua, "clear_status", clear_status, &cursor);
    lua_setfield(lua, -2, "director");
}

} // namespace ebertan::lua
