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
        attribute("hurt", share, by_default(0.35), "The share of its hp below which it is hurt."),
        attribute("nearlyDead", share, by_default(0.2), "The share of its hp below which it is nearly dead."),
        attribute("mobbed", number(1, 100), by_default(2.6),
                  "The attackers for each ally, itself included, above which it is mobbed."),
        attribute("levelWorth", number(0, 100), by_default(0.05), "What a level adds to strength."),
        attribute("exhausted", share, by_default(0.1),
                  "The share of its energy below which it rests, even in a fight. It is at most `tired`."),
        attribute(
            "tired", share, by_default(0.3),
            "The share of its energy at which a rest in a fight ends, and below which one in peace starts."),
        attribute("rested", share, by_default(0.8),
                  "The share of its energy at which a rest in peace ends. It is at least `tired`."),
        attribute("closeness", share, by_default(0.6),
                  "The distance that it keeps in Conflict, as a share of its attack range."),
        attribute("hurry", up_to_an_hour(), by_default(30),
                  "The seconds left on a task below which it hurries."),
        attribute("review", up_to_an_hour(), by_default(0.5),
                  "The most seconds between reviews of its state. A hit, a first enemy or the end of a cast "
                  "brings one at once."),
        attribute("remember", up_to_an_hour(), by_default(2),
                  "The seconds that it fights or flees on once it sees no enemy, and seeks one who hit it."),
        attribute("patience", up_to_an_hour(), by_default(6),
                  "The seconds that it stays in Defense at a stretch."),
        attribute("strafe", up_to_an_hour(), by_default(2.5),
                  "The mean seconds between steps aside, which dodge missiles; 0 is never."),
    };
}

ebertan::xml::Part state_element() {
    using namespace ebertan::xml;
    const StateRules usual;
    const Type factor = number(0, 10);
    return element(
        "State", many(1), "One of the six states, and what it allows.",
        {
            attribute("name", unique(one_of(state_names)), required, "Which state this is."),
            attribute("damage", factor, by_default(usual.damage),
                      "Multiplies the damage of actions that start in this state."),
            attribute("healing", factor, by_default(usual.healing),
                      "Multiplies the healing of actions that start in this state."),
            attribute("caution", factor, by_default(usual.caution), "Multiplies fear in this state."),
            attribute("hold", up_to_an_hour(), by_default(0),
                      "The fewest seconds in this state before a calmer one."),
            element("Successor", one_of(state_names), many(),
                    "A state that may follow. It needs a `<State>` of its own."),
            element("Action", name(), many(0, 1000),
                    "An action that it may start. One that the NPC lacks is skipped, and a likely misspelling "
                    "gets a warning."),
            element("AllActions", optional, "In place of a list: any of the NPC's actions."),
        });
}

} // namespace

const ebertan::xml::Part& machine_file() {
    using namespace ebertan::xml;
    static const Part root =
        element("BasicFSM", required, "The settings of the behaviour BasicFSM, as a file in `machines/`.",
                threshold_attributes() + Parts{state_element()});
    return root;
}

} // namespace basic_fsm
