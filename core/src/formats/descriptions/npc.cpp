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
        "A place to visit: a cell, a point or an object. A task needs at least one `<Place>`, or a `target`.",
        {
            attribute("x", coordinate(), optional, "The cell's x, counted from the west edge of the map."),
            attribute("z", coordinate(), optional, "The cell's z, counted from the north edge of the map."),
            height(),
            point(),
            attribute("object", name(), optional,
                      "The name of an `<Object>` to visit. Use it instead of `x` and `z`."),
            attribute("within", amount(), otherwise("0, or the object's radius"),
                      "The NPC has arrived when it is within this many cells of the place."),
            attribute("wait", seconds(), by_default(TaskPlace().wait_seconds),
                      "How many seconds the NPC waits at the place."),
            attribute("heading", heading(), optional,
                      "The direction that the NPC faces while it waits, in degrees clockwise from north."),
        });
}

Part task_element() {
    const TaskDefinition usual;
    return element("Task", many(),
                   "A [task](story.md#tasks): places to visit, or another NPC to go after. The NPC does its "
                   "tasks in the order in which they are written.",
                   {
                       attribute("ordered", yes_or_no(), by_default(usual.ordered),
                                 "If true, the NPC visits the places in the order in which they are written. "
                                 "If false, it chooses a short route through them."),
                       attribute("seconds", seconds(), by_default(usual.seconds),
                                 "The time limit of the task, in seconds. 0 means no limit."),
                       attribute("loop", yes_or_no(), by_default(usual.loops),
                                 "Whether the task starts again when it is done, as a patrol does."),
                       attribute("target", name(), optional,
                                 "The name of an NPC to go after, once the places have been visited. The task "
                                 "is done when that NPC is dead."),
                       attribute("kind", name(), optional,
                                 "A label of your choice, which the behaviour can read from the task."),
                       attribute("value", signed_amount(), by_default(usual.value),
                                 "A number of your choice, which the behaviour can read from the task."),
                       place_element(),
                   });
}

Parts behaviour_elements() {
    const Parts schedule{
        attribute("start", name(), otherwise("the behaviour's first state"),
                  "The state in which the NPC starts."),
        attribute("every", whole_number(1, UINT16_MAX), by_default(BehaviourDefinition().every),
                  "How often the NPC thinks (runs its behaviour): 1 is every tick, 5 is every fifth tick."),
    };
    return {
        element("FSM", name(), otherwise("no behaviour"),
                "The NPC's behaviour: the name of a behaviour from a plugin, or of a [machine](machines.md) in "
                "`machines/`.",
                schedule),
        element("Tree", name(), optional,
                "The name of a [behaviour tree](trees.md) in `trees/`. Use it instead of `<FSM>`.", schedule),
        element(
            "Script", name(), optional,
            "The name of a script, or of a folder of state files, in `scripts/`. Use it instead of `<FSM>`.",
            schedule + Parts{engine()}),
        element("Parameters", optional,
                "Sets the parameters of the NPC's behaviour, with one attribute for each. `ebertan plugins` "
                "lists the parameters of each behaviour.",
                {attribute(any_name, any_text(), otherwise("set by the behaviour"),
                           "The value of the parameter with that name. Depending on the parameter, it is a "
                           "number, yes or no, a name, an NPC's name, a place (`4 16` or `4,16`), a point "
                           "(`4.5 3 16.5`), or a list separated by `;`.")}),
    };
}

Parts group_parts() {
    const Presence as_character = otherwise("from the character file");
    const Parts outfit{
        element("Name", name(), required, "The name of the NPC. Every NPC must have a different name."),
        element("Character", name(), required,
                "The name of a file in `characters/`, which sets the NPC's hit points, speed and senses."),
        element("Actions", name(), optional,
                "The name of a file in `actions/`, which lists the actions that the NPC can use."),
        element("Mover", name(), as_character,
                "The mover, which says how the NPC crosses the ground: the name of a `<Mover>` in the "
                "scenario, or else of a file in `movers/`."),
        element("Side", side(), as_character, "The number of the NPC's side, or team."),
        element("Squad", name(), optional,
                "The name of the [squad](squads.md) that the NPC joins. The scenario must declare it. The "
                "first NPC to join is the leader."),
        element("Selector", name(), as_character,
                "The [selector](fights.md), which chooses the NPC's actions in a fight."),
        element("Heading", heading(), by_default(GroupDefinition().heading),
                "The direction that the NPC faces at the start, in degrees clockwise from north."),
        element("Respawn", optional,
                "Brings the NPC back to life after it dies, at its `<Position>` or inside its `<Area>`.",
                {attribute("seconds", seconds(), required, "How many seconds the NPC stays dead.")}),
    };
    return outfit + behaviour_elements() + Parts{task_element()};
}

} // namespace

Part npc_element() {
    const Part position = element(
        "Position", required,
        "Where an `<NPC>` starts. Give a cell with `x` and `z`, or with `<X>` and `<Z>`, or give a `point`. A "
        "`<Spawn>` uses "
        "`<Area>` instead.",
        {point(), attribute("x", coordinate(), optional, "The same as `<X>`."),
         attribute("y", height().type, optional, "The same as `<Y>`."),
         attribute("z", coordinate(), optional, "The same as `<Z>`."),
         element("X", coordinate(), optional, "The cell's x, counted from the west edge of the map."),
         element("Y", height().type, otherwise("the height of the ground, or else 0"),
                 "The height at which the NPC starts, in world units."),
         element("Z", coordinate(), optional, "The cell's z, counted from the north edge of the map.")});
    return element("NPC", many(),
                   "[One NPC](#within-npc-and-spawn), with its character, behaviour and starting position.",
                   group_parts() + Parts{position});
}

Part spawn_element() {
    const Parts own{
        attribute("count", whole_number(0, most_npcs), optional, "The number of NPCs to create."),
        attribute(
            "share", number_in(above_zero(largest_amount)), optional,
            "Use this instead of `count` to get a part of the `<Population>`. After all fixed counts are "
            "subtracted, the rest is divided among the `<Spawn>` elements in proportion to their shares."),
        element("Area", otherwise("the whole map"), "The rectangle in which a `<Spawn>` places its NPCs.",
                corner() + Parts{attribute("width", map_side(), required,
                                           "The size of the area from west to east, in cells."),
                                 attribute("depth", map_side(), required,
                                           "The size of the area from north to south, in cells."),
                                 attribute("y", height().type, otherwise("the height of the ground, or else 0"),
                                           "The height at which the NPCs start, in world units.")}),
    };
    return element("Spawn", many(),
                   "Creates [many NPCs](#within-npc-and-spawn) with the same settings. Their names are "
                   "numbered: `Raider1`, `Raider2` and so on. It needs `count` or `share`.",
                   group_parts() + own);
}

} // namespace ebertan::core::descriptions
