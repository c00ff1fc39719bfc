// An NPC's first think, and its first after an edit.
#include "machine/chart.hpp"

namespace ebertan::machine {

void Chart::settle(const Cohort& cohort, uint32_t member) const {
    for (const State& state : states_) {
        if (state.tree) {
            state.tree->settle(cohort, member);
        }
    }
    if (cohort.at(states_[root].since, member) == 0) {
        if (is_behaviour_) {
            begin(cohort, member);
        }
    } else {
        starts_.give_missing(cohort, logic::only(member));
        if (!machine_.is_flat) {
            repair(cohort, member);
        }
    }
    cohort.set(was_nested_, logic::only(member), 1);
}

void Chart::begin(const Cohort& cohort, uint32_t member) const {
    starts_.give_all(cohort, logic::only(member));
    const uint32_t shown = is_behaviour_ ? cohort.npc(member).intent().state : 0;
    StateList entered;
    hierarchy_.add_entered(root, shown == 0 ? Active() : Active(&listed_[shown], 1), nullptr, entered);
    enter_all(cohort, entered.all(), UINT16_MAX, logic::only(member));
}

// The states that were active stay so, wherever they lie now, as far as they can be active together. New states
// around them become active in silence. Where a state now lacks an active child, its start is entered.
void Chart::repair(const Cohort& cohort, uint32_t member) const {
    const Members one = logic::only(member);
    const auto since = [&](size_t state) -> uint32_t& { return cohort.at(states_[state].since, member); };
    States kept;
    for (auto state = static_cast<StateIndex>(states_.size() - 1); state != root; --state) {
        if (!states_[state].is_history() && since(state) != 0) {
            kept.push_back(state);
        }
    }
    // A flat machine marks no state. The host gives state 0 in place of one that is gone.
    if (const uint32_t shown = cohort.npc(member).intent().state;
        kept.empty() && is_behaviour_ && (shown != 0 || cohort.at(was_nested_, member) == 0)) {
        kept.push_back(listed_[shown]);
        since(kept.front()) = since(root);
    }
    std::ranges::stable_partition(kept, [&](StateIndex state) { return states_[state].children.empty(); });
    StateList active;
    hierarchy_.add_entered(root, kept, nullptr, active);
    for (const StateIndex state : kept) {
        if (!std::ranges::binary_search(active.all(), state)) {
            stop_work(cohort, state, one);
            since(state) = 0;
        }
    }
    const uint32_t last_change = since(root);
    show(cohort, active.all(), UINT16_MAX, one);
    since(root) = last_change;
    for (const StateIndex state : active.all()) {
        if (since(state) != 0) {
            continue;
        }
        if (std::ranges::any_of(
                kept, [&](StateIndex inner) { return machine_.holds(state, inner) && since(inner) != 0; })) {
            since(state) = last_change;
        } else {
            enter(cohort, state, one);
        }
    }
}

bool Chart::migrate(std::span<const char> old, char* memory) const {
    std::array<uint32_t, 2>
        words{}; // the thinks to the next check, or 0 before the first; and the tick of entering
    if (old.size() != sizeof(words)) {
        return false;
    }
    std::memcpy(words.data(), old.data(), sizeof(words));
    const uint32_t since = words[0] == 0 ? 0 : words[1] + 1;
    std::memcpy(memory + thinks_to_check_.offset, words.data(), sizeof(uint32_t));
    std::memcpy(memory + states_[root].since.offset, &since, sizeof(since));
    return true;
}

} // namespace ebertan::machine
