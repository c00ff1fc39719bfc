// The named functions, by id. runtime/library/functions.lua checks a script's arguments.
#include "conversions.hpp"
#include "native.hpp"

#include <limits>

namespace ebertan::lua {
namespace {

const ebt_parameter& parameter_of(const ebt_function& function, size_t index) {
    return *EBT_AT(const ebt_parameter, function.parameters, function.parameter_stride, index);
}

// () -> the id of each that can be called, by its name
int function_ids(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    lua_newtable(lua);
    for (ebt_function_id id = 1; host->function(host, id) != nullptr; ++id) {
        const ebt_function* function = host->function(host, id);
        if (function->kind != EBT_FUNCTION_LASTING) {
            set_number(lua, function->name, id);
        }
    }
    return 1;
}

// (id) -> an ebertan.NamedFunction
int describe_function(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    const ebt_function& function = *host->function(host, id_at(lua, 1));
    lua_newtable(lua);
    set_number(lua, "id", id_at(lua, 1));
    set_number(lua, "result", function.result_type);
    lua_pushstring(lua, function.name);
    lua_setfield(lua, -2, "name");
    lua_pushboolean(lua, (function.flags & EBT_FUNCTION_TICKING_THREAD) != 0 ? 1 : 0);
    lua_setfield(lua, -2, "needs_ticking_thread");
    push_list(lua, function.parameter_count, [&](size_t index) {
        lua_newtable(lua);
        set_number(lua, "type", parameter_of(function, index).type);
        lua_pushstring(lua, parameter_of(function, index).name);
        lua_setfield(lua, -2, "name");
        lua_pushstring(lua, parameter_of(function, index).names);
        lua_setfield(lua, -2, "names");
    });
    lua_setfield(lua, -2, "parameters");
    return 1;
}

// (name): tells the host that the script will call it.
int claim_function(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    host->function_id(host, lua_tostring(lua, 1));
    return 0;
}

// (kind, name) -> objection or nil
int check_name(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    lua_pushstring(lua, host->check_name(host, lua_tostring(lua, 1), lua_tostring(lua, 2)));
    return 1;
}

// (id, arguments) -> failure or nil, result
int call_function(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const ebt_function& function = *at.host->function(at.host, id_at(lua, 1));
    luaL_checkstack(lua, static_cast<int>(3 * function.parameter_count) + LUA_MINSTACK, nullptr);
    auto* arguments =
        static_cast<ebt_value*>(lua_newuserdata(lua, sizeof(ebt_value) * function.parameter_count));
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
        lua_rawgeti(lua, 2, static_cast<int>(index) + 1);
        arguments[index] = read_value(lua, lua_gettop(lua), parameter_of(function, index).type);
    }
    ebt_value result{};
    const char* failure = at.host->call(at.host, at.senses, at.intent, id_at(lua, 1), arguments,
                                        function.parameter_count, &result);
    notice_intent(lua);
    lua_pushstring(lua, failure);
    push(lua, failure == nullptr ? result : ebt_value{});
    return 2;
}

int call_failure(lua_State* lua) {
    lua_pushstring(lua, upvalue<Cursor>(lua).call_failure);
    return 1;
}

} // namespace

double call_plain(Cursor& at, double function, double /*unused*/) {
    ebt_value result{};
    at.call_failure = at.host->call(at.host, at.senses, at.intent, to_id(function), nullptr, 0, &result);
    if (at.call_failure != nullptr) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return result.type == EBT_TYPE_NPC ? result.as.npc : result.as.number;
}

void add_functions(lua_State* lua, Cursor& cursor) {
    set_function(lua, "function_ids", function_ids, &cursor);
    set_function(lua, "describe_function", describe_function, &cursor);
    set_function(lua, "claim_function", claim_function, &cursor);
    set_function(lua, "check_name", check_name, &cursor);
    set_function(lua, "call", call_function, &cursor);
    set_function(lua, "call_failure", call_failure, &cursor);
}

} // namespace ebertan::lua
