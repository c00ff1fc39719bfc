// The values of `senses` and `intent` that a condition can read.
#pragma once

#include "bindings/fields.hpp"

#include <string>
#include <vector>

namespace ebertan::machine {

// A field, or one part of it.
struct Sense {
    [[nodiscard]] bindings::Kind kind() const { return field->type.kind; }

    [[nodiscard]] bool is_boolean() const {
        return kind() == bindings::Kind::Boolean || kind() == bindings::Kind::Flags;
    }

    // Whether it is a condition by itself, which holds unless it is 0.
    [[nodiscard]] bool is_condition() const { return is_boolean() || field->type.is_optional(); }

    // Whether it is compared with a name in quotes.
    [[nodiscard]] bool has_names() const {
        return kind() == bindings::Kind::Word || kind() == bindings::Kind::Action;
    }

    // Whether it only tells things apart, so that it has no order, and equals no number.
    [[nodiscard]] bool is_identity() const {
        return has_names() || field->type.is_optional() || kind() == bindings::Kind::Self;
    }

    // A condition that uses it.
    [[nodiscard]] std::string example() const;

    std::string path; // as in Lua, such as "senses.cell.x". A variable's name is not part of it
    const char* help = "";
    const bindings::Field* field = nullptr;
    bool is_intent = false;
    uint32_t part = 0; // a coordinate's offset in its cell or point, a flag, or a variable's id
};

std::vector<Sense> all_senses();

} // namespace ebertan::machine
