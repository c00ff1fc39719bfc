// Which states are active, and which a transition enters, as W3C SCXML has it.
#pragma once

#include "machine/model.hpp"

namespace ebertan::machine {

// Some states, in the file's order.
class StateList {
public:
    void add(StateIndex state) { states_[count_++] = state; }
    [[nodiscard]] std::span<const StateIndex> all() const { return {states_.data(), count_}; }

    bool is_personal = false; // it holds for one NPC only, as it went by a history

private:
    std::array<StateIndex, most_states> states_;
    size_t count_ = 0;
};

class Hierarchy {
public:
    // Setup. The machine outlives it.
    Hierarchy(const Machine& machine, logic::Memory& memory);

    // The innermost state that a transition from `source` does not leave.
    [[nodiscard]] StateIndex domain_of(StateIndex source, const Transition& transition) const;

    // Whether it leads to the history of a state that holds its source. Its domain then depends on what that
    // history stands for, in each NPC's `memory`, and may lie within the usual one.
    [[nodiscard]] bool has_personal_domain(StateIndex source, const Transition& transition) const;
    [[nodiscard]] StateIndex domain_of(StateIndex source, const Transition& transition,
                                       const char* memory) const;

    // Adds the states that are entered within `state`, on the way to those `targets` that lie there. A history
    // is read in an NPC's `memory`; if that is null, it leads to its start.
    void add_entered(StateIndex state, std::span<const StateIndex> targets, const char* memory,
                     StateList& list) const;

    // Adds the states within `state` that `is_on` marks. They are a whole configuration, whatever it says.
    template <class IsOn>
    void add_marked(StateIndex state, IsOn is_on, StateList& list) const {
        const State& outer = states_[state];
        if (outer.kind == Shape::Kind::Parallel) {
            for (const StateIndex child : outer.children) {
                list.add(child);
                add_marked(child, is_on, list);
            }
        } else if (const auto child = std::ranges::find_if(outer.children, is_on);
                   child != outer.children.end()) {
            list.add(*child);
            add_marked(*child, is_on, list);
        } else {
            add_entered(state, {}, nullptr, list);
        }
    }

    // Has the histories of a state that is about to be left remember what is `active`.
    void remember(StateIndex state, std::span<const StateIndex> active, const logic::Cohort& cohort,
                  logic::Members members) const;

    void forget(const logic::Cohort& cohort, logic::Members members) const;

    [[nodiscard]] bool has_histories() const { return !marks_.empty(); }

private:
    [[nodiscard]] StateIndex domain_around(StateIndex source, bool is_internal, const States& targets) const;
    void add_meant(const States& targets, const char* memory, States& meant) const;
    void add_remembered(StateIndex history, const char* memory, StateList& list) const;

    const Machine& machine_;
    const std::vector<State>& states_;

    // For each history, by its parent and itself: whether each state that it covers was active.
    using Marks = std::map<StateIndex, logic::Slot<uint8_t>>;
    std::map<std::pair<StateIndex, StateIndex>, Marks> marks_;
};

} // namespace ebertan::machine
