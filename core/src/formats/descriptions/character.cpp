#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Part attributes_element() {
    const Type strength = number(0, 1000);
    const Presence lacking = otherwise("the character does not have this variable");
    const Presence slowly = otherwise("0.1% of the maximum");
    return element("Attributes", required, "The character's hit points (hp), mana and strength in combat.",
                   {
                       attribute(variable_names::hp, number_in(above_zero(largest_amount)), required,
                                 "The maximum hit points. An NPC starts with this many."),
                       attribute("mana", amount(), lacking, "The maximum mana. An NPC starts with this much."),
                       attribute("hpRegain", signed_amount(), slowly,
                                 "How much hp rises each second. A negative number lowers it."),
                       attribute("manaRegain", signed_amount(), slowly,
                                 "How much mana rises each second. A negative number lowers it."),
                       attribute("energyRest", amount(), by_default(10),
                                 "How much `energy` an NPC recovers in each second of rest. Every character "
                                 "has a maximum of 100 energy."),
                       attribute(variable_names::level, strength, lacking,
                                 "A higher level increases the damage that the NPC deals, and reduces the "
                                 "damage that it takes."),
                       attribute(variable_names::power, strength, lacking,
                                 "More power increases the damage that the NPC deals."),
                       attribute(variable_names::defense, strength, lacking,
                                 "More defense reduces the damage that the NPC takes."),
                   });
}

Part priors_element() {
    return element(
        "Priors", optional,
        "The character's priorities. They affect which actions the `Rating` selector chooses, and how early "
        "BasicFSM retreats.",
        {
            attribute(variable_names::live, number(0, 100), by_default(50),
                      "How important it is to the NPC to stay alive. A higher number makes it more careful."),
            attribute(
                variable_names::kill, number(0, 100), by_default(50),
                "How important it is to the NPC to kill its enemy. A higher number makes it more aggressive."),
        });
}

Part speed_element() {
    const CharacterDefinition usual;
    return element("Speed", optional, "How fast the character moves and turns.",
                   {
                       attribute("walk", number(0, 1000), by_default(usual.walk_speed),
                                 "The walking speed, in cells per second."),
                       attribute("run", number(0, 1000), by_default(usual.run_speed),
                                 "The running speed, in cells per second."),
                       attribute("turn", number(0, 1e6), by_default(usual.turn_rate),
                                 "The turning speed, in degrees per second."),
                   });
}

Part senses_element() {
    const SensesDefinition usual;
    return element(
        "Senses", optional, "How well the character [sees and hears](senses.md).",
        {
            attribute("sight", number(0, 1000), by_default(usual.sight), "How far the NPC can see, in cells."),
            attribute("fov", number_in(above_zero(360)), by_default(usual.field_of_view),
                      "The field of view, in degrees. With 360 the NPC sees in every direction."),
            attribute("eye", number(0, highest_ground), by_default(usual.eye_height),
                      "The height of the eyes above the ground, in world units. In a scenario that has no map "
                      "and a `cellSize` above 1, the default is multiplied by `cellSize`."),
            attribute("looks", number_in(above_zero(1000)), by_default(usual.looks),
                      "How many times per second the NPC checks what it can see."),
            attribute("listed", whole_number(1, 32), by_default(usual.listed),
                      "How many visible characters the NPC's senses list, nearest first. Any others are only "
                      "counted."),
            attribute("notice", number(0, 3600), by_default(usual.notice_seconds),
                      "How many seconds the NPC needs to [notice](senses.md#noticing) an enemy at the limit of "
                      "its sight. It notices a nearer enemy sooner. With 0 it notices every enemy at once."),
            attribute("fade", number(0.01, 1e6), by_default(usual.fade_seconds),
                      "How many seconds it takes for the NPC's awareness of an enemy to fall from full to "
                      "zero, while the enemy is out of sight."),
            attribute("throughWalls", number(0, 1), by_default(usual.through_walls),
                      "How well the NPC senses a [stimulus](senses.md#stimuli), such as a noise, from behind a "
                      "wall. The radius of the stimulus is multiplied by this: with 1 walls make no "
                      "difference, and with 0 they block it."),
        });
}

Part variable_element() {
    const VariableDefinition usual;
    return element(
        "Variable", many(),
        "Declares a number that each NPC of this character has, such as ammunition. Actions can spend it and "
        "change it.",
        {
            attribute("name", unique(name()), required,
                      "The name that actions and conditions use for the variable."),
            attribute("max", amount(), required, "The highest value that the variable can have."),
            attribute("start", amount(), otherwise("`max`"),
                      "The starting value. It cannot be more than `max`."),
            attribute("regain", signed_amount(), by_default(usual.regain),
                      "How much the variable rises each second. A negative number lowers it."),
            attribute("rest", signed_amount(), by_default(usual.rest),
                      "How much the variable rises in each second of rest, in addition to `regain`."),
            attribute("public", yes_or_no(), by_default(usual.is_public),
                      "Whether the behaviours of other NPCs can read the variable. If not, they read 0."),
        });
}

Parts character_parts() {
    return {
        element("Name", name(), otherwise("the file's name"), "The name of the character."),
        element("Side", side(), by_default(CharacterDefinition().side),
                "The number of the character's side, or team. Different sides are enemies, unless the scenario "
                "makes them `<Allied>` or `<Neutral>`."),
        element("Type", one_of({"Villager", "Guard", "Enemy", "Boss", "Beast"}, whole_number(1, 5)),
                otherwise("`Enemy`"),
                "The kind of character, which the behaviours of other NPCs can read. The numbers 1 to 5 mean "
                "the same as the five words, in this order."),
        element("Mover", name(), optional,
                "The mover, which says how the character crosses the ground: the name of a `<Mover>` in the "
                "scenario, or else of a file in `movers/`. An NPC can override it."),
        element("Selector", name(), otherwise("`Rating`"),
                "The [selector](fights.md), which chooses the character's actions in a fight. An NPC can "
                "override it."),
        attributes_element(),
        priors_element(),
        speed_element(),
        senses_element(),
        variable_element(),
        element("Animation", many(),
                "Sets the animation name that the game receives when the NPC enters a state.",
                {attribute("state", name(), required, "The name of a state of the NPC's behaviour."),
                 attribute(
                     "name", name(), required,
                     "The name of the animation. It replaces the one that the behaviour has for this state.")}),
    };
}

} // namespace

const Part& character_file() {
    static const Part root = element("NPC", required,
                                     "The root of a file in `characters/`. It describes a character: the hit "
                                     "points, speed and senses that several NPCs can share.",
                                     character_parts());
    return root;
}

} // namespace ebertan::core::descriptions
