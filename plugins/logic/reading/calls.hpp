// Fitting arguments to a named function's parameters.
#pragma once

#include "logic/reading/context.hpp"

namespace ebertan::logic {

inline const ebt_parameter& parameter_of(const ebt_function& function, uint32_t index) {
    return *EBT_AT(const ebt_parameter, function.parameters, function.parameter_stride, index);
}

// With one argument for each parameter.
Expression call_of(const ebt_function& function, std::vector<Expression> arguments, const Context& context);

// A place may be written as two numbers there, or a point as three.
Expression call_as_written(const ebt_function& function, Arguments arguments, const Context& context);

// Of two numbers or three. `subject` is what an error calls them.
Expression place_of(std::vector<Expression> numbers, const std::string& subject, const Context& context);

} // namespace ebertan::logic
