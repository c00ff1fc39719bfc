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
                R"(A command, such as `ff_Stand` or `ff_GoTo(post)`. Calls and sets run in order.)"),
        element("Set", many(), "Gives a variable a value.",
                {attribute("name", name(), required,
                           "A variable of the machine, or a field of the intent, such as `intent.pace`."),
                 attribute("to", name(), required, "An [expression](expressions.md), such as `alarms + 1`.")}),
    };
}

Part transition() {
    return element(
        "Transition", many(),
        "A way out. The first that holds is taken. One in `<Machine>` applies from any state.",
        Parts{
            attribute("to", name(), otherwise("it stays"),
                      "A state, spelt exactly; or several of a `<Parallel>`, separated by `;`. It may be its "
                      "own, which is then left and entered again."),
            attribute("on", name(), otherwise("no event"),
                      "Kinds of message or stimulus, separated by `;`. `*` is any kind."),
            attribute("when", any_text(), otherwise("always"),
                      "A [condition](expressions.md), such as `ff_CanSeeEnemy and mana > 50`."),
            attribute("after", name(), optional,
                      "The seconds for which its state must have been active. It may be an expression."),
            attribute("internal", yes_or_no(), by_default(false),
                      "Whether its own state stays active, if it leads to states within that."),
        } + steps());
}

Parts place_on_canvas() {
    const Type canvas = number(-1e9, 1e9);
    return {attribute("x", canvas, by_default(0), "Where an editor draws it, from the left."),
            attribute("y", canvas, by_default(0), "Where an editor draws it, from the top.")};
}

Part state_name() {
    return attribute("name", unique(name()), required,
                     "What transitions call it. No two may differ only in letter case.");
}

Parts state_parts() {
    return Parts{
               attribute("animation", name(), otherwise("that of the state around it"),
                         "What the event of entering it names."),
               attribute(
                   "do", name(), optional,
                   "A [lasting action](lasting.md) that goes on while it is active, such as `WalkTo(post)`."),
               attribute("tree", name(), optional, "A [tree](trees.md) that ticks after its `<Execute>`."),
               attribute("ends", one_of({"success", "failure"}), optional,
                         "While it is active, the state around it has this outcome. It also ends a machine "
                         "that a tree runs."),
               element("With", many(), "A parameter for its `machine` or its `tree`.",
                       {attribute("name", unique(name()), required, "The parameter."),
                        attribute("to", name(), required,
                                  "An expression, which is worked out each time that the parameter is read.")}),
               element("Enter", optional, "What runs as the state is entered. A move belongs here.", steps()),
               element("Execute", optional, "What runs at each think in which no transition is taken.",
                       steps()),
               element("Exit", optional, "What runs as the state is left.", steps()),
               transition(),
               element("History", many(),
                       "A transition to it leads to where the state around it was last left.",
                       Parts{state_name(),
                             attribute("deep", yes_or_no(), by_default(false),
                                       "Whether it remembers all the way down, or only one level."),
                             attribute("start", name(), otherwise("that of the state around it"),
                                       "Where it leads the first time.")} +
                           place_on_canvas()),
               nested("State", many()),
               nested("Parallel", many()),
           } +
           place_on_canvas();
}

} // namespace

const Part& machine_file() {
    static const Part file = element(
        "Machine", required, "A behaviour with no code, as a file in `machines/`.",
        {
            attribute("format", whole_number(1, 1), by_default(1),
                      "The version of this file's format. A newer one is refused."),
            attribute("start", name(), otherwise("the first state"),
                      R"(The state in which NPCs start. An NPC's own `<FSM start="…">` wins.)"),
            element("Parameter", many(), "A setting that each NPC's `<Parameters>` can give.",
                    {attribute("name", unique(name()), required, "What expressions call it."),
                     attribute("type", value_types(), by_default(0), "What it holds."),
                     attribute("list", yes_or_no(), by_default(false),
                               "Whether it holds several, separated by `;`."),
                     attribute("default", any_text(), otherwise("unset"),
                               "Its value, as `<Parameters>` would spell it."),
                     attribute("min", number(-1e38, 1e38), optional, "The least that a number may be."),
                     attribute("max", number(-1e38, 1e38), optional, "The most that a number may be."),
                     attribute("help", any_text(), optional, "A line for those who set it.")}),
            element("Variable", many(), "A value that each NPC keeps.",
                    {attribute("name", unique(name()), required, "What expressions call it."),
                     attribute("type", value_types(), otherwise("that of `start`, or else a number"),
                               "What it holds."),
                     attribute("start", name(), otherwise("0, nothing or nobody"),
                               "An expression, which is worked out at the NPC's first think.")}),
            element("State", many(), "A state. If states lie within it, one of them is active at a time.",
                    Parts{state_name(),
                          attribute("start", name(), otherwise("the first state in it"),
                                    "Where entering it leads."),
                          attribute("machine", name(), optional,
                                    "Another machine, whose states lie within this one.")} +
                        state_parts()),
            element("Parallel", many(), "A state whose states are all active at once.",
                    Parts{state_name()} + state_parts()),
            transition(),
        });
    return file;
}

} // namespace ebertan::machine
