// Reading and writing what an NPC senses, intends and remembers.
#pragma once

#include "logic/running/operation.hpp"

namespace ebertan::logic {

// Of an expression that has no parts, and is no call.
Compiled compile_reading(const Expression& operand, const ebt_host* host, Origin origin);

// Whether a parameter or a variable is set.
Compiled compile_presence(const Expression& operand);

// Of an assignment, given its value.
Compiled compile_writing(const Expression& assignment, std::vector<Compiled> value, Origin origin);

// A name in it lasts until the variable is written.
Value value_of(const OwnVariable& variable, const char* memory);

// As `type`, which is that of `value`, or a point for a place.
Value value_of(const ebt_value& value, Type type, Npc npc);

// Whether a move is another.
bool moves_differ(const ebt_intent& one, const ebt_intent& other);

} // namespace ebertan::logic
