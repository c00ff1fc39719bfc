#include "machine/lua_code.hpp"

#include "machine/lua_words.hpp"
#include "names/letter_case.hpp"
#include "output/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace ebertan::cli {
namespace {

using logic::Expression;
using Operation = Expression::Kind;

std::string lua_constant(const Expression& constant) {
    const logic::Value& value = constant.value;
    switch (constant.type) {
    case logic::Type::Number:
        return lua_number(value.number);
    case logic::Type::Boolean:
        return value.number != 0 ? "true" : "false";
    case logic::Type::Place:
        return fmt::format("{{ x = {}, z = {} }}", value.place.x, value.place.z);
    case logic::Type::Point:
        return fmt::format("{{ x = {}, y = {}, z = {} }}", value.point.x, value.point.y, value.point.z);
    case logic::Type::Npc:
        return "nil";
    default:
        return lua_string(constant.name);
    }
}

// There, a boolean is 1 or 0, and to Lua both are true.
bool is_in_function_table(const Expression& value) {
    return value.kind == Operation::Call && !is_free_lua_global(value.name);
}

bool is_joined(const Expression& condition) {
    return condition.kind == Operation::And || condition.kind == Operation::Or;
}

std::string in_words(const Expression& value) {
    switch (value.kind) {
    case Operation::Own:
        return fmt::format(R"(the variable "{}")", value.own->name);
    case Operation::Parameter:
        return fmt::format(R"(the parameter "{}")", value.name);
    default:
        return fmt::format(R"("{}")", value.text);
    }
}

} // namespace

std::string LuaCode::statement(const Expression& step) {
    return step.kind == Operation::Assign ? value(step.parts[0]) + " = " + value(step.parts[1]) : call(step);
}

std::vector<std::string> LuaCode::condition(const Expression& condition) {
    if (!is_joined(condition)) {
        return {value(condition)};
    }
    const char* joint = condition.kind == Operation::And ? "and " : "or ";
    std::vector<std::string> pieces;
    pieces.reserve(condition.parts.size());
    for (const Expression& each : condition.parts) {
        pieces.push_back((pieces.empty() ? "" : joint) + value(each));
    }
    return pieces;
}

std::string LuaCode::call(const Expression& call) {
    std::string arguments;
    for (const Expression& argument : call.parts) {
        append_item(arguments, value(argument));
    }
    if (!is_in_function_table(call)) {
        return fmt::format("{}({})", call.name, arguments);
    }
    needs_.function_table = true;
    return fmt::format("{}{}({})", lua_function_table, lua_field(call.name), arguments);
}

// A machine takes the letter case that its world has, and `senses.variables` does not. So where characters
// differ on it, as with "mana" and "Mana", an export must ask as it runs.
std::string LuaCode::variable(const std::string& record, const std::string& name) const {
    for (ebt_variable id = 1; record == "senses.variables" && host_->variable_name(host_, id) != nullptr;
         ++id) {
        if (const char* other = host_->variable_name(host_, id);
            name != other && names::are_same(host_, name.c_str(), other)) {
            return fmt::format("ff_GetVariable({})", lua_string(name));
        }
    }
    return record + lua_field(name);
}

std::string LuaCode::value(const Expression& value) {
    const std::vector<Expression>& parts = value.parts;
    switch (value.kind) {
    case Operation::Constant:
        return lua_constant(value);
    case Operation::Variable:
        return variable("senses.variables", value.name);
    case Operation::Sense:
        if (value.sense.kind() == bindings::Kind::Claim) { // which is a table there
            return fmt::format("({} ~= nil)", value.sense.path);
        }
        return value.name.empty() ? value.sense.path : variable(value.sense.path, value.name);
    case Operation::Seconds:
        needs_.time_in_state = true;
        return "time_in_state()";
    case Operation::Call:
        if (is_in_function_table(value) && !is_numeric(value.type)) {
            break;
        }
        return call(value) + (is_in_function_table(value) && value.type == logic::Type::Boolean ? " == 1" : "");
    case Operation::Coordinate:
        return fmt::format(fmt::runtime(parts[0].kind == Operation::Sense ? "{}.{}" : "({}).{}"),
                           this->value(parts[0]), value.name);
    case Operation::Convert:
        if (value.type == logic::Type::Number) {
            return number(parts[0]);
        }
        if (value.type == logic::Type::Boolean) {
            return this->value(parts[0]) + " ~= nil";
        }
        break;
    case Operation::Compose:
        if (parts.size() == 2) {
            return fmt::format("{{ x = math.floor({}), z = math.floor({}) }}", number(parts[0]),
                               number(parts[1]));
        }
        return fmt::format("{{ x = {}, y = {}, z = {} }}", number(parts[0]), number(parts[1]),
                           number(parts[2]));
    case Operation::Formula:
        return calculation(value);
    case Operation::Compare:
        return comparison(value);
    case Operation::Not:
        return negation(parts[0]);
    case Operation::And:
    case Operation::Or:
        return fmt::format("({})", fmt::join(condition(value), " "));
    default:
        break;
    }
    throw Inexportable(in_words(value));
}

// A boolean counts as 1 or 0.
std::string LuaCode::number(const Expression& value) {
    if (value.type != logic::Type::Boolean) {
        return this->value(value);
    }
    if (value.is_constant()) {
        return lua_number(value.value.number);
    }
    return is_in_function_table(value) ? call(value) : fmt::format("({} and 1 or 0)", this->value(value));
}

// The two engines differ on %.
std::string LuaCode::calculation(const Expression& whole) {
    const std::string_view name = whole.formula->name;
    std::vector<std::string> operands;
    operands.reserve(whole.parts.size());
    for (const Expression& part : whole.parts) {
        operands.push_back(value(part));
    }
    if (name == "%") {
        throw Inexportable(in_words(whole));
    }
    if (name == "clamp") {
        return fmt::format("math.min(math.max({}, {}), {})", operands[0], operands[1], operands[2]);
    }
    if (name.size() > 1) {
        return fmt::format("math.{}({})", name, fmt::join(operands, ", "));
    }
    return operands.size() == 1 ? fmt::format("(-{})", operands[0])
                                : fmt::format("({} {} {})", operands[0], name, operands[1]);
}

// Places are tables, which are equal only if they are one.
std::string LuaCode::comparison(const Expression& whole) {
    constexpr std::array signs{"<", ">", "<=", ">=", "==", "~="};
    if (is_somewhere(whole.parts[0].type) || whole.parts[0].kind == Operation::Stored) {
        throw Inexportable(in_words(whole));
    }
    const std::string left = number(whole.parts[0]);
    return fmt::format("{} {} {}", left, signs.at(static_cast<size_t>(whole.comparison)),
                       number(whole.parts[1]));
}

// A comparison is not turned round, as a query may give NaN.
std::string LuaCode::negation(const Expression& negated) {
    if (negated.kind == Operation::Convert) {
        return "not " + value(negated.parts[0]);
    }
    if (is_in_function_table(negated)) {
        return call(negated) + " == 0";
    }
    const bool needs_brackets = negated.kind == Operation::Compare || negated.kind == Operation::Not;
    needs_.negated_comparison = needs_.negated_comparison || needs_brackets;
    return needs_brackets ? fmt::format("not ({})", value(negated)) : "not " + value(negated);
}

} // namespace ebertan::cli
