// The functions and constants that belong to the language.
#pragma once

#include "logic/reading/context.hpp"

namespace ebertan::logic {

// Nothing if `word` is none of them, and then the arguments are left as they are.
std::optional<Expression> built_in(const std::string& word, Arguments& arguments, const Context& context);

Names built_in_names();

} // namespace ebertan::logic
