#include "machine.hpp"

#include "description.hpp"

#include <ebertan/plugin/described_xml.hpp>

#include <algorithm>

namespace basic_fsm {
namespace {

using ebertan::DescribedXml;
using ebertan::Setup;

std::string quoted(const std::string& name) {
    return '"' + name + '"';
}

Ticks read_ticks(Setup setup, DescribedXml element, const char* attribute) {
    const float seconds = element.number(attribute);
    return static_cast<Ticks>(std::lround(seconds * static_cast<float>(setup.host()->tick_rate)));
}

Thresholds read_thresholds(Setup setup, DescribedXml root) {
    Thresholds thresholds;
    thresholds.hurt = root.number("hurt");
    thresholds.nearly_dead = root.number("nearlyDead");
    thresholds.exhausted = root.number("exhausted");
    thresholds.tired = root.number("tired");
    thresholds.rested = root.number("rested");
    thresholds.mobbed = root.number("mobbed");
    thresholds.level_worth = root.number("levelWorth");
    thresholds.closeness = root.number("closeness");
    thresholds.hurry = root.number("hurry");
    thresholds.review = std::max(read_ticks(setup, root, "review"), Ticks{1});
    thresholds.remember = read_ticks(setup, root, "remember");
    thresholds.patience = read_ticks(setup, root, "patience");
    thresholds.strafe = read_ticks(setup, root, "strafe");
    if (thresholds.tired < thresholds.exhausted || thresholds.rested < thresholds.tired) {
        root.error(R"("tired" must lie between "exhausted" and "rested")");
    }
    return thresholds;
}

std::optional<size_t> find_state(Setup setup, DescribedXml element, const std::string& name) {
    for (size_t state = 0; state < state_names.size(); ++state) {
        if (name == state_names[state]) {
            return state;
        }
    }
    if (!name.empty()) {
        element.error("unknown state " + quoted(name) + setup.did_you_mean(name, state_names));
    }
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
ebt_action read_action(Setup setup, DescribedXml element, const std::vector<const char*>& known) {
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

StateRules read_rules(Setup setup, DescribedXml element, StateSet declared) {
    StateRules rules;
    rules.damage = element.number("damage");
    rules.healing = element.number("healing");
    rules.caution = element.number("caution");
    rules.hold = read_ticks(setup, element, "hold");
    for (const DescribedXml successor : element.children("Successor")) {
        if (successor.text().empty()) {
            successor.error("a state's name is missing");
        } else if (const auto state = find_state(setup, successor, successor.text())) {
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
    for (const DescribedXml action : element.children("Action")) {
        const ebt_action id = read_action(setup, action, known);
        if (id != 0 && std::find(rules.actions.begin(), rules.actions.end(), id) != rules.actions.end()) {
            action.error("a second <Action> named " + quoted(action.text()));
        }
        rules.actions.push_back(id);
    }
    rules.all_actions = element.child("AllActions").has_value();
    if (rules.all_actions && !rules.actions.empty()) {
        element.error("a state has either <AllActions/> or a list of <Action>, not both");
    }
    return rules;
}

StateSet declared_states(const std::vector<DescribedXml>& elements) {
    StateSet declared;
    for (size_t state = 0; state < state_names.size(); ++state) {
        declared[state] = std::any_of(elements.begin(), elements.end(), [&](DescribedXml element) {
            return element.text("name") == state_names[state];
        });
    }
    return declared;
}

} // namespace

Machine::Machine(Setup setup, ebertan::Parameters parameters)
    : energy(setup.variable("energy")), level(setup.variable("level")), live(setup.variable("live")),
      kill(setup.variable("kill")) {
    const auto root = DescribedXml::open(setup, "machines", parameters.name("machine"), machine_file());
    if (!root) {
        return;
    }
    thresholds = read_thresholds(setup, *root);
    const std::vector<DescribedXml> elements = root->children("State");
    const StateSet declared = declared_states(elements);
    StateSet read;
    for (const DescribedXml element : elements) {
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
