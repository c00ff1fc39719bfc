#include "machine/reading/doubts.hpp"

namespace ebertan::machine {
namespace {

std::vector<bool> reachable_in(const Machine& machine) {
    std::vector<bool> is_reached(machine.states.size());
    std::vector<bool> is_targeted(machine.states.size());
    for (States targets{root}; !targets.empty();) {
        const StateIndex target = targets.back();
        targets.pop_back();
        if (is_targeted[target]) {
            continue;
        }
        is_targeted[target] = true;
        const auto add = [&](const States& more) { targets.insert(targets.end(), more.begin(), more.end()); };
        add(machine.states[target].start);
        for (StateIndex at = target; !is_reached[at]; at = machine.states[at].parent) {
            const State& state = machine.states[at];
            is_reached[at] = true;
            add(state.kind == Shape::Kind::Parallel ? state.children : States());
            for (const Transition& transition : state.transitions) {
                add(transition.to);
            }
        }
    }
    return is_reached;
}

bool does_nothing(const State& state) {
    const auto has_steps = [](const Transition& transition) { return !transition.steps.empty(); };
    return state.enter.empty() && state.execute.empty() && state.exit.empty() && !state.outcome.exists() &&
           state.ends == logic::status::idle && std::ranges::none_of(state.transitions, has_steps);
}

// A state may only wait, while one around it acts.
bool all_do_nothing(const Machine& machine, size_t state) {
    return state == root ||
           (does_nothing(machine.states[state]) && all_do_nothing(machine, machine.states[state].parent));
}

void warn_of_hidden_transitions(const Machine& machine, const State& state, logic::Findings& findings) {
    bool always_leaves = false;
    for (const Transition& transition : state.transitions) {
        if (always_leaves && transition.on.empty()) {
            const std::string from = state.name.empty() ? "" : " from " + logic::in_quotes(state.name);
            const std::string to =
                transition.to.empty() ? "" : " to " + logic::in_quotes(machine.states[transition.to[0]].name);
            logic::Faults(findings, transition.origin)
                .warning(("the transition" + from).append(to) +
                         " is never taken, because an earlier transition is always taken first");
        }
        always_leaves |=
            transition.on.empty() && transition.when.is_constant() && transition.when.value.number != 0;
    }
}

} // namespace

void warn_of_doubts(const Machine& machine, logic::Findings& findings) {
    const std::vector<bool> is_reached = reachable_in(machine);
    const std::string& first = machine.states[machine.states[root].start.front()].name;
    for (size_t index = 0; index < machine.states.size(); ++index) {
        const State& state = machine.states[index];
        const logic::Faults faults(findings, state.origin);
        const std::string subject = "the state " + logic::in_quotes(state.name);
        if (!is_reached[index] && is_reached[state.parent]) {
            faults.warning(subject + " cannot be reached from " + logic::in_quotes(first));
        }

        // One with a transition waits for something.
        if (state.children.empty() && state.transitions.empty() && !state.is_history() &&
            all_do_nothing(machine, index)) {
            faults.warning(subject + " calls no function");
        }
        warn_of_hidden_transitions(machine, state, findings);
    }
}

} // namespace ebertan::machine
