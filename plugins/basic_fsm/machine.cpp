#include "machine.hpp"

#include <algorithm>

namespace basic_fsm {
namespace {

using ebertan::Setup;
using ebertan::Xml;

constexpr double longest_seconds = 3600;
constexpr size_t most_state_actions = 1000;

std::string quoted(const std::string& name) {
    return '"' + name + '"';
}

Ticks read_ticks(Setup setup, Xml element, const char* attribute, double fallback_seconds) {
    const float seconds = element.number(attribute, fallback_seconds, 0, longest_seconds);
    return static_cast<Ticks>(std::lround(seconds * static_cast<float>(setup.host()->tick_rate)));
}

Thresholds read_thresholds(Setup setup, Xml root) {
    Thresholds thresholds;
    thresholds.hurt = root.number("hurt", 0.35, 0, 1);
    thresholds.nearly_dead = root.number("nearlyDead", 0.2, 0, 1);
    thresholds.exhausted = root.number("exhausted", 0.1, 0, 1);
    thresholds.tired = root.number("tired", 0.3, 0, 1);
    thresholds.rested = root.number("rested", 0.8, 0, 1);
    thresholds.mobbed = root.number("mobbed", 2.6, 1, 100);
    thresholds.level_worth = root.number("levelWorth", 0.05, 0, 100);
    thresholds.closeness = root.number("closeness", 0.6, 0, 1);
    thresholds.hurry = root.number("hurry", 30, 0, longest_seconds);
    thresholds.review = std::max(read_ticks(setup, root, "review", 0.5), Ticks{1});
    thresholds.remember = read_ticks(setup, root, "remember", 2);
    thresholds.patience = read_ticks(setup, root, "patience", 6);
    thresholds.strafe = read_ticks(setup, root, "strafe", 2.5);
    if (thresholds.tired < thresholds.exhausted || thresholds.rested < thresholds.tired) {
        root.error(R"("tired" must lie between "exhausted" and "rested")");
    }
    return thresholds;
}

std::optional<size_t> find_state(Setup setup, Xml element, const std::string& name) {
    for (size_t state = 0; state < state_names.size(); ++state) {
        if (name == state_names[state]) {
            return state;
        }
    }
    element.error(name.empty() ? "a state's name is missing"
                               : "unknown state " + quoted(name) + setup.did_you_mean(name, state_names));
    return std::nullopt;
}

std::vector<const char*> known_actions(const ebt_host* host) {
    std::vector<const char*> names;
    while (const char* name = host->action_name(host, static_cast<ebt_action>(names.size() + 1))) {
        names.push_back(name);
    }
    return names;
}

// One file serves scenarios with different actions, so an unknown one is no error. A near miss is worth a word.
ebt_action read_action(Setup setup, Xml element, const std::vector<const char*>& known) {
    const std::string name = element.text();
    if (name.empty()) {
        element.error("an action's name is missing");
        return 0;
    }
    if (std::find(known.begin(), known.end(), name) == known.end()) {
        if (const std::string hint = setup.did_you_mean(name, known); !hint.empty()) {
            element.warning("nobody has the action " + quoted(name) + hint);
        }
    }
    return setup.action(name.c_str());
}

StateRules read_rules(Setup setup, Xml element, StateSet declared) {
    StateRules rules;
    rules.damage = element.number("damage", rules.damage, 0, 10);
    rules.healing = element.number("healing", rules.healing, 0, 10);
    rules.caution = element.number("caution", rules.caution, 0, 10);
    rules.hold = read_ticks(setup, element, "hold", 0);
    for (const Xml successor : element.children("Successor")) {
        if (const auto state = find_state(setup, successor, successor.text())) {
            if (rules.successors[*state]) {
                successor.error("a second <Successor> named " + quoted(successor.text()));
            }
            rules.successors.set(*state);
            if (!declared[*state]) {
                successor.error("this file has no <State> named " + quoted(successor.text()));
            }
        }
    }
    const std::vector<const char*> known = known_actions(setup.host());
    for (const Xml action : element.children("Action")) {
        if (rules.actions.size() == most_state_actions) {
            action.error("too many actions in a state; the most is " + std::to_string(most_state_actions));
            break;
        }
        const ebt_action id = read_action(setup, action, known);
        if (id != 0 && std::find(rules.actions.begin(), rules.actions.end(), id) != rules.actions.end()) {
            action.error("a second <Action> named " + quoted(action.text()));
        }
        rules.actions.push_back(id);
    }
    const std::vector<Xml> all_actions = element.children("AllActions");
    if (all_actions.size() > 1) {
        all_actions[1].error("a second <AllActions/>");
    }
    rules.all_actions = !all_actions.empty();
    if (rules.all_actions && !rules.actions.empty()) {
        element.error("a state has either <AllActions/> or a list of <Action>, not both");
    }
    return rules;
}

StateSet declared_states(const std::vector<Xml>& elements) {
    StateSet declared;
    for (size_t state = 0; state < state_names.size(); ++state) {
        declared[state] = std::any_of(elements.begin(), elements.end(),
                                      [&](Xml element) { return element.text("name") == state_names[state]; });
    }
    return declared;
}

} // namespace

Machine::Machine(Setup setup, ebertan::Parameters parameters)
    : energy(setup.variable("energy")), level(setup.variable("level")), live(setup.variable("live")),
      kill(setup.variable("kill")) {
    const std::optional<Xml> root = setup.xml("machines", parameters.name("machine"), "BasicFSM");
    if (!root) {
        return;
    }
    thresholds = read_thresholds(setup, *root);
    const std::vector<Xml> elements = root->children("State");
    if (elements.empty()) {
        root->error("a machine needs at least one <State>");
    }
    const StateSet declared = declared_states(elements);
    StateSet read;
    for (const Xml element : elements) {
        const auto state = find_state(setup, element, element.text("name"));
        StateRules rules = read_rules(setup, element, declared);
        if (state && read[*state]) {
            element.error("a second <State> named " + quoted(state_names[*state]));
        } else if (state) {
            read.set(*state);
            rules_[*state] = std::move(rules);
        }
    }
}

} // namespace basic_fsm
