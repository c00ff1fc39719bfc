// From the loosest to the tightest:
//
//     a machine                a script
//                              a; b
//                              a := b    a = b    a += b    -=    *=    /=
//                              a ? b : c
//     or                       ||
//     and                      &&
//     not a
//     <  >  <=  >=  =  <>      <  >  <=  >=  ==  !=, which may be chained
//                              |  ^
//                              &
//     +  -  ..                 +  -  ..
//     *  /  %                  *  /  %
//     -a                       -a    !a    ~a
//     a[b]    a.x    (a)    word    word(a, b)    number    'name'
#pragma once

#include "logic/reading/context.hpp"

namespace ebertan::logic {

Expression read_value(std::string_view text, const Context& context);

// An empty one always holds.
Expression read_condition(std::string_view text, const Context& context);

// Of a command or a lasting action, whichever EBT_FUNCTION_* `kind` is.
Expression read_call(std::string_view text, uint32_t kind, const Context& context);

} // namespace ebertan::logic
