#include "machine/reading/outline.hpp"

#include "machine/reading/description.hpp"

namespace ebertan::machine {

using logic::in_quotes;

Outline::Outline(logic::Loading& loading, const char* path) : loading_(loading) {
    machine.states.emplace_back().origin = {path, 1};
    add_unit(path, root, 0);
    machine.states[root].end = static_cast<StateIndex>(machine.states.size());
    for (const Unit& unit : units) {
        find_start(unit.state, unit.element, unit);
    }
    for (size_t state = 1; state < sources.size(); ++state) {
        if (machine.states[state].kind != Shape::Kind::Parallel) {
            find_start(static_cast<StateIndex>(state), sources[state].element, units[sources[state].unit]);
        }
    }
}

void Outline::add_unit(const char* path, StateIndex state, size_t level) {
    const auto [opened, is_new] = loading_.machines.try_emplace(path);
    if (is_new) {
        opened->second = DescribedXml::open(Setup(loading_.program.host), path, machine_file());
    }
    const std::optional<DescribedXml> element = opened->second;
    if (!element) {
        ++loading_.findings.error_count; // which the host has reported
        return;
    }
    const Unit& unit =
        units.emplace_back(Unit{*element, path, state, state == root ? "" : machine.states[state].name + '.'});
    if (state == root) {
        sources.push_back({*element, 0});
    }
    constexpr double any_format = 1e6;
    if (element->plain().number("format", 1, 1, any_format) != 1) {
        faults_of(*element, unit)
            .error("this release reads machines of format 1, not " + element->text("format"));
    }
    add_children(*element, units.size() - 1, state, level);
    if (machine.states[state].children.empty() && !is_full_) {
        faults_of(*element, unit).error("the machine has no states");
    }
}

void Outline::add_children(const DescribedXml& element, size_t unit, StateIndex parent, size_t level) {
    const bool is_root = &element.description() == &machine_file();
    for (const DescribedXml& child : is_root ? element.children_among({"State", "Parallel"})
                                             : element.children_among({"State", "Parallel", "History"})) {
        if (machine.states.size() <= most_states && level < most_levels &&
            loading_.spend(1, faults_of(child, units[unit]))) {
            add_state(child, unit, parent, level);
            continue;
        }
        if (!std::exchange(is_full_, true)) {
            faults_of(child, units[unit])
                .error(level < most_levels
                           ? "a machine has at most " + std::to_string(most_states) + " states"
                           : "states can be nested at most " + std::to_string(most_levels) + " deep");
        }
        logic::pass_over(child.plain());
    }
}

void Outline::add_state(const DescribedXml& element, size_t unit, StateIndex parent, size_t level) {
    const auto index = static_cast<StateIndex>(machine.states.size());
    const std::string_view kind = element.description().name;
    sources.push_back({element, unit});
    State& state = machine.states.emplace_back();
    state.parent = parent;
    state.origin = faults_of(element, units[unit]).origin();
    name_state(index, element.text("name"), units[unit]);
    for (const char* for_the_editor : {"x", "y"}) {
        (void)element.number(for_the_editor);
    }
    if (kind == "History") {
        state.kind =
            choice(element, "deep", units[unit]) == 1U ? Shape::Kind::DeepHistory : Shape::Kind::History;
    } else {
        state.kind = kind == "State" ? Shape::Kind::State : Shape::Kind::Parallel;
        machine.states[parent].children.push_back(index);
        add_children(element, unit, index, level + 1);
    }
    if (const std::string included = kind == "State" ? element.text("machine") : ""; !included.empty()) {
        if (!machine.states[index].children.empty()) {
            faults_of(index).error("a state that includes a machine has no states of its own");
        }
        const char* path = loading_.find("machines", included, faults_of(index));
        loading_.within(path, faults_of(index), [&] { add_unit(path, index, level + 1); });
    }
    machine.states[index].end = static_cast<StateIndex>(machine.states.size());
}

// An export has a file for each state, and many file systems ignore letter case.
void Outline::name_state(StateIndex state, const std::string& name, const Unit& unit) {
    constexpr size_t longest_name = 200;
    const std::string& full = machine.states[state].name = unit.prefix + name;
    if (name.empty()) {
        ++loading_.findings.error_count; // which the description has reported
        return;
    }
    if (name.size() > longest_name) {
        faults_of(state).error("a state's name has at most " + std::to_string(longest_name) + " bytes");
        return;
    }
    for (const auto& [earlier, index] : states_by_name_) {
        if (names::are_same(loading_.program.host, full.c_str(), earlier.c_str())) {
            faults_of(state).error(
                "two states are named " + in_quotes(full) +
                (full == earlier ? "" : ", ignoring letter case; the other is " + in_quotes(earlier)));
            break;
        }
    }
    states_by_name_.try_emplace(full, state);
}

// A state's own `start` wins over that of the machine which it includes.
void Outline::find_start(StateIndex state, const DescribedXml& element, const Unit& unit) {
    const logic::Faults faults = faults_of(element, unit);
    State& own = machine.states[state];
    const StateIndex around = own.is_history() ? own.parent : state;
    const State& outer = machine.states[around];
    if (own.is_history() && outer.children.empty()) {
        faults.error("a history needs at least one sibling state");
    }
    if (const std::string names = element.text("start"); !names.empty()) {
        own.start = states_named(names, unit, faults);
    } else if (own.start.empty() && !outer.children.empty()) {
        const auto is_history = [&](StateIndex one) { return machine.states[one].is_history(); };
        own.start = outer.start.empty() || std::ranges::any_of(outer.start, is_history)
                        ? States{outer.children.front()}
                        : outer.start;
    }
    for (const StateIndex target : own.start) {
        const State& first = machine.states[target];
        if (!machine.holds(around, target)) {
            faults.error("the start " + in_quotes(first.name) + " does not lie within " +
                         in_quotes(outer.name));
        } else if (own.is_history() && first.is_history() && first.parent == around) {
            faults.error("a history cannot start with another history of the same state");
        }
    }
}

States Outline::states_named(const std::string& names, const Unit& unit, const logic::Faults& faults) const {
    if (const auto whole = states_by_name_.find(unit.prefix + names); whole != states_by_name_.end()) {
        return {whole->second};
    }
    States found;
    std::string_view rest = names;
    do {
        const std::string name(logic::take_item(rest));
        const auto named = states_by_name_.find(unit.prefix + name);
        if (named == states_by_name_.end()) {
            logic::Names known;
            for (size_t state = unit.state + 1U; state < machine.states[unit.state].end; ++state) {
                known.push_back(machine.states[state].name.c_str() + unit.prefix.size());
            }
            if (!is_full_) {
                faults.error(loading_.vocabulary.unknown("state", name, known));
            }
            return {};
        }
        const auto rival = std::ranges::find_if(
            found, [&](StateIndex other) { return exclude_each_other(named->second, other); });
        if (rival != found.end()) {
            faults.error(in_quotes(machine.states[*rival].name) + " and " + in_quotes(named->first) +
                         " cannot be entered together, as no <Parallel> separates them");
            return {};
        }
        found.push_back(named->second);
    } while (!rest.empty());
    return found;
}

// A history stands for all within the state around it.
bool Outline::exclude_each_other(StateIndex one, StateIndex other) const {
    for (StateIndex* state : {&one, &other}) {
        *state = machine.states[*state].is_history() ? machine.states[*state].parent : *state;
    }
    StateIndex around = std::min(one, other);
    while (around != root && !machine.holds(around, std::max(one, other))) {
        around = machine.states[around].parent;
    }
    return one == other || around == std::min(one, other) ||
           machine.states[around].kind != Shape::Kind::Parallel;
}

std::optional<size_t> Outline::choice(const DescribedXml& element, const char* attribute,
                                      const Unit& unit) const {
    const std::string given = element.text(attribute);
    const xml::Type& type = element.description().attribute(attribute).type;
    const std::vector<std::string> yes_or_no{"no", "yes", "false", "true", "0", "1", "off", "on"};
    const std::vector<std::string>& words = type.words.empty() ? yes_or_no : type.words;
    const auto found = std::ranges::find(words, logic::folded(given));
    if (found != words.end()) {
        return static_cast<size_t>(found - words.begin()) % (type.words.empty() ? 2 : words.size());
    }
    if (!given.empty()) {
        std::string listed;
        for (const std::string& word : type.words) {
            listed += (listed.empty() ? "one of " : ", ") + word;
        }
        faults_of(element, unit)
            .error(attribute + (' ' + in_quotes(given)) + " must be " +
                   (listed.empty() ? "yes or no" : listed));
    }
    return std::nullopt;
}

} // namespace ebertan::machine
