// A statechart as plain data, and its text as a machine's file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ebertan::test::charts {

using Id = size_t; // of a node. Ids rise in the file's order
using Ids = std::vector<Id>;

inline constexpr Id machine = 0; // the node that holds all others

struct Guard {
    enum class Kind : uint8_t { Always, MoodIs, TallyIs, InState, NotInState };

    Kind kind = Kind::Always;
    size_t value = 0; // a number, or a state
};

// `mood` is a variable of the character, and `tally` one of the machine.
inline constexpr size_t mood_count = 3;
inline constexpr size_t tally_count = 3;

inline constexpr uint32_t tick_rate = 4; // so that every time is an exact number of seconds

struct Transition {
    Id source = machine;
    Ids targets;
    std::vector<std::string> events;
    Guard guard;
    uint32_t after_ticks = 0;
    bool is_internal = false;
    bool raises_tally = false;
    std::string words; // which it says, unless empty
};

struct Node {
    enum class Kind : uint8_t { State, Parallel, ShallowHistory, DeepHistory };

    [[nodiscard]] bool is_history() const { return kind == Kind::ShallowHistory || kind == Kind::DeepHistory; }
    [[nodiscard]] bool is_compound() const { return kind == Kind::State && !states.empty(); }

    Kind kind = Kind::State;
    std::string name;
    std::optional<Id> parent;
    Ids states; // its children, but for the histories
    Ids histories;
    Ids start; // empty for the first of its states
    std::vector<Transition> transitions;
    bool speaks = false; // says "enter NAME", "execute NAME" and "exit NAME"
};

struct Chart {
    // Nodes must be added in the file's order.
    Id add(Id parent, Node::Kind kind, std::string name);

    [[nodiscard]] std::string xml() const;

    std::vector<Node> nodes{1};
};

} // namespace ebertan::test::charts
