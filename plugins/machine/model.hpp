// A machine as plain data, with those that it includes.
#pragma once

#include "logic/reading/loading.hpp"
#include "logic/running/runner.hpp"
#include "logic/running/starts.hpp"

namespace ebertan::machine {

using StateIndex = uint16_t;
using States = std::vector<StateIndex>;

using logic::most_states;
inline constexpr size_t most_levels = 24;
inline constexpr StateIndex root = 0; // it holds all the others, and is never left

// A command or an assignment.
struct Step {
    logic::Expression what;
    logic::Origin origin;
};

struct Transition {
    States to;                   // with none, it leaves no state
    std::vector<std::string> on; // with none, it waits for no event
    logic::Expression when;
    bool is_internal = false;
    std::vector<Step> steps;
    std::string text; // as a cause
    logic::Origin origin;
};

// The states that lie within one follow it in their list.
struct Shape {
    enum class Kind : uint8_t { State, Parallel, History, DeepHistory };

    [[nodiscard]] bool is_history() const { return kind >= Kind::History; }

    Kind kind = Kind::State;
    StateIndex parent = root;
    StateIndex end = 0; // just past the last within it
    States children;    // but for histories
    States start;       // of a history, or of a State that has children
};

struct State : Shape {
    std::string name; // unlike the others' in any letter case
    std::string animation;
    logic::Origin origin;
    uint8_t ends = logic::status::idle; // its parent's outcome while it is active

    std::vector<Step> enter;
    std::vector<Step> execute;
    std::vector<Step> exit;
    std::vector<Transition> transitions;
    std::unique_ptr<logic::Runner> action;
    std::unique_ptr<logic::Runner> tree;

    logic::Slot<uint32_t> since;   // the tick at which it was entered, plus 1; 0 while it is not active
    logic::Slot<uint32_t> outcome; // the status of its action or its tree
};

struct Machine {
    [[nodiscard]] bool holds(StateIndex outer, StateIndex inner) const {
        return outer < inner && inner < states[outer].end;
    }

    // The first leaf that it starts in. The host knows that as state 0, and the others in their order.
    [[nodiscard]] StateIndex first_leaf() const;
    [[nodiscard]] States as_the_host_lists() const;

    std::vector<State> states; // the root, and the others in the file's order
    std::vector<logic::Start> starts;
    std::string identity; // of what holds it; empty if it is an NPC's behaviour

    // It is an NPC's behaviour, and no state lies within another. The intent then says which state is active,
    // and all have the root's `since`, which is that of the state entered last.
    bool is_flat = false;
};

// Setup. Reports every fault, and gives nothing if one is an error. The host adds its own, such as unknown
// elements, when the setup call returns.
std::optional<Machine> read_machine(logic::Loading& loading, const char* path,
                                    const logic::Holder& holder = {});

} // namespace ebertan::machine
