#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Parts status_parts() {
    return {
        attribute("blocks",
                  matching(R"(\s*(move|cast|see)(\s+(move|cast|see))*\s*)", "any of `move`, `cast` and `see`"),
                  optional, "What its bearer cannot do, separated by spaces."),
        element("Change", many(), "A change to one of its bearer's variables, which is undone when it ends.",
                {
                    attribute("variable", name(), required, "The variable that changes. It cannot be `hp`."),
                    attribute("amount", signed_amount(), required, "What is added to it."),
                }),
    };
}

Part given_status_element() {
    const Parts attributes{
        attribute("name", name(), required,
                  "What behaviours know it by. Without `blocks` or a `<Change>`, it means what this name does "
                  "elsewhere in the file or the scenario."),
        attribute("seconds", number_in(above_zero(durations.most)), required, "How long it lasts."),
        attribute("on", one_of({"target", "caster"}), by_default(0), "Who gets it."),
    };
    return element("Status", many(), "A [status](abilities.md#statuses) that the action gives when it works.",
                   attributes + status_parts());
}

Parts ability_attributes() {
    return {
        attribute("cooldown", seconds(), by_default(0), "The least seconds from one start of it to the next."),
        attribute("interruptible", yes_or_no(), by_default(false),
                  "Whether damage to the caster breaks it off."),
        attribute("radius", number_in(above_zero(1000)), optional,
                  "Gives it an [area](abilities.md#areas): so many cells around the target, or the length of "
                  "its cone."),
        attribute("cone", number_in(above_zero(360)), optional,
                  "The area spreads from the caster towards the target, and is so many degrees wide."),
        attribute("hits",
                  matching(R"(\s*(enemies|allies|neutrals|caster)(\s+(enemies|allies|neutrals|caster))*\s*)",
                           "any of `enemies`, `allies`, `neutrals` and `caster`"),
                  otherwise("`enemies`"), "Whom the area hits, separated by spaces."),
    };
}

Parts action_attributes() {
    const ActionDefinition usual;
    return {
        attribute("name", unique(name()), required, "What behaviours call it."),
        attribute("seconds", seconds(), by_default(usual.seconds), "From its start to its outcome."),
        attribute("success", number(0, 1), by_default(usual.success),
                  "The chance that it works. What this and `backfire` leave of 1 is the chance of a fizzle."),
        attribute("backfire", number(0, 1), by_default(usual.backfire), "The chance that it backfires."),
        attribute("range", number(0, 1000), by_default(usual.range),
                  "How many cells away its target may be, if it has effects on one. For a cone, the default is "
                  "its `radius`."),
        attribute("speed", number(0, 1e6), by_default(24),
                  "Cells a second, of the missile that carries those effects. With 0 they land at once, which "
                  "is the default for an area."),
        attribute("resolve", one_of({"ebertan", "game"}), by_default(0),
                  "With `game`, the game [decides what it does](brain.md#hits) to its target. Its effects on a "
                  "target are then what behaviours expect of it; without any, that is 10 hp of damage."),
        attribute("mana", amount(), by_default(0), "Short for a `<Cost>` of mana."),
        attribute("energy", amount(), by_default(0), "Short for a `<Cost>` of energy."),
        attribute("damage", amount(), by_default(0), "Short for an `<Effect>` that takes hp from the target."),
        attribute("heal", amount(), by_default(0), "Short for an `<Effect>` that gives hp to the caster."),
        attribute("manaGain", amount(), by_default(0),
                  "Short for an `<Effect>` that gives mana to the caster."),
        attribute("backfireDamage", amount(), by_default(0),
                  "Short for an `<Effect>` that takes hp from the caster when it backfires."),
    };
}

Parts action_elements() {
    return {
        element("Cost", many(), "What is paid at the start. A character that lacks the variable cannot pay.",
                {
                    attribute("variable", name(), required, "The variable that pays."),
                    attribute("amount", amount(), required, "How much is paid."),
                }),
        element("Effect", many(), "A change to a variable of the caster or of the target.",
                {
                    attribute("variable", name(), required, "The variable that changes."),
                    attribute("amount", signed_amount(), required, "What is added to it."),
                    attribute("on", one_of({"caster", "target"}), by_default(0), "Whose variable it is."),
                    attribute("when", one_of({"works", "backfires"}), by_default(0),
                              "The outcome that brings it about. A backfire affects only the caster."),
                }),
        element(
            "Stimulus", many(),
            "What others can [notice](senses.md#stimuli) at the caster when the action works, such as a noise.",
            {
                attribute("kind", name(), required, "What behaviours know it by, such as `fight`."),
                attribute("radius", number_in(above_zero(1e5)), required, "How many cells far it carries."),
                attribute("value", signed_amount(), by_default(StimulusDefinition().value),
                          "A number for behaviours to read."),
            }),
    };
}

} // namespace

Part declared_status_element() {
    const Parts attributes{
        attribute("name", unique(name()), required, "What behaviours, actions and the game know it by."),
        attribute("seconds", number_in(above_zero(durations.most)), otherwise("until it is cleared"),
                  "How long it lasts, unless its giver says."),
    };
    return element("Status", many(),
                   "Declares a [status](abilities.md#statuses), for the game or for actions to give.",
                   attributes + status_parts());
}

const Part& actions_file() {
    static const Part root = element(
        "Actions", required, "What an NPC can cast, as a file in `actions/`.",
        {element("Action", many(), "A spell, a blow, or anything else that takes time and changes variables.",
                 action_attributes() + ability_attributes() + action_elements() +
                     Parts{given_status_element()}),
         declared_status_element()});
    return root;
}

} // namespace ebertan::core::descriptions
