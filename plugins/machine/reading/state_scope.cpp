#include "machine/reading/state_scope.hpp"

namespace ebertan::machine {
namespace {

using logic::Event;
using logic::Expression;

struct EventPart {
    const char* path;
    logic::Type type;
    logic::Value Event::* value;
};

constexpr auto event_parts = std::to_array<EventPart>({
    {"event.kind", logic::Type::Name, &Event::kind},
    {"event.text", logic::Type::Name, &Event::text},
    {"event.value", logic::Type::Number, &Event::value},
    {"event.from", logic::Type::Npc, &Event::from},
    {"event.about", logic::Type::Npc, &Event::about},
    {"event.cell", logic::Type::Place, &Event::cell},
    {"event.position", logic::Type::Point, &Event::position},
});

constexpr std::array outcome_words{"state.succeeded", "state.failed", "state.done"};

Expression stored_at(logic::Slot<uint32_t> slot) {
    return {.kind = Expression::Kind::Stored, .type = logic::Type::Number, .index = slot.offset};
}

} // namespace

std::optional<Expression> StateScope::find(const std::string& word, const logic::Arguments& arguments,
                                           const logic::Faults& faults) {
    const std::string ours = logic::folded(word);
    if (arguments) {
        return ours == "in_state" ? std::optional(in_state(*arguments, faults)) : std::nullopt;
    }
    for (const auto& [name, value] : unit_.values) {
        if (names::are_same(loading_.program.host, word.c_str(), name.c_str())) {
            return value;
        }
    }
    if (ours == "time_in_state") {
        return time_in_state();
    }
    for (const EventPart& part : event_parts) {
        if (ours == part.path) {
            return Expression{.kind = Expression::Kind::Event, .type = part.type, .of_event = part.value};
        }
    }
    if (std::ranges::count(outcome_words, ours) > 0) {
        return outcome(ours, faults);
    }
    return outer_ == nullptr ? std::nullopt : outer_->find(word, arguments, faults);
}

logic::Names StateScope::names() const {
    logic::Names all(outcome_words.begin(), outcome_words.end());
    for (const auto& [name, value] : unit_.values) {
        all.push_back(name.c_str());
    }
    for (const EventPart& part : event_parts) {
        all.push_back(part.path);
    }
    return all;
}

Expression StateScope::time_in_state() const {
    return {.kind = Expression::Kind::Seconds,
            .type = logic::Type::Number,
            .text = "time_in_state",
            .index = outline_.machine.states[state_].since.offset};
}

Expression StateScope::in_state(const std::vector<Expression>& arguments, const logic::Faults& faults) const {
    const Machine& machine = outline_.machine;
    if (arguments.size() != 1 || !arguments[0].is_constant() || arguments[0].type != logic::Type::Name) {
        faults.error("in_state takes the name of a state, in quotes");
        return {};
    }
    const States named = outline_.states_named(arguments[0].name, unit_, faults);
    if (named.size() != 1 || machine.states[named[0]].is_history()) {
        if (!named.empty()) {
            faults.error("in_state takes exactly one state, which must not be a history");
        }
        return {};
    }
    return is_active(named[0]);
}

Expression StateScope::is_active(StateIndex state) const {
    const Machine& machine = outline_.machine;
    if (!machine.is_flat) {
        return comparison(Expression::Comparison::Unequal, stored_at(machine.states[state].since),
                          logic::constant(0));
    }
    const States listed = machine.as_the_host_lists();
    return {.kind = Expression::Kind::InState,
            .type = logic::Type::Boolean,
            .index = static_cast<uint32_t>(std::ranges::find(listed, state) - listed.begin())};
}

bool StateScope::has_outcome(StateIndex index) const {
    const std::vector<State>& states = outline_.machine.states;
    const State& state = states[index];
    const auto ends = [&](StateIndex child) { return states[child].ends != logic::status::idle; };
    const auto can_end = [&](StateIndex child) { return has_outcome(child); };
    return state.outcome.exists() || std::ranges::any_of(state.children, ends) ||
           (state.kind == Shape::Kind::Parallel && !state.children.empty() &&
            std::ranges::all_of(state.children, can_end));
}

// With that status, or with either. A parallel state ends when all in it have, and fails if one of them has.
Expression StateScope::has_ended(StateIndex index, std::optional<uint8_t> how) const {
    using enum Expression::Kind;
    const std::vector<State>& states = outline_.machine.states;
    const State& state = states[index];
    std::vector<Expression> signs;
    if (state.outcome.exists()) {
        signs.push_back(comparison(how ? Expression::Comparison::Equal : Expression::Comparison::AtLeast,
                                   stored_at(state.outcome),
                                   logic::constant(how.value_or(logic::status::success))));
    }
    for (const StateIndex child : state.children) {
        if (states[child].ends != logic::status::idle &&
            states[child].ends == how.value_or(states[child].ends)) {
            signs.push_back(is_active(child));
        }
    }
    if (state.kind == Shape::Kind::Parallel && !state.children.empty() &&
        std::ranges::all_of(state.children, [&](StateIndex child) { return has_outcome(child); })) {
        const auto of_each = [&](Expression::Kind junction, std::optional<uint8_t> wanted) {
            std::vector<Expression> parts(state.children.size());
            std::ranges::transform(state.children, parts.begin(),
                                   [&](StateIndex child) { return has_ended(child, wanted); });
            return composite(junction, logic::Type::Boolean, std::move(parts));
        };
        signs.push_back(how == logic::status::failure
                            ? composite(And, logic::Type::Boolean,
                                        logic::parts_of(of_each(And, std::nullopt), of_each(Or, how)))
                            : of_each(And, how));
    }
    return composite(Or, logic::Type::Boolean, std::move(signs));
}

// Of the nearest state that has one.
Expression StateScope::outcome(const std::string& word, const logic::Faults& faults) const {
    const std::vector<State>& states = outline_.machine.states;
    StateIndex state = state_;
    while (state != root && !has_outcome(state)) {
        state = states[state].parent;
    }
    if (!has_outcome(state)) {
        faults.error(word + R"( needs a state with "do" or "tree", or with a state in it that "ends")");
        return {};
    }
    if (word == "state.done") {
        return has_ended(state, std::nullopt);
    }
    return has_ended(state, word == "state.failed" ? logic::status::failure : logic::status::success);
}

} // namespace ebertan::machine
