// Where a value of one type may stand for another. In a script, as in BehaviorTree.CPP, a name may spell any
// value.
#pragma once

#include "logic/reading/context.hpp"

namespace ebertan::logic {

// `subject` is what an error calls the value.
Expression as(Expression value, Type type, const std::string& subject, const Context& context);

// A place or a point, whichever it is. A name that is not constant is read as `type`.
Expression as_somewhere(Expression value, Type type, const std::string& subject, const Context& context);

// Of the type of `model`, which may be a sense that has constants.
Expression like(const Expression& model, Expression value, const std::string& subject, const Context& context);

// Any value as a name.
Expression as_text(Expression value, const Context& context);

Expression as_condition(Expression value, const Context& context);

// As it is written, for an error.
std::string subject_of(const Expression& value);

} // namespace ebertan::logic
