#include "machine/lua_code.hpp"

#include "machine/lua_words.hpp"
#include "output/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace ebertan::cli {
namespace {

using ConditionKind = machine::Condition::Kind;

std::string lua_argument(const machine::Argument& argument) {
    switch (argument.type) {
    case EBT_TYPE_NAME:
        return lua_string(argument.name);
    case EBT_TYPE_PLACE:
        return fmt::format("{{ x = {}, z = {} }}", argument.place.x, argument.place.z);
    case EBT_TYPE_POINT:
        return fmt::format("{{ x = {}, y = {}, z = {} }}", argument.point.x, argument.point.y,
                           argument.point.z);
    case EBT_TYPE_BOOLEAN:
        return argument.number != 0 ? "true" : "false";
    default:
        return lua_number(argument.number);
    }
}

const char* lua_sign(machine::Comparison comparison) {
    constexpr std::array signs{"<", ">", "<=", ">=", "==", "~="};
    return signs.at(static_cast<size_t>(comparison));
}

bool is_in_function_table(const machine::Operand& flag) {
    return flag.kind == machine::Operand::Kind::Flag && !is_free_lua_global(flag.call.function);
}

bool is_joined(const machine::Condition& condition) {
    return condition.kind == ConditionKind::And || condition.kind == ConditionKind::Or;
}

} // namespace

std::string LuaCode::call(const machine::Call& call) {
    std::string arguments;
    for (const machine::Argument& argument : call.arguments) {
        append_item(arguments, lua_argument(argument));
    }
    if (is_free_lua_global(call.function)) {
        return fmt::format("{}({})", call.function, arguments);
    }
    needs_.function_table = true;
    return fmt::format("{}{}({})", lua_function_table, lua_field(call.function), arguments);
}

std::vector<std::string> LuaCode::condition(const machine::Condition& condition) {
    if (!is_joined(condition)) {
        return {part(condition)};
    }
    const char* joint = condition.kind == ConditionKind::And ? "and " : "or ";
    std::vector<std::string> pieces;
    pieces.reserve(condition.parts.size());
    for (const machine::Condition& each : condition.parts) {
        pieces.push_back((pieces.empty() ? "" : joint) + part(each));
    }
    return pieces;
}

std::string LuaCode::operand(const machine::Operand& operand) {
    using Kind = machine::Operand::Kind;
    switch (operand.kind) {
    case Kind::Number:
        return lua_number(operand.number);
    case Kind::Variable:
        return "senses.variables" + lua_field(operand.name);
    case Kind::Name:
        return lua_string(operand.name);
    case Kind::Sense:
        if (operand.sense.is_boolean()) {
            return fmt::format("({} and 1 or 0)", operand.sense.path);
        }
        return operand.sense.path + (operand.name.empty() ? "" : lua_field(operand.name));
    case Kind::TimeInState:
        needs_.time_in_state = true;
        return "time_in_state()";
    default:
        const bool is_boolean = operand.kind == Kind::Flag && is_free_lua_global(operand.call.function);
        return is_boolean ? fmt::format("({} and 1 or 0)", call(operand.call)) : call(operand.call);
    }
}

// One of the function table gives 1 or 0, and to Lua both are true.
std::string LuaCode::flag(const machine::Operand& flag) {
    if (flag.kind == machine::Operand::Kind::Sense) {
        return flag.sense.path;
    }
    return call(flag.call) + (is_in_function_table(flag) ? " == 1" : "");
}

// A comparison is not turned round, as a query may give NaN.
std::string LuaCode::negation(const machine::Condition& negated) {
    if (negated.kind == ConditionKind::Always) {
        return "false";
    }
    if (negated.kind == ConditionKind::Flag && is_in_function_table(negated.left)) {
        return call(negated.left.call) + " == 0";
    }
    const bool needs_brackets = negated.kind == ConditionKind::Compare || negated.kind == ConditionKind::Not;
    needs_.negated_comparison = needs_.negated_comparison || needs_brackets;
    return needs_brackets ? fmt::format("not ({})", part(negated)) : "not " + part(negated);
}

std::string LuaCode::part(const machine::Condition& condition) {
    switch (condition.kind) {
    case ConditionKind::Always:
        return "true";
    case ConditionKind::Flag:
        return flag(condition.left);
    case ConditionKind::Compare:
        return fmt::format("{} {} {}", operand(condition.left), lua_sign(condition.comparison),
                           operand(condition.right));
    case ConditionKind::Not:
        return negation(condition.parts.front());
    default:
        return fmt::format("({})", fmt::join(this->condition(condition), " "));
    }
}

} // namespace ebertan::cli
