#include "machine/lua_words.hpp"

#include "bindings/services.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ebertan::cli {
namespace {

constexpr std::string_view lua_keywords =
    " and break do else elseif end false for function goto if in local nil not or repeat return then true"
    " until while _ENV ";

// Those of docs/scripting.md, but for the host's functions. Lua's others are here too, as a reader and luacheck
// would take them for Lua's.
constexpr std::string_view lua_globals =
    " _G _VERSION arg assert bit collectgarbage coroutine debug dofile error getfenv getmetatable io ipairs jit"
    " load loadfile loadstring math module next os package pairs pcall print rawequal rawget rawlen rawset"
    " require select setfenv setmetatable string table tonumber tostring type unpack utf8 warn xpcall"
    " GetStatus Log Spell Talk intent npc senses"
    " interrupt_routine perform resume_routine routine_state start_routine stop_routine wait wait_until walk_to"
    " Animation CP_BindSymbol CP_Open ChangeState IsStart OnEnter OnExecute OnExit StateName entered "
    "time_in_state ";

bool is_among(std::string_view name, std::string_view words) {
    return words.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

bool is_lua_name(std::string_view name) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    const auto is_allowed = [&](char letter) {
        return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               letter == '_';
    };
    return !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, is_allowed) &&
           !is_among(name, lua_keywords);
}

std::string lua_escape(char letter, bool is_ascii_only) {
    switch (letter) {
    case '"':
    case '\\':
        return {'\\', letter};
    case '\n':
        return "\\n";
    case '\t':
        return "\\t";
    default:
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_hidden = byte < ' ' || byte == 0x7f || (is_ascii_only && byte > 0x7f);
        return is_hidden ? fmt::format("\\{:03}", byte) : std::string(1, letter);
    }
}

std::string lua_quoted(std::string_view text, bool is_ascii_only) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted += lua_escape(letter, is_ascii_only);
    }
    return quoted + '"';
}

} // namespace

std::string lua_string(std::string_view text) {
    const std::string quoted = lua_quoted(text, false);
    return printable(quoted) == quoted ? quoted : lua_quoted(text, true);
}

std::string lua_number(double number) {
    // To Lua 5.4, "-0" is the integer 0.
    return number == 0 && std::signbit(number) ? "-0.0" : fmt::format("{}", number);
}

std::string lua_field(std::string_view name) {
    return is_lua_name(name) ? fmt::format(".{}", name) : fmt::format("[{}]", lua_string(name));
}

bool is_free_lua_global(std::string_view name) {
    const auto& services = bindings::host_services;
    return is_lua_name(name) && !is_among(name, lua_globals) && name != lua_function_table &&
           std::ranges::find(services, name, &bindings::Service::lua_name) == services.end();
}

} // namespace ebertan::cli
