#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Type heading() {
    return number(-360, 360);
}

Part place_element() {
    constexpr size_t most_places = 1024;
    return element(
        "Place", many(0, most_places),
        "A cell, a point or an object to visit. A task needs a place or a target.",
        {
            attribute("x", coordinate(), optional, "Cells from the west edge."),
            attribute("z", coordinate(), optional, "Cells from the north edge."),
            height(),
            point(),
            attribute("object", name(), optional, "An `<Object>`, in place of `x` and `z`."),
            attribute("within", amount(), otherwise("0, or the object's radius"), "How near counts as there."),
            attribute("wait", seconds(), by_default(TaskPlace().wait_seconds), "Seconds to stay there."),
            attribute("heading", heading(), optional,
                      "The way to face meanwhile, in degrees clockwise from north."),
        });
}

Part task_element() {
    const TaskDefinition usual;
    return element(
        "Task", many(), "Places to visit, or an NPC to make for. [Tasks](story.md#tasks) form a queue.",
        {
            attribute("ordered", yes_or_no(), by_default(usual.ordered),
                      "Whether its places are visited in this order, or by a short route."),
            attribute("seconds", seconds(), by_default(usual.seconds), "Its time limit; 0 is none."),
            attribute("loop", yes_or_no(), by_default(usual.loops), "Whether it starts again when it is done."),
            attribute("target", name(), optional,
                      "An NPC to make for after the places. The task is done when that one is dead."),
            attribute("kind", name(), optional, "A name for the behaviour to read."),
            attribute("value", signed_amount(), by_default(usual.value), "A number for the behaviour to read."),
            place_element(),
        });
}

Parts behaviour_elements() {
    const Parts schedule{
        attribute("start", name(), otherwise("the behaviour's first"), "The state in which it starts."),
        attribute("every", whole_number(1, UINT16_MAX), by_default(BehaviourDefinition().every),
                  "It thinks on every n-th tick."),
    };
    return {
        element("FSM", name(), otherwise("no behaviour"),
                "Its behaviour: a plugin's, or a [machine](machines.md) in `machines/`.", schedule),
        element("Tree", name(), optional,
                "Its behaviour, in place of `<FSM>`: a [behaviour tree](trees.md) in `trees/`.", schedule),
        element("Script", name(), optional,
                "Its behaviour, in place of `<FSM>`: a file, or a folder of state files, in `scripts/`.",
                schedule + Parts{engine()}),
        element("Parameters", optional,
                "The parameters that its behaviour declares. `ebertan plugins` lists them.",
                {attribute(any_name, any_text(), otherwise("the behaviour's"),
                           "A number, yes or no, a name, an NPC's name, a place (`4 16` or `4,16`), a point "
                           "(`4.5 3 16.5`), or a list separated by `;`.")}),
    };
}

Parts group_parts() {
    const Presence as_character = otherwise("the character's");
    const Parts outfit{
        element("Name", name(), required, "No two NPCs may get the same."),
        element("Character", name(), required, "A file in `characters/`."),
        element("Actions", name(), optional, "A file in `actions/`."),
        element("Mover", name(), as_character, "One of the scenario's movers, or else a file in `movers/`."),
        element("Side", side(), as_character, "The side that it is on."),
        element("Squad", name(), optional, "One of the scenario's [squads](squads.md). The first in it leads."),
        element("Selector", name(), as_character, "What [chooses its actions](fights.md)."),
        element("Heading", heading(), by_default(GroupDefinition().heading),
                "The way that it faces at first, in degrees clockwise from north."),
        element("Respawn", optional, "The dead come back, at the position or in the area.",
                {attribute("seconds", seconds(), required, "How long they stay dead.")}),
    };
    return outfit + behaviour_elements() + Parts{task_element()};
}

} // namespace

Part npc_element() {
    const Part position =
        element("Position", required, "Where an `<NPC>` starts: a cell, or a point. A `<Spawn>` has none.",
                {point(), element("X", coordinate(), optional, "Cells from the west edge."),
                 element("Y", height().type, otherwise("the ground, or 0"), "Its height, in world units."),
                 element("Z", coordinate(), optional, "Cells from the north edge.")});
    return element("NPC", many(), "[One NPC](#within-npc-and-spawn).", group_parts() + Parts{position});
}

Part spawn_element() {
    const Parts own{
        attribute("count", whole_number(0, most_npcs), optional, "How many NPCs it makes."),
        attribute("share", number_in(above_zero(largest_amount)), optional,
                  "In place of `count`. The population, less all fixed counts, is split in proportion to the "
                  "shares."),
        element("Area", otherwise("the whole map"), "Where a `<Spawn>` puts its NPCs.",
                corner() + Parts{attribute("width", map_side(), required, "Cells from west to east."),
                                 attribute("depth", map_side(), required, "Cells from north to south."),
                                 attribute("y", height().type, otherwise("the ground, or 0"),
                                           "Their height, in world units.")}),
    };
    return element("Spawn", many(),
                   "[Many NPCs](#within-npc-and-spawn) of one make, named `Raider1`, `Raider2` and so on. It "
                   "needs `count` or `share`.",
                   group_parts() + own);
}

} // namespace ebertan::core::descriptions
