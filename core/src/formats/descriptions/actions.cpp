#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Parts status_parts() {
    return {
        attribute("blocks",
                  matching(R"(\s*(move|cast|see)(\s+(move|cast|see))*\s*)", "any of `move`, `cast` and `see`"),
                  optional, "What an NPC cannot do while it has the status. Separate the words with spaces."),
        element(
            "Change", many(),
            "Changes one variable of the NPC that has the status. The change is undone when the status ends.",
            {
                attribute("variable", name(), required,
                          "The name of the variable to change. It cannot be `hp`."),
                attribute("amount", signed_amount(), required,
                          "The amount that is added to the variable. A negative number subtracts."),
            }),
    };
}

Part given_status_element() {
    const Parts attributes{
        attribute("name", name(), required,
                  "The name of the status. If this element has no `blocks` and no `<Change>`, the status is "
                  "the one with the same name elsewhere in this file or in the scenario."),
        attribute("seconds", number_in(above_zero(durations.most)), required,
                  "How many seconds the status lasts."),
        attribute("on", one_of({"target", "caster"}), by_default(0),
                  "Who receives the status: the target of the action, or the NPC that casts it."),
    };
    return element(
        "Status", many(),
        "A [status](abilities.md#statuses), such as a stun, that the action applies when it succeeds.",
        attributes + status_parts());
}

Parts ability_attributes() {
    return {
        attribute("cooldown", seconds(), by_default(0),
                  "How many seconds the NPC must wait before it can start this action again, counted from the "
                  "start of the action."),
        attribute("interruptible", yes_or_no(), by_default(false),
                  "Whether the action is cancelled when the caster takes damage."),
        attribute("radius", number_in(above_zero(1000)), optional,
                  "Makes the action affect an [area](abilities.md#areas): a circle of this many cells around "
                  "the target. With `cone`, this is the length of the cone."),
        attribute("cone", number_in(above_zero(360)), optional,
                  "Makes the area a cone that points from the caster towards the target. This is the width of "
                  "the cone, in degrees."),
        attribute("hits",
                  matching(R"(\s*(enemies|allies|neutrals|caster)(\s+(enemies|allies|neutrals|caster))*\s*)",
                           "any of `enemies`, `allies`, `neutrals` and `caster`"),
                  otherwise("`enemies`"), "Who is affected inside the area. Separate the words with spaces."),
    };
}

Parts action_attributes() {
    const ActionDefinition usual;
    return {
        attribute("name", unique(name()), required, "The name that behaviours use for the action."),
        attribute("seconds", seconds(), by_default(usual.seconds),
                  "The casting time: how many seconds pass between the start of the action and its result."),
        attribute("success", number(0, 1), by_default(usual.success),
                  "The chance that the action succeeds. If it neither succeeds nor backfires, it fizzles: the "
                  "costs are paid, and nothing happens."),
        attribute("backfire", number(0, 1), by_default(usual.backfire),
                  "The chance that the action backfires. It then has only `backfireDamage` and the effects "
                  "whose `when` is `backfires`."),
        attribute("range", number(0, 1000), by_default(usual.range),
                  "The greatest distance to the target, in cells. It applies only to an action that affects a "
                  "target. For a cone, the default is `radius`."),
        attribute("speed", number(0, 1e6), by_default(24),
                  "The speed of the missile that carries the effects to the target, in cells per second. With "
                  "0 there is no missile, and the effects apply at once. For an area, the default is 0."),
        attribute("resolve", one_of({"ebertan", "game"}), by_default(0),
                  "Who decides what happens to the target. With `game`, [your game decides](brain.md#hits). "
                  "The action's effects on the target then only tell behaviours what to expect. If it has "
                  "none, they expect 10 hp of damage."),
        attribute("mana", amount(), by_default(0),
                  "How much mana the action costs. This is a shorter way to write a `<Cost>`."),
        attribute("energy", amount(), by_default(0),
                  "How much energy the action costs. This is a shorter way to write a `<Cost>`."),
        attribute("damage", amount(), by_default(0),
                  "How much hp the target loses, before the scenario's `<Combat>` formula is applied. This is "
                  "a shorter way to write an `<Effect>`."),
        attribute("heal", amount(), by_default(0),
                  "How much hp the caster gains. This is a shorter way to write an `<Effect>`."),
        attribute("manaGain", amount(), by_default(0),
                  "How much mana the caster gains. This is a shorter way to write an `<Effect>`."),
        attribute("backfireDamage", amount(), by_default(0),
                  "How much hp the caster loses when the action backfires. This is a shorter way to write an "
                  "`<Effect>`."),
    };
}

Parts action_elements() {
    return {
        element("Cost", many(),
                "A cost that the caster pays when the action starts. A character that does not have the "
                "variable cannot use the action.",
                {
                    attribute("variable", name(), required,
                              "The name of the variable to pay from, such as `ammo`."),
                    attribute("amount", amount(), required, "The amount that is subtracted from the variable."),
                }),
        element("Effect", many(), "Changes a variable of the caster or of the target.",
                {
                    attribute("variable", name(), required, "The name of the variable to change."),
                    attribute("amount", signed_amount(), required,
                              "The amount that is added to the variable. A negative number subtracts."),
                    attribute("on", one_of({"caster", "target"}), by_default(0),
                              "Whose variable changes: the caster's or the target's."),
                    attribute("when", one_of({"works", "backfires"}), by_default(0),
                              "Whether the effect applies when the action succeeds or when it backfires. A "
                              "backfire can affect only the caster."),
                }),
        element("Stimulus", many(),
                "A [stimulus](senses.md#stimuli), such as a noise, that other NPCs can notice. It is made at "
                "the caster's position when the action succeeds.",
                {
                    attribute("kind", name(), required,
                              "The name by which behaviours recognise the stimulus, such as `fight`."),
                    attribute("radius", number_in(above_zero(1e5)), required,
                              "The distance within which NPCs notice the stimulus, in cells."),
                    attribute("value", signed_amount(), by_default(StimulusDefinition().value),
                              "A number that behaviours can read from the stimulus, such as how loud it is."),
                }),
    };
}

} // namespace

Part declared_status_element() {
    const Parts attributes{
        attribute("name", unique(name()), required,
                  "The name that behaviours, actions and the game use for the status."),
        attribute("seconds", number_in(above_zero(durations.most)), otherwise("until it is cleared"),
                  "How many seconds the status lasts, unless it is applied with another duration."),
    };
    return element("Status", many(),
                   "Declares a [status](abilities.md#statuses), such as a stun, so that actions or the game "
                   "can apply it by name.",
                   attributes + status_parts());
}

const Part& actions_file() {
    static const Part root = element(
        "Actions", required, "The root of a file in `actions/`. It lists the actions that an NPC can use.",
        {element("Action", many(),
                 "One action: a spell, an attack, or anything else that takes time and changes variables. The "
                 "NPC that uses it is called the caster.",
                 action_attributes() + ability_attributes() + action_elements() +
                     Parts{given_status_element()}),
         declared_status_element()});
    return root;
}

} // namespace ebertan::core::descriptions
