#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Parts action_attributes() {
    const ActionDefinition usual;
    return {
        attribute("name", unique(name()), required, "What behaviours call it."),
        attribute("seconds", seconds(), by_default(usual.seconds), "From its start to its outcome."),
        attribute("success", number(0, 1), by_default(usual.success),
                  "The chance that it works. What this and `backfire` leave of 1 is the chance of a fizzle."),
        attribute("backfire", number(0, 1), by_default(usual.backfire), "The chance that it backfires."),
        attribute("range", number(0, 1000), by_default(usual.range),
                  "How many cells away its target may be, if it has effects on one."),
        attribute("speed", number(0, 1e6), by_default(24),
                  "Cells a second, of the missile that carries those effects. With 0 they land at once."),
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

const Part& actions_file() {
    static const Part root = element(
        "Actions", required, "What an NPC can cast, as a file in `actions/`.",
        {element("Action", many(), "A spell, a blow, or anything else that takes time and changes variables.",
                 action_attributes() + action_elements())});
    return root;
}

} // namespace ebertan::core::descriptions
