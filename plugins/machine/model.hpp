// A machine file as plain data, and the one validation that the loader and the tools share.
#pragma once

#include "machine/senses.hpp"

#include <ebertan/plugin.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::machine {

struct Argument {
    uint32_t type = EBT_TYPE_NUMBER; // a number, a boolean, a name, a place or a point
    double number = 0;               // finite; 1 or 0 for a boolean
    std::string name;
    ebt_cell place{};
    ebt_point point{};
};

struct Call {
    ebt_function_id id = 0;
    std::string function; // spelt as it is registered
    std::vector<Argument> arguments;
};

// One side of a comparison. Each is read as a double.
struct Operand {
    enum class Kind : uint8_t {
        Number,
        Variable,    // the NPC's own; 0 if its character lacks it
        Query,       // one that gives a number
        Flag,        // a query that gives a boolean, read as 1 or 0
        TimeInState, // (the tick - the tick at which the NPC last ran an Enter) / the tick rate
        Sense,
        Name, // in quotes, on the right of a sense; `number` is its value there
    };

    Kind kind = Kind::Number;
    double number = 0; // finite
    std::string name;  // of a Variable, of the variable that a Sense reads, or a Name
    Call call;
    machine::Sense sense;
};

enum class Comparison : uint8_t { Less, Greater, AtMost, AtLeast, Equal, Unequal };

// Read from left to right, and only as far as the answer needs. With NaN, only Unequal holds.
struct Condition {
    enum class Kind : uint8_t {
        Always,
        Flag,    // `left`, which is a Flag or a Sense, is not 0
        Compare, // `left` with `right`
        Not,     // one part
        And,     // two parts or more
        Or,      // likewise
    };

    Kind kind = Kind::Always;
    Operand left;
    Comparison comparison = Comparison::Equal;
    Operand right;
    std::vector<Condition> parts;
};

struct Transition {
    size_t to = 0; // an index into the states, which may be that of its own
    Condition when;
};

struct State {
    std::string name;      // not empty, and unlike the others' in any letter case
    std::string animation; // may be empty
    std::vector<Call> enter;
    std::vector<Call> execute;
    std::vector<Call> exit;
    std::vector<Transition> transitions;
};

inline constexpr size_t most_states = 1000;

struct Machine {
    std::vector<State> states; // in the file's order
    size_t start = 0;
};

// Setup. Reports every fault to the host, at the line of its element, and gives nothing if one is an error.
// The host adds its own, such as unknown elements, when the setup call returns.
std::optional<Machine> read_machine(const ebt_host* host, const char* path);

} // namespace ebertan::machine
