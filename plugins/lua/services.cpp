// The host's services, in ids and numbers. runtime/services.lua gives them the form that scripts see.
#include "native.hpp"

#include <array>

namespace ebertan::lua {
namespace {

uint32_t id(double number) {
    return static_cast<uint32_t>(number);
}

ebt_cell cell(double x, double z) {
    return {static_cast<int32_t>(x), static_cast<int32_t>(z)};
}

double random(Cursor& at, double draw, double /*unused*/) {
    return at.host->random(at.host, at.senses, id(draw));
}

double next_random(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.next_random();
}

double tick(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.tick;
}

double can_stand(Cursor& at, double x, double z) {
    return at.host->can_stand(at.host, at.senses, cell(x, z));
}

double can_see(Cursor& at, double x, double z) {
    return at.host->can_see(at.host, at.senses, cell(x, z));
}

double can_cast(Cursor& at, double action, double target) {
    return at.host->can_cast(at.host, at.senses, id(action), id(target));
}

double choose_action(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.host->choose_action(at.host, at.senses, at.intent, nullptr, 0);
}

double read_variable(Cursor& at, double other, double variable) {
    return at.host->read_variable(at.host, at.senses, id(other), id(variable));
}

// The same for NPCs that share their parameters' values.
double parameter_set(Cursor& at, double /*unused*/, double /*unused*/) {
    return *static_cast<const uint32_t*>(at.senses->settings);
}

// The arguments from `first` on, as an array that Lua owns and that stays on the stack.
template <class Item, class Read>
const Item* arguments_from(lua_State* lua, int first, Read read) {
    const int last = lua_gettop(lua);
    auto* items = static_cast<Item*>(lua_newuserdata(lua, sizeof(Item) * (last - first + 1)));
    for (int index = first; index <= last; ++index) {
        items[index - first] = read(index);
    }
    return items;
}

// (action...)
int choose_action_among(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const auto count = static_cast<uint32_t>(lua_gettop(lua));
    const auto* allowed =
        arguments_from<ebt_action>(lua, 1, [&](int index) { return id(lua_tonumber(lua, index)); });
    push_number(lua, at.host->choose_action(at.host, at.senses, at.intent, allowed, count));
    return 1;
}

// (name, candidate...)
int suggest(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    const auto count = static_cast<uint32_t>(lua_gettop(lua) - 1);
    const auto* candidates =
        arguments_from<const char*>(lua, 2, [&](int index) { return lua_tostring(lua, index); });
    lua_pushstring(lua, host->suggest(host, lua_tostring(lua, 1), candidates, count));
    return 1;
}

template <auto ebt_host::* Service>
int name_of(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    lua_pushstring(lua, (host->*Service)(host, id(lua_tonumber(lua, 1))));
    return 1;
}

template <auto ebt_host::* Service>
int tell(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    (at.host->*Service)(at.host, at.senses, lua_tostring(lua, 1));
    return 0;
}

void push_cell(lua_State* lua, ebt_cell place) {
    lua_createtable(lua, 0, 2);
    set_number(lua, "x", place.x);
    set_number(lua, "z", place.z);
}

// (x, z) -> cell
int nearest_reachable(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const ebt_cell goal = cell(lua_tonumber(lua, 1), lua_tonumber(lua, 2));
    push_cell(lua, at.host->nearest_reachable(at.host, at.senses, goal));
    return 1;
}

void push_sighting(lua_State* lua, const ebt_sighting& sighting) {
    lua_createtable(lua, 0, 8);
    set_number(lua, "npc", sighting.npc);
    set_number(lua, "relation", sighting.relation);
    set_number(lua, "side", sighting.side);
    set_number(lua, "distance", sighting.distance);
    set_number(lua, "hp", sighting.hp);
    set_number(lua, "max_hp", sighting.max_hp);
    if (sighting.target != 0) {
        set_number(lua, "target", sighting.target);
    }
    push_cell(lua, sighting.cell);
    lua_setfield(lua, -2, "cell");
}

// (relations) -> sightings, more
int seen(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    std::array<ebt_sighting, 32> sightings; // the most that a character can list
    uint32_t more = 0;
    const uint32_t count = at.host->seen(at.host, at.senses, id(lua_tonumber(lua, 1)), sightings.data(),
                                         sizeof(ebt_sighting), sightings.size(), &more);
    lua_createtable(lua, static_cast<int>(count), 0);
    for (uint32_t index = 0; index < count; ++index) {
        push_sighting(lua, sightings[index]);
        lua_rawseti(lua, -2, static_cast<int>(index) + 1);
    }
    lua_pushboolean(lua, static_cast<int>(more));
    return 2;
}

// (npc) -> sighting, or nothing
int inspect(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    ebt_sighting sighting{.size = sizeof(ebt_sighting)};
    if (at.host->inspect(at.host, at.senses, id(lua_tonumber(lua, 1)), &sighting) == 0) {
        return 0;
    }
    push_sighting(lua, sighting);
    return 1;
}

void push_value(lua_State* lua, const ebt_value& value) {
    if ((value.type & EBT_TYPE_LIST) != 0) {
        lua_createtable(lua, static_cast<int>(value.count), 0);
        for (uint32_t index = 0; index < value.count; ++index) {
            push_value(lua, value.as.items[index]);
            lua_rawseti(lua, -2, static_cast<int>(index) + 1);
        }
    } else if (value.type == EBT_TYPE_NUMBER) {
        push_number(lua, value.as.number);
    } else if (value.type == EBT_TYPE_NAME) {
        lua_pushstring(lua, value.as.name);
    } else if (value.type == EBT_TYPE_PLACE) {
        push_cell(lua, value.as.place);
    } else if (value.type == EBT_TYPE_NPC && value.as.npc != 0) {
        push_number(lua, value.as.npc);
    } else {
        lua_pushnil(lua);
    }
}

// (index from 0) -> value
int parameter(lua_State* lua) {
    push_value(lua, upvalue<Cursor>(lua).senses->parameters[id(lua_tonumber(lua, 1))]);
    return 1;
}

void add_queries(lua_State* lua, Cursor& cursor) {
    const auto add = [&](const char* name, Query query) {
        push_query(lua, cursor, query);
        lua_setfield(lua, -2, name);
    };
    lua_newtable(lua);
    add("random", random);
    add("next_random", next_random);
    add("tick", tick);
    add("can_stand", can_stand);
    add("can_see", can_see);
    add("can_cast", can_cast);
    add("choose_action", choose_action);
    add("read_variable", read_variable);
    add("parameter_set", parameter_set);
    lua_setfield(lua, -2, "queries");
}

} // namespace

void add_services(lua_State* lua, Cursor& cursor) {
    add_queries(lua, cursor);
    set_number(lua, "tick_rate", cursor.host->tick_rate);
    set_function(lua, "choose_action_among", choose_action_among, &cursor);
    set_function(lua, "suggest", suggest, &cursor);
    set_function(lua, "variable_name", name_of<&ebt_host::variable_name>, &cursor);
    set_function(lua, "action_name", name_of<&ebt_host::action_name>, &cursor);
    set_function(lua, "npc_name", name_of<&ebt_host::npc_name>, &cursor);
    set_function(lua, "say", tell<&ebt_host::say>, &cursor);
    set_function(lua, "log", tell<&ebt_host::log>, &cursor);
    set_function(lua, "nearest_reachable", nearest_reachable, &cursor);
    set_function(lua, "seen", seen, &cursor);
    set_function(lua, "inspect", inspect, &cursor);
    set_function(lua, "parameter", parameter, &cursor);
}

} // namespace ebertan::lua
