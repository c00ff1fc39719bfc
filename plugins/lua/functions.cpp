// The named functions, by id. runtime/library/functions.lua checks a script's arguments.
#include "conversions.hpp"
#include "functions/basics.hpp"
#include "native.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace ebertan::lua {
namespace {

const ebt_parameter& parameter_of(const ebt_function& function, size_t index) {
    return *EBT_AT(const ebt_parameter, function.parameters, function.parameter_stride, index);
}

// (whether the lasting actions are wanted, or else the rest) -> the id of each, by its name
int function_ids(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    lua_newtable(lua);
    for (ebt_function_id id = 1; host->function(host, id) != nullptr; ++id) {
        const ebt_function* function = host->function(host, id);
        if ((function->kind == EBT_FUNCTION_LASTING) == (lua_toboolean(lua, 1) != 0)) {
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
    lua_pushboolean(
        lua, function.kind == EBT_FUNCTION_COMMAND && (function.flags & EBT_FUNCTION_INTENT_ONLY) == 0 ? 1 : 0);
    lua_setfield(lua, -2, "is_queued");
    lua_pushboolean(lua, function.data == basics::mark() ? 1 : 0);
    lua_setfield(lua, -2, "is_shipped");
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

// From the list that is the second argument. They last as long as the stack does.
const ebt_value* read_arguments(lua_State* lua, const ebt_function& function, uint32_t count) {
    luaL_checkstack(lua, static_cast<int>(3 * count) + LUA_MINSTACK, nullptr);
    auto* arguments = static_cast<ebt_value*>(lua_newuserdata(lua, sizeof(ebt_value) * count));
    for (uint32_t index = 0; index < count; ++index) {
        lua_rawgeti(lua, 2, static_cast<int>(index) + 1);
        arguments[index] = read_value(lua, lua_gettop(lua), parameter_of(function, index).type);
    }
    return arguments;
}

// (id, arguments, step, memory or nil) -> failure or nil, outcome, memory
//
// The memory is a string, which ends with its version. An action whose memory has changed starts again.
int perform_step(lua_State* lua) {
    constexpr size_t most_memory = 1024;
    const Cursor& at = upvalue<Cursor>(lua);
    const ebt_function& function = *at.host->function(at.host, id_at(lua, 1));
    alignas(8) std::array<char, most_memory + sizeof(uint32_t)> memory{};
    const size_t size = std::min<size_t>(function.memory_size, most_memory);
    std::memcpy(&memory.at(size), &function.memory_version, sizeof(uint32_t));
    const std::string_view whole(memory.data(), size + sizeof(uint32_t));

    size_t kept_size = 0;
    const char* kept = lua_tolstring(lua, 4, &kept_size);
    const bool fits =
        kept_size == whole.size() && std::string_view(kept, kept_size).ends_with(whole.substr(size));
    ebt_performance performance{sizeof(performance), id_at(lua, 3), memory.data(), EBT_OUTCOME_RUNNING};
    if (fits) {
        std::copy_n(kept, size, memory.begin());
    } else if (performance.step == EBT_LASTING_HALT) {
        return 0;
    } else {
        performance.step = EBT_LASTING_START;
    }
    const uint32_t count = performance.step == EBT_LASTING_HALT ? 0 : function.parameter_count;
    const char* failure = at.host->perform(at.host, at.senses, at.intent, id_at(lua, 1),
                                           read_arguments(lua, function, count), count, &performance);
    notice_intent(lua);
    lua_pushstring(lua, failure);
    push_number(lua, performance.outcome);
    lua_pushlstring(lua, whole.data(), whole.size());
    return 3;
}

// (id, arguments) -> failure or nil, result
int call_function(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const ebt_function& function = *at.host->function(at.host, id_at(lua, 1));
    const ebt_value* arguments = read_arguments(lua, function, function.parameter_count);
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
    set_function(lua, "perform", perform_step, &cursor);
    set_function(lua, "call_failure", call_failure, &cursor);
}

} // namespace ebertan::lua
