// What each operator takes and gives.
#pragma once

#include "logic/reading/context.hpp"

namespace ebertan::logic {

Expression calculation(const Formula& formula, std::vector<Expression> operands, const Context& context);

// By a sign of arithmetic, or "..". In a script, "+" joins two names.
Expression combination(std::string_view sign, Expression left, Expression right, const Context& context);

Expression compared(Expression::Comparison how, Expression left, Expression right, const Context& context);
Expression negation(Expression condition, const Context& context);

// `kind` is And or Or.
Expression junction(Expression::Kind kind, std::vector<Expression> conditions, const Context& context);

Expression choice(Expression condition, Expression then, Expression otherwise, const Context& context);
Expression coordinate(Expression whole, const std::string& axis, const Context& context);
Expression item(Expression list, Expression index, const Context& context);

// Whether it is set, which all but parameters and variables always are.
Expression presence_of(Expression value);

// Unless it `creates`, the variable must be set already.
Expression assignment(const std::string& word, Expression value, bool creates, const Context& context);

} // namespace ebertan::logic
