#include "formats/descriptions/shared_parts.hpp"
#include "foundation/limits.hpp"

namespace ebertan::core::descriptions {
namespace {

Part navigation_element() {
    const NavigationDefinition usual;
    return element(
        "Navigation", optional, "Settings for [pathfinding](navigation.md).",
        {
            attribute("paths", one_of({"exact", "fast"}), otherwise("`fast`"),
                      "With `fast`, a long path may cost a few percent more than the best path. With `exact`, "
                      "NPCs always get the best path, which takes much more processor time."),
            attribute("budget", whole_number(1, largest_amount), otherwise("20,000, plus 2 for each NPC"),
                      "The most pathfinding work to do in one tick, counted in search nodes. It covers both "
                      "searches and the building of tables."),
            attribute(
                "prepare", yes_or_no(), by_default(usual.prepare),
                "Whether the pathfinding [tables](navigation.md#tables) of every mover are built when the "
                "scenario loads. This includes the tables for exact paths, unless you set `paths` to `fast`."),
        });
}

Part detail_element() {
    const Type factor = whole_number(1, 1000);
    return element(
        "Detail", many(),
        "A [level of detail](senses.md#level-of-detail). It saves processor time by making NPCs think and look "
        "less often when they are far from every player.",
        {
            attribute("beyond", number(0, longest_map_side), required,
                      "This level applies to NPCs that are more than this many cells from every player."),
            attribute("think", factor, required,
                      "Multiplies the time between an NPC's thinks. With 4, it thinks a quarter as often."),
            attribute("look", factor, otherwise("the same as `think`"),
                      "Multiplies the time between an NPC's checks of what it can see."),
            attribute("awake", seconds(),
                      otherwise("3, but only after a hit or message from a player or the game"),
                      "How many seconds an NPC stays at full detail after it is hit or receives a message. If "
                      "you set this, a hit or message from anyone counts."),
        });
}

Parts relation_elements() {
    const Part sides = attribute(
        "sides", matching("[0-9]+( [0-9]+)+", "side numbers, as in `1 5 6`"), required,
        "From 2 to 256 side numbers, separated by spaces. The relation applies to every pair of them.");
    return {element("Allied", many(),
                    "Makes sides allies. Different sides are enemies unless `<Allied>` or `<Neutral>` lists "
                    "them together.",
                    {sides}),
            element("Neutral", many(),
                    "Makes sides neutral to each other: they are neither allies nor enemies.", {sides})};
}

Part squad_element() {
    const SquadRules usual;
    return element(
        "Squad", many(),
        "Declares a [squad](squads.md): a group of NPCs that share data on a blackboard, move in formation and "
        "take turns to attack.",
        {
            attribute("name", name(), required,
                      "The name of the squad. An NPC joins it by giving this name in its own `<Squad>`. The "
                      "game uses the same name."),
            attribute("formation", one_of({"column", "line", "wedge", "ring"}), otherwise("`column`"),
                      "The shape that the members form around their leader."),
            attribute("spacing", number(SquadRules::least_spacing, SquadRules::most_spacing),
                      by_default(usual.spacing), "The distance between neighbours in the formation, in cells."),
            attribute("tokens", whole_number(0, SquadRules::most_tokens), by_default(usual.tokens),
                      "The number of attack tokens: how many members may attack the same target at the same "
                      "time. 0 means no limit."),
            attribute("tokenSeconds", number_in(above_zero(SquadRules::longest_turn)),
                      by_default(usual.token_seconds),
                      "How many seconds a member may keep a token while others are waiting. A member also "
                      "loses a token that it has not used for this long."),
        });
}

Part combat_element() {
    return element(
        "Combat", optional, "Sets how much `level`, `power` and `defense` affect damage.",
        {
            attribute(
                "evenness", number_in(above_zero(largest_amount)), by_default(CombatDefinition().evenness),
                "Damage is multiplied by (evenness + the attacker's level + power) ÷ (evenness + the victim's "
                "level + defense). A higher evenness makes differences in strength matter less."),
        });
}

Part rating_element() {
    const RatingDefinition usual;
    return element("Rating", optional,
                   "Tunes the `Rating` [selector](fights.md), which chooses actions in a fight by comparing "
                   "the costs of their results.",
                   {
                       attribute("wounds", amount(), by_default(usual.wounds),
                                 "How strongly an NPC avoids being badly wounded. This is the cost of being "
                                 "nearly dead, as a multiple of the NPC's maximum hp."),
                       attribute("survivor", amount(), by_default(usual.survivor),
                                 "How strongly an NPC wants to finish off its enemy. This is the cost of "
                                 "leaving the enemy alive, as a multiple of the NPC's maximum hp. The cost "
                                 "falls by up to a quarter as the enemy nears death."),
                       attribute("shortage", amount(), by_default(usual.shortage),
                                 "How strongly an NPC saves a variable that actions spend, such as mana. This "
                                 "is the cost of having none left, counted in hp."),
                       attribute("second", amount(), by_default(usual.second),
                                 "How strongly an NPC prefers quick actions. This is the cost of each second "
                                 "of casting, counted in hp."),
                   });
}

Part scripts_element() {
    const ScriptLimits usual;
    return element(
        "Scripts", optional,
        "Sets the [limits on Lua scripts](scripting.md#guards), and the engine for lasting actions that are "
        "written as scripts.",
        {
            attribute("work", whole_number(1, largest_amount), by_default(usual.work),
                      "The most loop iterations and function calls that a script may make in one think."),
            attribute("memory", number(1, 1e6), by_default(usual.memory / limits::mebibyte),
                      "The most memory, in MiB, that a script may use in each [lane](glossary.md#lane). A lane "
                      "serves about 1,000 NPCs."),
            attribute("lastingEngine", any_text(), optional,
                      "The engine that runs the [scripts in `lasting/`](scripting.md#lasting-actions), such as "
                      "`luajit`."),
        });
}

Part object_element() {
    const Type cells_or_share =
        matching(R"((100(\.0+)?|[0-9]{1,2}(\.[0-9]+)?)%)", "a percentage, as in `25%`", coordinate());
    return element(
        "Object", many(),
        "A named place that the story, tasks, dialogue and [claims](claims.md) can refer to. It needs either "
        "`x` and `z`, or `point`.",
        {
            attribute("name", unique(name()), required,
                      "The name that tasks, stories and dialogue use for the object."),
            attribute("x", cells_or_share, optional,
                      "The distance from the west edge, in cells or as a percentage of the map's width."),
            attribute("z", cells_or_share, optional,
                      "The distance from the north edge, in cells or as a percentage of the map's depth."),
            height(),
            point(),
            attribute("radius", number(0, largest_arrival_radius), by_default(usual_arrival_radius),
                      "An NPC has arrived at the object when it is within this many cells."),
            attribute("tags", any_text(), optional,
                      "Words that say what the object is for, such as `bench work`, separated by spaces. NPCs "
                      "claim objects by tag."),
            attribute("slots", whole_number(1, limits::object_slots.most), by_default(1),
                      "How many NPCs can claim the object at the same time. It needs `tags`."),
        });
}

Parts story_elements() {
    return {
        element("Story", name(), optional,
                "The name of a [story](story.md) file, in `stories/` or next to the scenario.",
                {attribute("heroes", any_text(), optional,
                           "The names of the NPCs that play through the story, separated by `;`. Each hero "
                           "makes its own progress.")}),
        element("TaskScript", name(), optional,
                "The name of a [task script](story.md#task-scripts), which gives NPCs their tasks when the "
                "story enters a state. It is a script file, or comes from a plugin.",
                {engine()}),
    };
}

Parts scenario_parts() {
    const ScenarioDefinition usual;
    const Parts parts{
        attribute("format", whole_number(1, 1), by_default(1),
                  "The version of the file format. A file with a newer version is rejected with an error."),
        attribute("title", name(), otherwise("the file's name"), "The title of the scenario."),
        attribute("seed", seed(), by_default(usual.seed),
                  "The seed for random numbers. The same seed always produces the same run."),
        attribute("tickRate", whole_number(1, 1000), by_default(usual.tick_rate),
                  "The number of ticks (simulation steps) per second."),
        attribute("timeLimit", number_in(above_zero(durations.most)), by_default(usual.time_limit),
                  "A run ends after this many seconds of game time."),
        map_element(),
        listed_mover_element(),
        npc_element(),
        spawn_element(),
        squad_element(),
        element("Population", optional,
                "Sets the total number of NPCs. The `<Spawn>` elements that have a `share` create as many NPCs "
                "as are needed to reach it.",
                {attribute("npcs", whole_number(1, most_npcs), required,
                           "The total number of NPCs. The command-line option `--npcs` overrides it.")}),
        object_element(),
        element(
            "Tag", many(),
            "Declares a [tag](claims.md) that no `<Object>` has, for objects that the game adds while it runs.",
            {attribute("name", name(), required, "The tag, which must be a single word.")}),
        navigation_element(),
        detail_element(),
        combat_element(),
        rating_element(),
        declared_status_element(),
        scripts_element(),
    };
    return parts + relation_elements() + story_elements();
}

} // namespace

const Part& scenario_file() {
    static const Part root =
        element("Scenario", required, "The root of a scenario file. It describes a map and the NPCs on it.",
                scenario_parts());
    return root;
}

const Part& tiled_objects() {
    const Part& scenario = scenario_file();
    static const Part root = element("map", required, "",
                                     {scenario.child("NPC"), scenario.child("Spawn"), scenario.child("Object"),
                                      scenario.child("Map").child("Obstacle")});
    return root;
}

} // namespace ebertan::core::descriptions
