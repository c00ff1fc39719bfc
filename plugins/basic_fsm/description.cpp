#include "description.hpp"

#include "machine.hpp"

namespace basic_fsm {
namespace {

ebertan::xml::Type up_to_an_hour() {
    return ebertan::xml::number(0, 3600);
}

ebertan::xml::Parts threshold_attributes() {
    using namespace ebertan::xml;
    const Type share = number(0, 1);
    return {
        attribute("hurt", share, by_default(0.35),
                  "The NPC counts as hurt when its hp is below this fraction of the maximum."),
        attribute("nearlyDead", share, by_default(0.2),
                  "The NPC counts as nearly dead when its hp is below this fraction of the maximum."),
        attribute("mobbed", number(1, 100), by_default(2.6),
                  "The NPC counts as mobbed when there are more than this many attackers for each ally that it "
                  "sees. It counts itself as an ally."),
        attribute("levelWorth", number(0, 100), by_default(0.05),
                  "How much each level adds when the NPC compares its strength with an enemy's. Strength is hp "
                  "× (1 + level × `levelWorth`)."),
        attribute("exhausted", share, by_default(0.1),
                  "The NPC rests, even in a fight, when its energy is below this fraction of the maximum. It "
                  "cannot be more than `tired`."),
        attribute("tired", share, by_default(0.3),
                  "Outside a fight, the NPC starts to rest when its energy is below this fraction of the "
                  "maximum. In a fight, it stops resting at this fraction."),
        attribute("rested", share, by_default(0.8),
                  "Outside a fight, the NPC stops resting when its energy reaches this fraction of the "
                  "maximum. It cannot be less than `tired`."),
        attribute(
            "closeness", share, by_default(0.6),
            "How close the NPC gets to its foe in the Conflict state, as a fraction of its attack range."),
        attribute("hurry", up_to_an_hour(), by_default(30),
                  "The NPC hurries when its task has fewer than this many seconds left."),
        attribute("review", up_to_an_hour(), by_default(0.5),
                  "The longest time, in seconds, before the NPC reconsiders its state. It also does so at once "
                  "when it is hit, when it first sees an enemy, and when a cast ends."),
        attribute("remember", up_to_an_hour(), by_default(2),
                  "How many seconds the NPC keeps fighting or fleeing after it loses sight of all enemies. It "
                  "also looks for an unseen attacker for this long."),
        attribute("patience", up_to_an_hour(), by_default(6),
                  "How many seconds the NPC stays in the Defense state before it attacks again."),
        attribute("strafe", up_to_an_hour(), by_default(2.5),
                  "The average number of seconds between the sidesteps with which the NPC dodges missiles. 0 "
                  "means that it never sidesteps."),
    };
}

ebertan::xml::Part state_element() {
    using namespace ebertan::xml;
    const StateRules usual;
    const Type factor = number(0, 10);
    return element(
        "State", many(1),
        "The settings for one of the six states: which states can follow it, and which actions it allows.",
        {
            attribute("name", unique(one_of(state_names)), required, "The state that these settings are for."),
            attribute("damage", factor, by_default(usual.damage),
                      "Multiplies the damage of actions that start in this state."),
            attribute("healing", factor, by_default(usual.healing),
                      "Multiplies the healing of actions that start in this state."),
            attribute(
                "caution", factor, by_default(usual.caution),
                "Multiplies the NPC's fear in this state. Above 1 it retreats sooner, and below 1 later."),
            attribute("hold", up_to_an_hour(), by_default(0),
                      "The NPC stays in this state for at least this many seconds before it changes to a less "
                      "urgent one."),
            element("Successor", one_of(state_names), many(),
                    "A state that the NPC may change to from this one. That state needs its own `<State>` "
                    "element."),
            element("Action", name(), many(0, 1000),
                    "The name of an action that the NPC may start in this state. An action that the NPC does "
                    "not have is skipped, with a warning if the name looks like a typo."),
            element("AllActions", optional,
                    "Allows all of the NPC's actions in this state. Use it instead of `<Action>` elements."),
        });
}

} // namespace

const ebertan::xml::Part& machine_file() {
    using namespace ebertan::xml;
    static const Part root =
        element("BasicFSM", required,
                "The root of a file in `machines/` that holds settings for the BasicFSM behaviour.",
                threshold_attributes() + Parts{state_element()});
    return root;
}

} // namespace basic_fsm
