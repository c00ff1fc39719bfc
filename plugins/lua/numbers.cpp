// Arithmetic and digits that are the same on every platform, and under any locale.
#include "elementary.hpp"
#include "native.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace ebertan::lua {
namespace {

template <double (*WorkOut)(double)>
double of_one(Cursor& /*unused*/, double number, double /*unused*/) {
    return WorkOut(number);
}

template <double (*WorkOut)(double, double)>
double of_two(Cursor& /*unused*/, double first, double second) {
    return WorkOut(first, second);
}

double fmod(Cursor& /*unused*/, double dividend, double divisor) {
    return std::fmod(dividend, divisor);
}

std::chars_format format_for(char conversion) {
    switch (conversion) {
    case 'a':
        return std::chars_format::hex;
    case 'e':
        return std::chars_format::scientific;
    case 'f':
        return std::chars_format::fixed;
    default:
        return std::chars_format::general;
    }
}

// (number, one of printf's conversions "a", "e", "f" and "g", a precision of up to 103 or nil) -> text
int digits_of(lua_State* lua) {
    std::array<char, 512> text{};
    char* const end = text.data() + text.size();
    const double number = lua_tonumber(lua, 1);
    const std::chars_format format = format_for(*lua_tostring(lua, 2));
    const std::to_chars_result written =
        lua_isnoneornil(lua, 3)
            ? std::to_chars(text.data(), end, number, format)
            : std::to_chars(text.data(), end, number, format, static_cast<int>(lua_tonumber(lua, 3)));
    lua_pushlstring(lua, text.data(), static_cast<size_t>(written.ptr - text.data()));
    return 1;
}

} // namespace

void add_numbers(lua_State* lua, Cursor& cursor) {
    set_function(lua, "digits_of", digits_of, nullptr);
    add_queries(lua, cursor,
                {{"acos", of_one<elementary::acos>},
                 {"asin", of_one<elementary::asin>},
                 {"atan", of_two<elementary::atan2>},
                 {"cos", of_one<elementary::cos>},
                 {"exp", of_one<elementary::exp>},
                 {"fmod", fmod},
                 {"log", of_one<elementary::log>},
                 {"log_to_base", of_two<elementary::log>},
                 {"power", of_two<elementary::pow>},
                 {"sin", of_one<elementary::sin>},
                 {"tan", of_one<elementary::tan>}});
}

} // namespace ebertan::lua
