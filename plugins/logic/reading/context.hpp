// All that the reading of one expression draws on. Whoever finds a fault reports it, and then gives an
// expression of unknown type, so that reading can go on.
#pragma once

#include "logic/expression.hpp"
#include "logic/reading/faults.hpp"
#include "logic/reading/tokens.hpp"

namespace ebertan::logic {

using Names = std::vector<const char*>;
using Arguments = std::optional<std::vector<Expression>>; // none without brackets

// The names that a machine or a tree has of its own.
class Scope {
public:
    virtual ~Scope() = default;

    [[nodiscard]] virtual std::optional<Expression> find(const std::string& word, const Arguments& arguments,
                                                         const Faults& faults) = 0;

    // Hears that a value is assigned to `word`, before that is looked up.
    virtual void note_write(const std::string& /*word*/, Type /*type*/, bool /*creates*/) {}

    // For suggestions.
    [[nodiscard]] virtual Names names() const = 0;
};

class Vocabulary;

struct Context {
    // Reports an error.
    [[nodiscard]] Expression fail(const std::string& message) const {
        faults.error(message);
        return {};
    }

    [[nodiscard]] bool is_script() const { return dialect == Dialect::Script; }

    const Vocabulary* vocabulary;
    Scope* scope;
    Faults faults;
    Dialect dialect;
};

} // namespace ebertan::logic
