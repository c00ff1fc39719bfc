//     condition  = all {"or" all}
//     all        = factor {"and" factor}
//     factor     = "not" factor | "(" condition ")" | operand [comparison operand]
//     operand    = number | call
//     call       = word ["(" [argument {"," argument}] ")"]
//     argument   = number | name
//
// "true" and "yes" are the number 1, and "false" and "no" are 0.
#pragma once

#include "machine/reading/vocabulary.hpp"

namespace ebertan::machine {

// Each reports what is wrong, and then gives something harmless. An empty condition always holds.
Condition read_condition(std::string_view text, const Vocabulary& vocabulary, const Faults& faults);
Call read_call(std::string_view text, const Vocabulary& vocabulary, const Faults& faults);

} // namespace ebertan::machine
