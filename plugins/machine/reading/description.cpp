#include "machine/reading/description.hpp"

#include "machine/model.hpp"

namespace ebertan::machine {
namespace {

using namespace xml;

const Type& value_types() {
    static const Type types = one_of({"number", "boolean", "name", "place", "point", "npc"});
    return types;
}

Parts steps() {
    return {
        element("Call", name(), many(),
                "Calls a command, such as `ff_Stand` or `ff_GoTo(post)`. `<Call>` and `<Set>` elements run in "
                "the order in which they are written."),
        element(
            "Set", many(), "Assigns a value to a variable.",
            {attribute(
                 "name", name(), required,
                 "The name of a variable of the machine, or of a field of the intent, such as `intent.pace`."),
             attribute("to", name(), required,
                       "The new value, as an [expression](expressions.md) such as `alarms + 1`.")}),
    };
}

Part transition() {
    return element(
        "Transition", many(),
        "A rule for changing state. The first transition whose conditions are met is taken. A transition "
        "directly inside `<Machine>` applies in every state.",
        Parts{
            attribute(
                "to", name(), otherwise("the state does not change"),
                "The exact name of the state to go to. To enter several states of a `<Parallel>`, separate "
                "their names with `;`. A transition to its own state leaves that state and enters it again."),
            attribute("on", name(), otherwise("no message or stimulus is needed"),
                      "The kinds of message or stimulus that trigger the transition, separated by `;`. `*` "
                      "matches every kind."),
            attribute(
                "when", any_text(), otherwise("always"),
                "A [condition](expressions.md) that must be true, such as `ff_CanSeeEnemy and mana > 50`."),
            attribute("after", name(), optional,
                      "How many seconds the state must have been active before the transition can be taken. It "
                      "can be an expression."),
            attribute("internal", yes_or_no(), by_default(false),
                      "If true, a transition to a state inside its own state does not leave and re-enter its "
                      "own state."),
        } + steps());
}

Parts place_on_canvas() {
    const Type canvas = number(-1e9, 1e9);
    return {
        attribute("x", canvas, by_default(0),
                  "The position in an editor's diagram, measured from the left. It does not affect the NPC."),
        attribute("y", canvas, by_default(0),
                  "The position in an editor's diagram, measured from the top. It does not affect the NPC.")};
}

Part state_name() {
    return attribute("name", unique(name()), required,
                     "The name that transitions use. Two names cannot differ only in letter case.");
}

Parts state_parts() {
    return Parts{
               attribute("animation", name(), otherwise("the parent state's animation"),
                         "The animation name that the game receives when the NPC enters this state."),
               attribute("do", name(), optional,
                         "A [lasting action](lasting.md) that runs while this state is active, such as "
                         "`WalkTo(post)`."),
               attribute("tree", name(), optional,
                         "A [tree](trees.md) that runs while this state is active. It is ticked after the "
                         "state's `<Execute>`."),
               attribute("ends", one_of({"success", "failure"}), optional,
                         "Marks a final state. While it is active, its parent state has this result. If a tree "
                         "runs the machine, it also ends the machine."),
               element("With", many(), "Sets a parameter of the `machine` or the `tree` that this state runs.",
                       {attribute("name", unique(name()), required, "The name of the parameter."),
                        attribute("to", name(), required,
                                  "The value, as an expression. It is calculated again each time that the "
                                  "parameter is read.")}),
               element("Enter", optional,
                       "Runs once, when the NPC enters the state. Put movement commands here, because a move "
                       "stays in effect until the next one.",
                       steps()),
               element("Execute", optional, "Runs at every think in which no transition is taken.", steps()),
               element("Exit", optional, "Runs once, when the NPC leaves the state.", steps()),
               transition(),
               element("History", many(),
                       "Remembers which inner state was active when the parent state was last left. A "
                       "transition to the history returns to that inner state.",
                       Parts{state_name(),
                             attribute("deep", yes_or_no(), by_default(false),
                                       "If true, the history remembers the active states at every level of "
                                       "nesting. If false, it remembers only the parent's direct child."),
                             attribute("start", name(), otherwise("the parent state's `start`"),
                                       "The state to go to when there is nothing to remember yet.")} +
                           place_on_canvas()),
               nested("State", many()),
               nested("Parallel", many()),
           } +
           place_on_canvas();
}

} // namespace

const Part& machine_file() {
    static const Part file = element(
        "Machine", required,
        "The root of a file in `machines/`. It describes a behaviour as a state machine, with no code.",
        {
            attribute("format", whole_number(1, 1), by_default(1),
                      "The version of the file format. A file with a newer version is rejected with an error."),
            attribute(
                "start", name(), otherwise("the first state"),
                "The state in which NPCs start. An NPC can override it with `start` in its `<FSM>` element."),
            element(
                "Parameter", many(),
                "Declares a parameter: a setting that each NPC can change in its `<Parameters>`.",
                {attribute("name", unique(name()), required,
                           "The name that expressions and `<Parameters>` use for the parameter."),
                 attribute("type", value_types(), by_default(0), "The type of the parameter's value."),
                 attribute("list", yes_or_no(), by_default(false),
                           "Whether the value is a list, with its items separated by `;`."),
                 attribute("default", any_text(), otherwise("not set"),
                           "The value for an NPC that does not set the parameter. Write it as you would in "
                           "`<Parameters>`."),
                 attribute("min", number(-1e38, 1e38), optional, "The lowest value allowed, for a number."),
                 attribute("max", number(-1e38, 1e38), optional, "The highest value allowed, for a number."),
                 attribute("help", any_text(), optional,
                           "A one-line description of the parameter, for the people who will set it.")}),
            element(
                "Variable", many(), "Declares a variable. Each NPC has its own copy.",
                {attribute("name", unique(name()), required, "The name that expressions use for the variable."),
                 attribute("type", value_types(), otherwise("the type of `start`, or else `number`"),
                           "The type of the variable's value."),
                 attribute(
                     "start", name(), otherwise("0, nothing or nobody"),
                     "The starting value, as an expression. It is calculated at the NPC's first think.")}),
            element(
                "State", many(), "A state. It can contain other states, of which one is active at a time.",
                Parts{state_name(),
                      attribute("start", name(), otherwise("the first inner state"),
                                "The inner state that becomes active when the NPC enters this state."),
                      attribute(
                          "machine", name(), optional,
                          "The name of another machine. Its states become the inner states of this state.")} +
                    state_parts()),
            element("Parallel", many(), "A state whose inner states are all active at the same time.",
                    Parts{state_name()} + state_parts()),
            transition(),
        });
    return file;
}

} // namespace ebertan::machine
