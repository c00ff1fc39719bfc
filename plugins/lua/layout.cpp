// Tells the runtime where the ABI keeps each field, and what its constants are called in a script.
#include "bindings/fields.hpp"
#include "native.hpp"

namespace ebertan::lua {
namespace {

using bindings::Kind;

// As runtime/views.lua has them. A word or a set of flags goes by its enumeration's name instead.
const char* type_name(const bindings::Field& field) {
    const bindings::Type& type = field.type;
    switch (type.kind) {
    case Kind::Number:
        return "number";
    case Kind::Count:
        return "integer";
    case Kind::Tally:
        return field.counts_attackers() ? "attackers" : "enemies";
    case Kind::Boolean:
        return "boolean";
    case Kind::Cell:
        return "cell";
    case Kind::Point:
        return "point";
    case Kind::Npc:
    case Kind::Self:
    case Kind::Serial:
        return "handle";
    case Kind::Action:
        return "action";
    case Kind::Word:
    case Kind::Flags:
        return type.enumeration->name;
    case Kind::Variables:
        return "variables";
    case Kind::Parameters:
        return "parameters";
    case Kind::Tick:
        return "tick";
    case Kind::TickRate:
        return "tick_rate";
    case Kind::Time:
        return "time";
    case Kind::Claim:
        return "claim";
    case Kind::State: // a script declares its own
    case Kind::Hidden:
        break;
    }
    return nullptr;
}

void add_fields(lua_State* lua, const char* offsets, const char* types,
                std::span<const bindings::Field> fields) {
    lua_newtable(lua);
    for (const bindings::Field& field : fields) {
        set_number(lua, field.name, static_cast<double>(field.offset));
    }
    lua_setfield(lua, -2, offsets);

    lua_newtable(lua);
    for (const bindings::Field& field : fields) {
        lua_pushstring(lua, type_name(field));
        lua_setfield(lua, -2, field.name);
    }
    lua_setfield(lua, -2, types);
}

void add_constants(lua_State* lua) {
    lua_newtable(lua);
    for (const bindings::Enumeration* enumeration : bindings::enumerations) {
        lua_newtable(lua);
        for (const bindings::Constant& constant : enumeration->constants) {
            if (!constant.is_none()) {
                set_number(lua, constant.name, constant.value);
            }
        }
        lua_setfield(lua, -2, enumeration->name);
    }
    lua_setfield(lua, -2, "constants");
}

} // namespace

void add_layout(lua_State* lua) {
    add_fields(lua, "senses_offsets", "senses_types", bindings::sense_fields);
    add_fields(lua, "intent_offsets", "intent_types", bindings::intent_fields);
    add_constants(lua);
}

} // namespace ebertan::lua
