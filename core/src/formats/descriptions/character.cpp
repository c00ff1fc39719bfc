#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Part attributes_element() {
    const Type strength = number(0, 1000);
    const Presence lacking = otherwise("no such variable");
    const Presence slowly = otherwise("0.1% of the maximum");
    return element(
        "Attributes", required, "Its hp, mana and strength.",
        {
            attribute(variable_names::hp, number_in(above_zero(largest_amount)), required,
                      "The maximum. It starts full."),
            attribute("mana", amount(), lacking, "The maximum. It starts full."),
            attribute("hpRegain", signed_amount(), slowly,
                      "How much hp rises each second. A negative number lowers it."),
            attribute("manaRegain", signed_amount(), slowly,
                      "How much mana rises each second. A negative number lowers it."),
            attribute("energyRest", amount(), by_default(10),
                      "How much `energy` a second of rest restores. Everyone has 100."),
            attribute(variable_names::level, strength, lacking,
                      "Raises the damage that it deals, and lowers what it takes."),
            attribute(variable_names::power, strength, lacking, "Raises the damage that it deals."),
            attribute(variable_names::defense, strength, lacking, "Lowers the damage that it takes."),
        });
}

Part priors_element() {
    return element(
        "Priors", optional, "What it cares about.",
        {
            attribute(variable_names::live, number(0, 100), by_default(50), "How much it cares to live."),
            attribute(variable_names::kill, number(0, 100), by_default(50), "How much it cares to kill."),
        });
}

Part speed_element() {
    const CharacterDefinition usual;
    return element(
        "Speed", optional, "How fast it moves and turns.",
        {
            attribute("walk", number(0, 1000), by_default(usual.walk_speed), "Cells a second, when it walks."),
            attribute("run", number(0, 1000), by_default(usual.run_speed), "Cells a second, when it runs."),
            attribute("turn", number(0, 1e6), by_default(usual.turn_rate), "Degrees a second."),
        });
}

Part senses_element() {
    const SensesDefinition usual;
    return element(
        "Senses", optional, "What it can [see](senses.md).",
        {
            attribute("sight", number(0, 1000), by_default(usual.sight), "How many cells far it sees."),
            attribute("fov", number_in(above_zero(360)), by_default(usual.field_of_view),
                      "Its field of view, in degrees."),
            attribute("eye", number(0, highest_ground), by_default(usual.eye_height),
                      "The height of its eyes above the ground, in world units. Without a map, the default is "
                      "multiplied by a cellSize above 1."),
            attribute("looks", number_in(above_zero(1000)), by_default(usual.looks),
                      "How many times a second it looks around."),
            attribute("listed", whole_number(1, 32), by_default(usual.listed),
                      "How many of those that it sees are listed in its senses."),
            attribute(
                "notice", number(0, 3600), by_default(usual.notice_seconds),
                "The seconds that it takes to [notice](senses.md#noticing) an enemy at the edge of its sight. "
                "Nearer ones take less. With 0 it notices at once."),
            attribute("fade", number(0.01, 1e6), by_default(usual.fade_seconds),
                      "The seconds in which its full awareness of an enemy fades, out of sight."),
            attribute(
                "throughWalls", number(0, 1), by_default(usual.through_walls),
                "The share of its radius within which it senses a [stimulus](senses.md#stimuli) from behind "
                "a wall."),
        });
}

Part variable_element() {
    const VariableDefinition usual;
    return element(
        "Variable", many(), "A number of its own, which actions can spend and change.",
        {
            attribute("name", unique(name()), required, "What actions and conditions call it."),
            attribute("max", amount(), required, "The most that it can be."),
            attribute("start", amount(), otherwise("`max`"), "What it is at first, which is at most `max`."),
            attribute("regain", signed_amount(), by_default(usual.regain),
                      "How much it rises each second. A negative number lowers it."),
            attribute("rest", signed_amount(), by_default(usual.rest),
                      "How much more it rises in each second of rest."),
            attribute("public", yes_or_no(), by_default(usual.is_public),
                      "Whether others' behaviours can read it."),
        });
}

Parts character_parts() {
    return {
        element("Name", name(), otherwise("the file's name"), "What it is called."),
        element("Side", side(), by_default(CharacterDefinition().side),
                "Sides that differ are enemies, unless the scenario says otherwise."),
        element("Type", one_of({"Villager", "Guard", "Enemy", "Boss", "Beast"}, whole_number(1, 5)),
                otherwise("`Enemy`"),
                "What others take it for. The numbers stand for the words, in this order."),
        element("Mover", name(), optional,
                "One of the scenario's movers, or else a file in `movers/`. An NPC may name another."),
        element("Selector", name(), otherwise("`Rating`"),
                "What chooses its actions. An NPC may name another."),
        attributes_element(),
        priors_element(),
        speed_element(),
        senses_element(),
        variable_element(),
        element("Animation", many(), "The animation that the event of entering a state names.",
                {attribute("state", name(), required, "A state of the behaviour."),
                 attribute("name", name(), required, "The animation, in place of the behaviour's own.")}),
    };
}

} // namespace

const Part& character_file() {
    static const Part root = element(
        "NPC", required, "A character: what an NPC is made of, as a file in `characters/`.", character_parts());
    return root;
}

} // namespace ebertan::core::descriptions
