#include "machine/model.hpp"

namespace ebertan::machine {

StateIndex Machine::first_leaf() const {
    StateIndex at = root;
    std::span<const StateIndex> wanted;
    while (!states[at].children.empty()) {
        const auto inside = [&](StateIndex outer) {
            return std::ranges::find_if(wanted, [&](StateIndex one) { return holds(outer, one); });
        };
        if (states[at].kind == Shape::Kind::Parallel) {
            at = states[at].children.front();
        } else if (inside(at) == wanted.end()) {
            wanted = states[at].start;
        } else if (const StateIndex target = *inside(at);
                   states[target].is_history() && states[target].parent == at) {
            wanted = states[target].start;
        } else {
            at = *std::ranges::find_if(
                states[at].children, [&](StateIndex child) { return child == target || holds(child, target); });
        }
    }
    return at;
}

States Machine::as_the_host_lists() const {
    States listed{first_leaf()};
    for (size_t state = 1; state < states.size(); ++state) {
        if (state != listed.front() && !states[state].is_history()) {
            listed.push_back(static_cast<StateIndex>(state));
        }
    }
    return listed;
}

} // namespace ebertan::machine
