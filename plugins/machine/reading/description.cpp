#include "machine/reading/description.hpp"

#include "machine/model.hpp"

namespace ebertan::machine {
namespace {

xml::Parts state_parts() {
    using namespace xml;
    const Type canvas = number(-1e9, 1e9);
    const Part call = element("Call", name(), many(),
                              R"(A command, such as `ff_Stand` or `ff_Cast("Heal")`. Calls run in order.)");
    return {
        attribute("name", unique(name()), required,
                  "What transitions call it. No two may differ only in letter case."),
        attribute("animation", name(), optional, "What the event of entering it names."),
        attribute("x", canvas, by_default(0), "Where an editor draws it, from the left."),
        attribute("y", canvas, by_default(0), "Where an editor draws it, from the top."),
        element("Enter", optional, "What runs as the state is entered. A move belongs here.", {call}),
        element("Execute", optional, "What runs at each think in which no transition holds.", {call}),
        element("Exit", optional, "What runs as the state is left.", {call}),
        element(
            "Transition", many(), "A way out. The first that holds is taken.",
            {
                attribute("to", name_of("State"), required,
                          "A state, spelt exactly. It may be its own, which is then left and entered again."),
                attribute("when", any_text(), otherwise("always"),
                          "A [condition](#conditions), such as `ff_CanSeeEnemy and mana > 50`."),
            }),
    };
}

} // namespace

const xml::Part& machine_file() {
    using namespace xml;
    static const Part root = element(
        "Machine", required, "A behaviour with no code, as a file in `machines/`.",
        {
            attribute("format", whole_number(1, 1), by_default(1),
                      "The version of this file's format. A newer one is refused."),
            attribute("start", name_of("State"), otherwise("the first state"),
                      R"(The state in which NPCs start. An NPC's own `<FSM start="…">` wins.)"),
            element("State", many(2, most_states),
                    "A state. It needs at least one call, and a transition to or from another.", state_parts()),
        });
    return root;
}

} // namespace ebertan::machine
