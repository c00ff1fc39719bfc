#include "formats/scenario/action_reader.hpp"

#include "formats/scenario/status_reader.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

using Changes = std::vector<VariableChange>;

// An attribute of <Action> that stands for a <Cost> or an <Effect>.
struct Shorthand {
    const char* attribute;
    Changes ActionDefinition::* changes;
    const char* variable;
    float sign;
};

constexpr std::array<Shorthand, 6> shorthands{{
    {"damage", &ActionDefinition::on_target, variable_names::hp, -1},
    {"heal", &ActionDefinition::on_caster, variable_names::hp, 1},
    {"manaGain", &ActionDefinition::on_caster, "mana", 1},
    {"mana", &ActionDefinition::costs, "mana", 1},
    {"energy", &ActionDefinition::costs, "energy", 1},
    {"backfireDamage", &ActionDefinition::on_backfire, variable_names::hp, -1},
}};

// A change of 0 is left out: a cost of no mana must not need a character that has mana.
void add(Changes& changes, VariableChange change, const XmlElement& element) {
    const auto is_same = [&](const VariableChange& other) { return other.variable == change.variable; };
    if (change.amount == 0 || change.variable.empty()) {
        return;
    }
    if (std::any_of(changes.begin(), changes.end(), is_same)) {
        element.error(fmt::format(R"(this action already changes "{}" in the same way)", change.variable));
    } else {
        changes.push_back(std::move(change));
    }
}

VariableChange read_change(const XmlElement& element) {
    VariableChange change;
    element.attribute("variable").read(change.variable);
    element.attribute("amount").read(change.amount);
    return change;
}

void read_effect(const XmlElement& element, ActionDefinition& action) {
    const bool on_target = element.attribute("on").choice() == 1U;
    const bool backfires = element.attribute("when").choice() == 1U;
    if (on_target && backfires) {
        element.error("a backfire can affect only the caster");
    }
    Changes& when_it_works = on_target ? action.on_target : action.on_caster;
    add(backfires ? action.on_backfire : when_it_works, read_change(element), element);
}

void read_changes(const XmlElement& element, ActionDefinition& action) {
    for (const Shorthand& shorthand : shorthands) {
        float amount = 0;
        element.attribute(shorthand.attribute).read(amount);
        add(action.*shorthand.changes, {shorthand.variable, shorthand.sign * amount}, element);
    }
    for (const XmlElement& cost : element.children("Cost", limits::action_parts)) {
        add(action.costs, read_change(cost), cost);
    }
    for (const XmlElement& effect : element.children("Effect", limits::action_parts)) {
        read_effect(effect, action);
    }
}

void read_chances(const XmlElement& element, ActionDefinition& action) {
    constexpr float rounding = 1e-6F;
    action.success = 0; // so that a bad one is its only error
    element.attribute("success").read(action.success);
    element.attribute("backfire").read(action.backfire);
    if (action.success + action.backfire > 1 + rounding) {
        element.error(
            fmt::format("success {} and backfire {} add up to more than 1", action.success, action.backfire));
    }
}

bool touches_others(const ActionDefinition& action) {
    return !action.on_target.empty() ||
           std::ranges::count(action.statuses, false, &StatusDefinition::is_on_caster) > 0;
}

void read_extent(const XmlElement& element, ActionDefinition& action) {
    static_assert(EBT_HITS_ENEMIES == 1 && EBT_HITS_ALLIES == 2 && EBT_HITS_NEUTRALS == 4 &&
                  EBT_HITS_CASTER == 8);
    const XmlValue radius = element.attribute("radius");
    const XmlValue cone = element.attribute("cone");
    const XmlValue hits = element.attribute("hits");
    if (!radius) {
        if (cone || hits) {
            element.error(fmt::format(R"({} needs the attribute "radius")", cone ? "cone" : "hits"));
        }
        return;
    }
    radius.read(action.area.radius);
    cone.read(action.area.cone);
    action.area.hits =
        hits ? read_word_set(hits, {"enemies", "allies", "neutrals", "caster"}) : uint32_t{EBT_HITS_ENEMIES};
    if (!touches_others(action)) {
        element.error(R"(an area needs damage, a <Status>, or an <Effect on="target">)");
    }
}

void read_reach(const XmlElement& element, ActionDefinition& action) {
    const XmlValue range = element.attribute("range");
    const XmlValue speed = element.attribute("speed");
    float missile_speed = 0;
    range.read(action.range);
    speed.read(missile_speed);
    if (action.area.cone > 0) {
        action.range = range ? action.range : action.area.radius;
        if (speed && missile_speed > 0) {
            element.error("a cone has no missile, so it cannot have a speed");
        }
    } else if (touches_others(action)) {
        action.missile_speed = speed || action.area.radius == 0 ? missile_speed : 0;
    } else if (range || speed) {
        element.warning("range and speed apply only to an action that has an effect on a target");
    }
}

StimulusDefinition read_stimulus(const XmlElement& element) {
    StimulusDefinition stimulus;
    element.attribute("kind").read(stimulus.kind);
    element.attribute("radius").read(stimulus.radius);
    element.attribute("value").read(stimulus.value);
    return stimulus;
}

// Behaviours know an attack by its effects, so one whose damage only the game knows is given some.
void read_resolver(const XmlElement& element, ActionDefinition& action) {
    constexpr float expected_damage = 10;
    action.is_the_games = element.attribute("resolve").choice() == 1U;
    if (action.is_the_games && !touches_others(action)) {
        action.on_target.push_back({variable_names::hp, -expected_damage});
    }
}

ActionDefinition read_action(const XmlElement& element) {
    ActionDefinition action{.source = element.source()};
    element.attribute("name").read(action.name);
    element.attribute("seconds").read(action.seconds);
    read_chances(element, action);
    read_changes(element, action);
    element.attribute("cooldown").read(action.cooldown);
    element.attribute("interruptible").read(action.is_interruptible);
    action.statuses = read_given_statuses(element);
    read_resolver(element, action);
    read_extent(element, action);
    read_reach(element, action);
    for (const XmlElement& stimulus : element.children("Stimulus", limits::action_parts)) {
        action.stimuli.push_back(read_stimulus(stimulus));
    }
    return action;
}

} // namespace

ActionSetDefinition read_actions(const XmlElement& root) {
    ActionSetDefinition set{.source = root.source(), .statuses = read_declared_statuses(root)};
    std::unordered_set<std::string> names;
    for (const XmlElement& element : root.children({"Action"})) {
        if (set.actions.size() == most_actions) {
            throw InputError(element.source(), fmt::format("a file has at most {} actions", most_actions));
        }
        ActionDefinition action = read_action(element);
        if (names.insert(lower_case(action.name)).second) {
            set.actions.push_back(std::move(action));
        } else if (!action.name.empty()) {
            element.error(fmt::format(R"(this file already has an action "{}")", action.name));
        }
    }
    return set;
}

} // namespace ebertan::core
