// The operations that work out a value from the values of all their parts.
#pragma once

#include "logic/running/operation.hpp"

namespace ebertan::logic {

// With an operation for each part.
Compiled compile_mapping(const Expression& whole, std::vector<Compiled> parts, Origin origin);

// As a name, as `..` gives it. `words` are those of a sense that is one of some constants.
std::string text_of(Type type, const Value& value, const bindings::Enumeration* words, const ebt_host* host);

} // namespace ebertan::logic
