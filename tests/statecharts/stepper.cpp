#include "statecharts/stepper.hpp"

#include <algorithm>
#include <utility>

namespace ebertan::test::charts {

std::vector<std::string> Stepper::think(size_t mood, const std::vector<std::string>& events) {
    ++tick_;
    mood_ = mood;
    if (active_.empty()) {
        std::set<Id> entered;
        add_targets(start_of(machine), machine, entered);
        enter(entered);
    }
    bool has_stepped = false;
    for (const std::string& event : events) {
        has_stepped = step(event) || has_stepped;
    }
    if (!step(std::nullopt) && !has_stepped) {
        for (const Id id : active_) {
            say("execute ", id);
        }
    }
    return std::exchange(said_, {});
}

// The nearest first.
Ids Stepper::ancestors_of(Id id) const {
    Ids ancestors;
    for (std::optional<Id> parent = node(id).parent; parent; parent = node(*parent).parent) {
        ancestors.push_back(*parent);
    }
    return ancestors;
}

bool Stepper::is_within(Id inner, Id outer) const {
    const std::optional<Id> parent = node(inner).parent;
    return parent && (*parent == outer || is_within(*parent, outer));
}

Ids Stepper::start_of(Id id) const {
    return node(id).start.empty() ? Ids{node(id).states.front()} : node(id).start;
}

// With each history replaced by the states that it stands for.
Ids Stepper::effective(const Ids& targets) const {
    Ids states;
    for (const Id target : targets) {
        Ids meant{target};
        if (node(target).is_history()) {
            meant = remembered_.contains(target) ? remembered_.at(target) : effective(node(target).start);
        }
        states.insert(states.end(), meant.begin(), meant.end());
    }
    return states;
}

// The innermost state that a transition with targets neither leaves nor enters.
Id Stepper::domain_of(const Transition& transition) const {
    const Ids targets = effective(transition.targets);
    const auto will_do = [&](Id outer) {
        return node(outer).is_compound() &&
               std::ranges::all_of(targets, [&](Id target) { return is_within(target, outer); });
    };
    if (transition.is_internal && will_do(transition.source)) {
        return transition.source;
    }
    const Ids ancestors = ancestors_of(transition.source);
    const auto found = std::ranges::find_if(ancestors, will_do);
    return found == ancestors.end() ? machine : *found;
}

std::set<Id> Stepper::left_by(const Transition& transition) const {
    if (transition.targets.empty()) {
        return {};
    }
    std::set<Id> left = active_;
    const Id domain = domain_of(transition);
    std::erase_if(left, [&](Id id) { return !is_within(id, domain); });
    return left;
}

bool Stepper::holds(const Guard& guard) const {
    switch (guard.kind) {
    case Guard::Kind::MoodIs:
        return mood_ == guard.value;
    case Guard::Kind::TallyIs:
        return tally_ == guard.value;
    case Guard::Kind::InState:
        return active_.contains(guard.value);
    case Guard::Kind::NotInState:
        return !active_.contains(guard.value);
    default:
        return true;
    }
}

bool Stepper::is_enabled(const Transition& transition, const Event& event) const {
    const auto matches = [&](const std::string& kind) { return kind == "*" || kind == event; };
    const bool is_its_turn =
        event ? std::ranges::any_of(transition.events, matches) : transition.events.empty();
    const bool is_due =
        transition.after_ticks == 0 || tick_ - entered_at_.at(transition.source) >= transition.after_ticks;
    return is_its_turn && is_due && holds(transition.guard);
}

const Transition* Stepper::first_enabled(Id leaf, const Event& event) const {
    for (std::optional<Id> id = leaf; id; id = node(*id).parent) {
        for (const Transition& transition : node(*id).transitions) {
            if (is_enabled(transition, event)) {
                return &transition;
            }
        }
    }
    return nullptr;
}

// Of two that leave the same state, the earlier wins, unless the later's source lies within the earlier's.
Stepper::Transitions Stepper::without_conflicts(const Transitions& enabled) const {
    Transitions kept;
    for (const Transition* later : enabled) {
        const std::set<Id> left = left_by(*later);
        const auto conflicts = [&](const Transition* earlier) {
            return std::ranges::any_of(left_by(*earlier), [&](Id id) { return left.contains(id); });
        };
        const auto wins = [&](const Transition* earlier) {
            return conflicts(earlier) && !is_within(later->source, earlier->source);
        };
        if (std::ranges::none_of(kept, wins)) {
            std::erase_if(kept, conflicts);
            kept.push_back(later);
        }
    }
    return kept;
}

// For a history, the standard's own text enters all states up to the history's parent. That can be beyond the
// domain, where states are still active. Here the domain is the limit for every target.
void Stepper::add_targets(const Ids& targets, Id domain, std::set<Id>& entered) const {
    const Ids states = effective(targets);
    for (const Id state : states) {
        add_with_descendants(state, entered);
    }
    for (const Id state : states) {
        for (const Id ancestor : ancestors_of(state)) {
            if (is_within(ancestor, domain)) {
                entered.insert(ancestor);
                add_missing_regions(ancestor, entered);
            }
        }
    }
}

void Stepper::add_with_descendants(Id id, std::set<Id>& entered) const {
    entered.insert(id);
    if (node(id).is_compound()) {
        add_targets(start_of(id), id, entered);
    }
    add_missing_regions(id, entered);
}

void Stepper::add_missing_regions(Id id, std::set<Id>& entered) const {
    if (node(id).kind != Node::Kind::Parallel) {
        return;
    }
    for (const Id region : node(id).states) {
        if (std::ranges::none_of(entered, [&](Id inner) { return is_within(inner, region); })) {
            add_with_descendants(region, entered);
        }
    }
}

// A microstep. Returns whether any transition was taken.
bool Stepper::step(const Event& event) {
    Transitions enabled;
    for (const Id id : active_) {
        const Transition* first = node(id).states.empty() ? first_enabled(id, event) : nullptr;
        if (first != nullptr && std::ranges::count(enabled, first) == 0) {
            enabled.push_back(first);
        }
    }
    const Transitions taken = without_conflicts(enabled);
    leave(taken);
    std::set<Id> entered;
    for (const Transition* transition : taken) {
        said_.push_back(transition->words);
        tally_ = (tally_ + (transition->raises_tally ? 1 : 0)) % tally_count;
        if (!transition->targets.empty()) {
            add_targets(transition->targets, domain_of(*transition), entered);
        }
    }
    std::erase(said_, "");
    enter(entered);
    return !taken.empty();
}

void Stepper::remember(Id left) {
    for (const Id history : node(left).histories) {
        const bool is_deep = node(history).kind == Node::Kind::DeepHistory;
        Ids& states = remembered_[history] = Ids();
        std::ranges::copy_if(active_, std::back_inserter(states), [&](Id id) {
            return is_deep ? node(id).states.empty() && is_within(id, left) : node(id).parent == left;
        });
    }
}

void Stepper::leave(const Transitions& taken) {
    std::set<Id, std::greater<>> left;
    for (const Transition* transition : taken) {
        left.merge(left_by(*transition));
    }
    for (const Id id : left) {
        remember(id);
    }
    for (const Id id : left) {
        say("exit ", id);
        active_.erase(id);
    }
}

void Stepper::enter(const std::set<Id>& entered) {
    for (const Id id : entered) {
        active_.insert(id);
        entered_at_[id] = tick_;
        say("enter ", id);
    }
}

void Stepper::say(const char* verb, Id id) {
    if (node(id).speaks) {
        said_.push_back(verb + node(id).name);
    }
}

} // namespace ebertan::test::charts
