// A machine's calls and conditions as Lua.
#pragma once

#include "machine/model.hpp"

namespace ebertan::cli {

// For one file. It notes what its code needs from the head of that file.
class LuaCode {
public:
    struct Needs {
        bool function_table = false;
        bool time_in_state = false;
        bool negated_comparison = false;
    };

    std::string call(const machine::Call& call);

    // In pieces, between which a line may break.
    std::vector<std::string> condition(const machine::Condition& condition);

    [[nodiscard]] const Needs& needs() const { return needs_; }

private:
    std::string operand(const machine::Operand& operand);
    std::string flag(const machine::Operand& flag);
    std::string negation(const machine::Condition& negated);
    std::string part(const machine::Condition& condition);

    Needs needs_;
};

} // namespace ebertan::cli
