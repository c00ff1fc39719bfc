// The ABI's structs as Lua tables, and back. runtime/library/forms.lua has checked each table that is read.
#pragma once

#include <ebertan/plugin.h>

struct lua_State;

namespace ebertan::lua {

// Nil for nobody.
void push_npc(lua_State* lua, ebt_npc npc);

void push(lua_State* lua, ebt_cell cell);
void push(lua_State* lua, ebt_point point);
void push(lua_State* lua, const ebt_value& value);
void push(lua_State* lua, const ebt_sighting& sighting, bool with_position = true);
void push(lua_State* lua, const ebt_fighter& fighter);
void push(lua_State* lua, const ebt_ground& ground);
void push(lua_State* lua, const ebt_place_answer& answer);
void push(lua_State* lua, const ebt_task& task);
void push(lua_State* lua, const ebt_message& message);
void push(lua_State* lua, const ebt_stimulus& stimulus);
void push(lua_State* lua, const ebt_story_turn& turn);

// These take an index from the bottom of the stack. A result points into its table, and into what the function
// leaves on the stack.
// A place and a point are each read as what they are, whichever of the two `type` is.
ebt_value read_value(lua_State* lua, int index, uint32_t type);
ebt_task read_task(lua_State* lua, int index);
ebt_place_query read_place_query(lua_State* lua, int index);
ebt_message read_message(lua_State* lua, int index);
ebt_stimulus read_stimulus(lua_State* lua, int index);

} // namespace ebertan::lua
