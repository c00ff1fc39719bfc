// A machine's calls and conditions as Lua.
#pragma once

#include "logic/expression.hpp"

#include <stdexcept>

namespace ebertan::cli {

// Its message is what state files have no form for, such as "a parameter".
struct Inexportable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// For one file, in a setup call. It notes what its code needs from the head of that file.
class LuaCode {
public:
    struct Needs {
        bool function_table = false;
        bool time_in_state = false;
        bool negated_comparison = false;
    };

    explicit LuaCode(const ebt_host* host) : host_(host) {}

    // These throw Inexportable.

    std::string statement(const logic::Expression& step);

    // In pieces, between which a line may break.
    std::vector<std::string> condition(const logic::Expression& condition);

    [[nodiscard]] const Needs& needs() const { return needs_; }

private:
    std::string call(const logic::Expression& call);
    [[nodiscard]] std::string variable(const std::string& record, const std::string& name) const;
    std::string value(const logic::Expression& value);
    std::string number(const logic::Expression& value);
    std::string calculation(const logic::Expression& whole);
    std::string comparison(const logic::Expression& whole);
    std::string negation(const logic::Expression& negated);

    const ebt_host* host_;
    Needs needs_;
};

} // namespace ebertan::cli
