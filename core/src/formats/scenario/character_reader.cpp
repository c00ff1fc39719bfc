#include "formats/scenario/character_reader.hpp"

#include "foundation/spelling.hpp"

#include <unordered_set>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

using Variables = std::vector<VariableDefinition>;

void read_type(const XmlValue& value, CharacterType& type) {
    auto number = static_cast<size_t>(type);
    if (value && value.text().find_first_of("+-0123456789") == 0) {
        value.read(number);
    } else if (const auto index = value.choice()) {
        number = *index + 1;
    }
    type = static_cast<CharacterType>(number);
}

// hp or mana, which start full.
VariableDefinition read_pool(const char* name, const XmlValue& maximum, const XmlValue& regain) {
    constexpr float seconds_to_refill = 1000;
    VariableDefinition pool{.name = name};
    maximum.read(pool.maximum);
    pool.start = pool.maximum;
    pool.regain = pool.maximum / seconds_to_refill;
    regain.read(pool.regain);
    return pool;
}

void read_attributes(const XmlElement& element, Variables& variables) {
    variables.push_back(
        read_pool(variable_names::hp, element.attribute(variable_names::hp), element.attribute("hpRegain")));

    const XmlValue mana_regain = element.attribute("manaRegain");
    if (const XmlValue mana = element.attribute("mana")) {
        variables.push_back(read_pool("mana", mana, mana_regain));
    } else if (mana_regain) {
        mana_regain.error(R"(manaRegain needs the attribute "mana")");
    }

    VariableDefinition energy{.name = "energy", .start = 100, .maximum = 100};
    element.attribute("energyRest").read(energy.rest);
    variables.push_back(energy);

    for (const char* name : {variable_names::level, variable_names::power, variable_names::defense}) {
        if (const XmlValue value = element.attribute(name)) {
            VariableDefinition strength{.name = name, .maximum = static_cast<float>(value.range().most)};
            value.read(strength.start);
            variables.push_back(strength);
        }
    }
}

void read_priors(const XmlElement& element, Variables& variables) {
    for (const char* name : {variable_names::live, variable_names::kill}) {
        const XmlValue value = element.attribute(name);
        VariableDefinition prior{.name = name, .maximum = static_cast<float>(value.range().most)};
        value.read(prior.start);
        variables.push_back(prior);
    }
}

VariableDefinition variable_of(const XmlElement& element) {
    VariableDefinition variable;
    element.attribute("name").read(variable.name);
    double maximum = largest_amount; // as typed, so that an equal start is never above it by rounding
    element.attribute("max").read(maximum);
    variable.maximum = static_cast<float>(maximum);
    variable.start = variable.maximum;
    element.attribute("start").read(variable.start, {0, maximum});
    element.attribute("regain").read(variable.regain);
    element.attribute("rest").read(variable.rest);
    element.attribute("public").read(variable.is_public);
    return variable;
}

void read_own_variables(const XmlElement& root, Variables& variables) {
    std::unordered_set<std::string> names;
    for (const VariableDefinition& variable : variables) {
        names.insert(variable.name);
    }
    for (const XmlElement& element : root.children("Variable", limits::variables)) {
        VariableDefinition variable = variable_of(element);
        if (names.insert(lower_case(variable.name)).second) {
            variables.push_back(std::move(variable));
        } else if (!variable.name.empty()) {
            element.error(fmt::format(R"(this character already has a variable "{}")", variable.name));
        }
    }
}

void read_speeds(const XmlElement& element, CharacterDefinition& character) {
    element.attribute("walk").read(character.walk_speed);
    element.attribute("run").read(character.run_speed);
    element.attribute("turn").read(character.turn_rate);
}

void read_senses(const XmlElement& element, SensesDefinition& senses) {
    element.attribute("sight").read(senses.sight);
    element.attribute("eye").read(senses.eye_height);
    senses.has_own_eye_height = static_cast<bool>(element.attribute("eye"));
    element.attribute("looks").read(senses.looks);
    element.attribute("listed").read(senses.listed);
    element.attribute("fov").read(senses.field_of_view);
    element.attribute("notice").read(senses.notice_seconds);
    element.attribute("fade").read(senses.fade_seconds);
    element.attribute("throughWalls").read(senses.through_walls);
}

void read_animations(const XmlElement& root, std::vector<AnimationDefinition>& animations) {
    std::unordered_set<std::string> states;
    for (const XmlElement& element : root.children("Animation", limits::animations)) {
        std::string state;
        std::string name;
        element.attribute("state").read(state);
        element.attribute("name").read(name);
        if (!state.empty() && !states.insert(state).second) {
            element.error(fmt::format(R"(the state "{}" already has an animation)", state));
        }
        animations.push_back({element.source(), state, Label(name)});
    }
}

} // namespace

CharacterDefinition read_character(const XmlElement& root) {
    CharacterDefinition character{.source = root.source()};
    character.name = to_name(path_from_utf8(character.source.file).stem());
    root.child_text("Name").read(character.name);
    root.child_text("Side").read(character.side);
    read_type(root.child_text("Type"), character.type);
    if (const auto attributes = root.child("Attributes")) {
        read_attributes(*attributes, character.variables);
    }
    read_priors(root.child_or_empty("Priors"), character.variables);
    read_own_variables(root, character.variables);
    read_speeds(root.child_or_empty("Speed"), character);
    read_senses(root.child_or_empty("Senses"), character.senses);
    if (const XmlValue mover = root.child_text("Mover")) {
        mover.read(character.mover);
        character.mover_source = mover.source();
    }
    if (const XmlValue selector = root.child_text("Selector")) {
        selector.read(character.selector);
        character.selector_source = selector.source();
    }
    read_animations(root, character.animations);
    return character;
}

} // namespace ebertan::core
