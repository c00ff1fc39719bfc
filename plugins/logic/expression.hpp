// A condition, a value or a command of a machine or a tree, with its names looked up and its types checked.
#pragma once

#include "logic/memory.hpp"
#include "logic/senses.hpp"

#include <span>

namespace ebertan::logic {

struct OwnVariable;

// A function of up to three numbers.
struct Formula {
    const char* name; // or its sign
    uint32_t arity;
    double (*apply)(double first, double second, double third);
    bool needs_whole_numbers = false;
};

// Null if there is none such.
const Formula* formula_named(std::string_view name, size_t arity);
std::span<const Formula> all_formulas();

// What a message and a stimulus have in common.
struct Event {
    Value kind{.name = ""};
    Value text{.name = ""};
    Value value{};
    Value from{};
    Value about{};
    Value cell{.place = {}};
    Value position{.point = {}};
};

struct Expression {
    enum class Kind : uint8_t {
        Constant,  // `value`, or `name`
        Own,       // `own`
        Parameter, // by its `index`
        Variable,  // the NPC's, by its `name`; 0 if its character lacks it
        Sense,     // `sense`; `name` is that of the variable that it reads
        Event,     // `of_event`
        Seconds,   // since the tick that lies, plus 1, at the offset `index`
        Stored,    // the uint32_t at the offset `index`
        InState,   // whether the NPC's state is that of the `index`
        Call,      // of the function `index`, which has the `name`, with a part for each parameter

        // These work on their parts.
        Coordinate, // of a place or a point: `name` is "x", "y" or "z"
        Item,       // of a list, or of a name with semicolons in it, by an index
        Count,      // of the items of either
        Has,        // whether a parameter or a variable is set
        Distance,
        Compose, // a place from two numbers, or a point from three
        Convert, // to `type`
        Formula, // `formula`
        Join,    // two names
        Compare, // by `comparison`
        Not,
        And,      // two or more, read from left to right, and only as far as the answer needs
        Or,       // likewise
        Choice,   // the second if the first holds, and else the third
        Assign,   // the second to the first, which is Own or a Sense of the intent
        Sequence, // each in turn; it gives the last
    };

    // With NaN, only Unequal and Far hold. Near is equal but for a float's rounding.
    enum class Comparison : uint8_t { Less, Greater, AtMost, AtLeast, Equal, Unequal, Near, Far };

    [[nodiscard]] bool is_constant() const { return kind == Kind::Constant; }

    Kind kind = Kind::Constant;
    Type type = Type::Unknown;
    std::vector<Expression> parts{};
    std::string text{}; // as it is written

    Value value{};
    std::string name{};
    uint32_t index = 0;
    Type item_type = Type::Unknown; // of a list
    const OwnVariable* own = nullptr;
    logic::Sense sense{};
    Value logic::Event::* of_event = nullptr;
    const logic::Formula* formula = nullptr;
    Comparison comparison = Comparison::Equal;
    bool has_effects = false; // it, or a part, assigns or commands

    uint32_t size = 1; // itself, and all within it
    uint32_t depth = 1;
};

Expression constant(double number, Type type = Type::Number);
Expression constant(std::string name);

template <class... Parts>
std::vector<Expression> parts_of(Parts&&... parts) {
    std::vector<Expression> all;
    all.reserve(sizeof...(parts));
    (all.push_back(std::forward<Parts>(parts)), ...);
    return all;
}

// Its type is unknown if that of a part is.
Expression composite(Expression::Kind kind, Type type, std::vector<Expression> parts);
Expression comparison(Expression::Comparison how, Expression left, Expression right);

// A variable of a machine, or an entry of a tree's blackboard.
struct OwnVariable {
    static constexpr uint32_t longest_name = 255; // bytes that one of the type Name holds

    std::string name;
    Type type;
    uint32_t offset;
    Slot<uint8_t> is_set;
    Slot<uint32_t> writes; // how often, if anyone asks
    bool may_be_unset;
};

Expression reading_of(const OwnVariable& variable);

} // namespace ebertan::logic
