#pragma once

#include "logic/running/operation.hpp"

namespace ebertan::logic {

// An operand whose value is kept when its condition causes a change.
struct Watch {
    std::string text;
    Type type;
    const bindings::Enumeration* words;
};

// Setup. `origin` is what a fault names. With `watches`, the first operands note what they give, and are
// listed.
Compiled compile(const Expression& expression, const ebt_host* host, Origin origin,
                 std::vector<Watch>* watches = nullptr);

// Likewise, into operations that are only ever asked `those_passing`, and must all be passed in turn.
std::vector<Compiled> compile_tests(const Expression& condition, const ebt_host* host, Origin origin,
                                    std::vector<Watch>* watches = nullptr);

} // namespace ebertan::logic
