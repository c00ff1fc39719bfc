#include "logic/expression.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::logic {
namespace {

int64_t whole(double number) {
    return static_cast<int64_t>(number);
}

// It has the sign of the divisor, so that an index that counts down wraps round.
double remainder_of(double a, double b, double /*unused*/) {
    const double rest = std::fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

// Only those whose results are exact or correctly rounded, and so the same on every platform.
constexpr auto formulas = std::to_array<Formula>({
    {"+", 2, [](double a, double b, double) { return a + b; }},
    {"-", 2, [](double a, double b, double) { return a - b; }},
    {"*", 2, [](double a, double b, double) { return a * b; }},
    {"/", 2, [](double a, double b, double) { return a / b; }},
    {"%", 2, remainder_of},
    {"-", 1, [](double a, double, double) { return -a; }},
    {"&", 2, [](double a, double b, double) { return static_cast<double>(whole(a) & whole(b)); }, true},
    {"|", 2, [](double a, double b, double) { return static_cast<double>(whole(a) | whole(b)); }, true},
    {"^", 2, [](double a, double b, double) { return static_cast<double>(whole(a) ^ whole(b)); }, true},
    {"~", 1, [](double a, double, double) { return -std::trunc(a) - 1; }},
    {"min", 2, [](double a, double b, double) { return std::min(a, b); }},
    {"max", 2, [](double a, double b, double) { return std::max(a, b); }},
    {"clamp", 3, [](double a, double low, double high) { return std::min(std::max(a, low), high); }},
    {"abs", 1, [](double a, double, double) { return std::abs(a); }},
    {"floor", 1, [](double a, double, double) { return std::floor(a); }},
    {"ceil", 1, [](double a, double, double) { return std::ceil(a); }},
    {"sqrt", 1, [](double a, double, double) { return std::sqrt(a); }},
});

} // namespace

const Formula* formula_named(std::string_view name, size_t arity) {
    for (const Formula& formula : formulas) {
        if (formula.name == name && formula.arity == arity) {
            return &formula;
        }
    }
    return nullptr;
}

std::span<const Formula> all_formulas() {
    return formulas;
}

Expression constant(double number, Type type) {
    return {.type = type, .value = {number}};
}

Expression constant(std::string name) {
    return {.type = Type::Name, .name = std::move(name)};
}

Expression composite(Expression::Kind kind, Type type, std::vector<Expression> parts) {
    if (std::ranges::count(parts, Type::Unknown, &Expression::type) > 0) {
        return {};
    }
    Expression whole{kind, type, std::move(parts)};
    whole.has_effects = kind == Expression::Kind::Assign || type == Type::Nothing;
    for (const Expression& part : whole.parts) {
        whole.size += part.size;
        whole.depth = std::max(whole.depth, part.depth + 1);
        whole.has_effects = whole.has_effects || part.has_effects;
    }
    return whole;
}

Expression comparison(Expression::Comparison how, Expression left, Expression right) {
    Expression whole =
        composite(Expression::Kind::Compare, Type::Boolean, parts_of(std::move(left), std::move(right)));
    whole.comparison = how;
    return whole;
}

Expression reading_of(const OwnVariable& variable) {
    return {.kind = Expression::Kind::Own, .type = variable.type, .text = variable.name, .own = &variable};
}

} // namespace ebertan::logic
