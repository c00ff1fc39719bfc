#include "machine/hierarchy.hpp"

namespace ebertan::machine {

Hierarchy::Hierarchy(const Machine& machine, logic::Memory& memory)
    : machine_(machine), states_(machine.states) {
    for (size_t index = 0; index < states_.size() && !memory.is_too_large(); ++index) {
        const State& history = states_[index];
        if (!history.is_history()) {
            continue;
        }
        Marks& marks = marks_[{history.parent, static_cast<StateIndex>(index)}];
        for (auto state = static_cast<StateIndex>(history.parent + 1); state < states_[history.parent].end;
             ++state) {
            if (!states_[state].is_history() &&
                (history.kind == Shape::Kind::DeepHistory || states_[state].parent == history.parent)) {
                marks[state] = memory.add<uint8_t>("history " + machine.identity + '/' + history.name + " of " +
                                                   states_[state].name);
            }
        }
    }
}

StateIndex Hierarchy::domain_of(StateIndex source, const Transition& transition) const {
    return domain_around(source, transition.is_internal, transition.to);
}

bool Hierarchy::has_personal_domain(StateIndex source, const Transition& transition) const {
    return std::ranges::any_of(transition.to, [&](StateIndex target) {
        return states_[target].is_history() && machine_.holds(states_[target].parent, source);
    });
}

StateIndex Hierarchy::domain_of(StateIndex source, const Transition& transition, const char* memory) const {
    States meant;
    add_meant(transition.to, memory, meant);
    return domain_around(source, transition.is_internal, meant);
}

// In place of a history it adds the innermost states that are remembered, or else its start.
void Hierarchy::add_meant(const States& targets, const char* memory, States& meant) const {
    for (const StateIndex target : targets) {
        const State& state = states_[target];
        if (!state.is_history()) {
            meant.push_back(target);
            continue;
        }
        const size_t count_before = meant.size();
        for (const auto& [covered, slot] : marks_.at({state.parent, target})) {
            if (memory[slot.offset] != 0 &&
                (state.kind != Shape::Kind::DeepHistory || states_[covered].children.empty())) {
                meant.push_back(covered);
            }
        }
        if (meant.size() == count_before) {
            add_meant(state.start, memory, meant);
        }
    }
}

StateIndex Hierarchy::domain_around(StateIndex source, bool is_internal, const States& targets) const {
    const auto holds_all = [&](StateIndex outer) {
        return states_[outer].kind == Shape::Kind::State &&
               std::ranges::all_of(targets, [&](StateIndex target) { return machine_.holds(outer, target); });
    };
    StateIndex domain = is_internal ? source : states_[source].parent;
    while (domain != root && !holds_all(domain)) {
        domain = states_[domain].parent;
    }
    return domain;
}

void Hierarchy::add_entered(StateIndex state, std::span<const StateIndex> targets, const char* memory,
                            StateList& list) const {
    const State& outer = states_[state];
    if (outer.children.empty()) {
        return;
    }
    const auto target =
        std::ranges::find_if(targets, [&](StateIndex one) { return machine_.holds(state, one); });
    if (target != targets.end() && states_[*target].is_history() && states_[*target].parent == state) {
        add_remembered(*target, memory, list);
    } else if (outer.kind == Shape::Kind::Parallel) {
        for (const StateIndex child : outer.children) {
            list.add(child);
            add_entered(child, targets, memory, list);
        }
    } else if (target == targets.end()) {
        add_entered(state, outer.start, memory, list);
    } else {
        StateIndex child = *target;
        while (states_[child].parent != state) {
            child = states_[child].parent;
        }
        list.add(child);
        add_entered(child, targets, memory, list);
    }
}

void Hierarchy::add_remembered(StateIndex history, const char* memory, StateList& list) const {
    const StateIndex parent = states_[history].parent;
    const States& children = states_[parent].children;
    const auto was_active = [&](StateIndex state) {
        return memory != nullptr && memory[marks_.at({parent, history}).at(state).offset] != 0;
    };
    list.is_personal = true;
    const auto child = std::ranges::find_if(children, was_active);
    if (child == children.end()) {
        add_entered(parent, states_[history].start, memory, list);
    } else if (states_[history].kind == Shape::Kind::DeepHistory) {
        add_marked(parent, was_active, list);
    } else {
        add_entered(parent, {&*child, 1}, memory, list);
    }
}

void Hierarchy::remember(StateIndex state, std::span<const StateIndex> active, const logic::Cohort& cohort,
                         logic::Members members) const {
    for (auto history = marks_.lower_bound({state, 0});
         history != marks_.end() && history->first.first == state; ++history) {
        for (const auto& [covered, slot] : history->second) {
            cohort.set(slot, members, std::ranges::binary_search(active, covered) ? 1 : 0);
        }
    }
}

void Hierarchy::forget(const logic::Cohort& cohort, logic::Members members) const {
    for (const auto& [history, marks] : marks_) {
        for (const auto& [covered, slot] : marks) {
            cohort.set(slot, members, 0);
        }
    }
}

} // namespace ebertan::machine
