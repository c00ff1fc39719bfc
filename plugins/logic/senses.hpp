// The values of `senses` and `intent` that an expression can read.
#pragma once

#include "bindings/fields.hpp"
#include "logic/type.hpp"

#include <string>
#include <vector>

namespace ebertan::logic {

// A field, or one of its flags or variables.
struct Sense {
    [[nodiscard]] bindings::Kind kind() const { return field->type.kind; }
    [[nodiscard]] const bindings::Enumeration* words() const { return field->type.enumeration; }
    [[nodiscard]] Type type() const;

    // A condition that uses it.
    [[nodiscard]] std::string example() const;

    std::string path; // as in Lua, such as "senses.happened.hit". A variable's name is not part of it
    const char* help = "";
    const bindings::Field* field = nullptr;
    bool is_intent = false;
    uint32_t part = 0; // a flag, or a variable's id
};

std::vector<Sense> all_senses();

} // namespace ebertan::logic
