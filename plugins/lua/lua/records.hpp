// Senses and intent on Lua 5.4, where a call into C costs as much as ten table reads.
//
// A record is a userdata whose __index is a plain table, its mirror. A field that a script reads is put in
// the mirror, and from then on only a value that differs from the previous NPC's is written there again.
// A table cannot hold nil, so a second mirror tells whether such a field as `senses.target` is present. That is
// often all that a script asks, and it changes far less often than the field does.
//
// A write always goes to C, so that a bad one is an error on its own line. The compiler spares most reads and
// writes the userdata, and skips most writes that would change nothing.
#pragma once

#include "cursor.hpp"

struct lua_State;

namespace ebertan::lua {

// Adds what records.lua needs to the table on top of the stack.
void add_records(lua_State* lua, Cursor& cursor);

} // namespace ebertan::lua
