#include "formats/descriptions/shared_parts.hpp"
#include "foundation/limits.hpp"

namespace ebertan::core::descriptions {
namespace {

Part navigation_element() {
    const NavigationDefinition usual;
    return element(
        "Navigation", optional, "How paths are found.",
        {
            attribute("paths", one_of({"exact", "fast"}), otherwise("`fast`"),
                      "With `fast`, NPCs' long paths may cost a few percent more than the least. `exact` ones "
                      "take far more work."),
            attribute("budget", whole_number(1, largest_amount), otherwise("20,000, and two for each NPC"),
                      "How many nodes each tick may spend on searches and on building tables."),
            attribute("prepare", yes_or_no(), by_default(usual.prepare),
                      "Whether every mover's [tables](navigation.md#tables) are built at load: those for exact "
                      "paths too, unless `paths` says `fast`."),
        });
}

Part detail_element() {
    const Type factor = whole_number(1, 1000);
    return element(
        "Detail", many(),
        "A [level of detail](senses.md#level-of-detail), for NPCs that are far from every player.",
        {
            attribute("beyond", number(0, longest_map_side), required,
                      "It applies to NPCs farther than this many cells from every player."),
            attribute("think", factor, required, "Multiplies the ticks between their thinks."),
            attribute("look", factor, otherwise("as `think`"), "Multiplies the ticks between their looks."),
            attribute("awake", seconds(), otherwise("3, and only for a player's or the game's"),
                      "Seconds of full detail after anyone's hit or message."),
        });
}

Parts relation_elements() {
    const Part sides = attribute("sides", matching("[0-9]+( [0-9]+)+", "sides, as in `1 5 6`"), required,
                                 "From 2 to 256 sides. It holds for every pair of them.");
    return {element("Allied", many(), "Sides that are allies. Other sides that differ are enemies.", {sides}),
            element("Neutral", many(), "Sides that leave each other alone.", {sides})};
}

Part squad_element() {
    const SquadRules usual;
    return element("Squad", many(),
                   "A [squad](squads.md): NPCs with a blackboard, a formation and attack tokens.",
                   {
                       attribute("name", name(), required, "What its members' `<Squad>` and the game call it."),
                       attribute("formation", one_of({"column", "line", "wedge", "ring"}),
                                 otherwise("`column`"), "The shape that its members keep around their leader."),
                       attribute("spacing", number(SquadRules::least_spacing, SquadRules::most_spacing),
                                 by_default(usual.spacing), "The cells between neighbours in the formation."),
                       attribute("tokens", whole_number(0, SquadRules::most_tokens), by_default(usual.tokens),
                                 "How many may attack one target at once; 0 is any number."),
                       attribute("tokenSeconds", number_in(above_zero(SquadRules::longest_turn)),
                                 by_default(usual.token_seconds),
                                 "How long a member keeps a token while others wait, or without using it."),
                   });
}

Part combat_element() {
    return element("Combat", optional, "How much strength counts in a fight.",
                   {
                       attribute("evenness", number_in(above_zero(largest_amount)),
                                 by_default(CombatDefinition().evenness),
                                 "Damage is multiplied by (evenness + the attacker's level + power) ÷ "
                                 "(evenness + the victim's level + defense)."),
                   });
}

Part rating_element() {
    const RatingDefinition usual;
    return element("Rating", optional, "The weights by which the `Rating` selector chooses actions.",
                   {
                       attribute("wounds", amount(), by_default(usual.wounds),
                                 "The cost of being nearly dead, in multiples of the chooser's maximum hp."),
                       attribute("survivor", amount(), by_default(usual.survivor),
                                 "The cost of the enemy still living, in the same unit. It is up to a quarter "
                                 "less as the enemy nears death."),
                       attribute("shortage", amount(), by_default(usual.shortage),
                                 "The cost, in hp, of having none left of a variable that actions spend."),
                       attribute("second", amount(), by_default(usual.second),
                                 "The cost, in hp, of each second spent casting."),
                   });
}

Part scripts_element() {
    const ScriptLimits usual;
    return element(
        "Scripts", optional,
        "The limits of a Lua script's [guards](scripting.md#guards), and the engine of lasting actions.",
        {
            attribute("work", whole_number(1, largest_amount), by_default(usual.work),
                      "The loop turns and calls that a script may make in one think."),
            attribute("memory", number(1, 1e6), by_default(usual.memory / limits::mebibyte),
                      "The MiB that a script may hold for each lane."),
            attribute("lastingEngine", any_text(), optional,
                      "The engine of the [scripts of lasting actions](scripting.md#lasting-actions), such as "
                      "`luajit`."),
        });
}

Part object_element() {
    const Type cells_or_share = matching(R"((100(\.0+)?|[0-9]{1,2}(\.[0-9]+)?)%)", "as in `25%`", coordinate());
    return element(
        "Object", many(),
        "A named place, for the story, tasks, dialogue and [claims](claims.md). It needs `x` and `z`, or a "
        "`point`.",
        {
            attribute("name", unique(name()), required, "What tasks, stories and dialogue call it."),
            attribute("x", cells_or_share, optional, "Cells from the west edge, or a share of the map."),
            attribute("z", cells_or_share, optional, "Cells from the north edge, or a share of the map."),
            height(),
            point(),
            attribute("radius", number(0, largest_arrival_radius), by_default(usual_arrival_radius),
                      "How near counts as arriving, in cells."),
            attribute("tags", any_text(), optional, "What it is good for: words, separated by spaces."),
            attribute("slots", whole_number(1, limits::object_slots.most), by_default(1),
                      "How many NPCs can claim it at once. It needs `tags`."),
        });
}

Parts story_elements() {
    return {
        element("Story", name(), optional, "A [story](story.md): a file in `stories/`, or beside the scenario.",
                {attribute("heroes", any_text(), optional,
                           "NPCs' names, separated by `;`. Each goes through the story alone.")}),
        element("TaskScript", name(), optional,
                "A script, or a plugin's task script, that turns the story's states into tasks.", {engine()}),
    };
}

Parts scenario_parts() {
    const ScenarioDefinition usual;
    const Parts parts{
        attribute("format", whole_number(1, 1), by_default(1),
                  "The version of this file's format. A newer one is refused."),
        attribute("title", name(), otherwise("the file's name"), "What the scenario is called."),
        attribute("seed", seed(), by_default(usual.seed), "The same seed gives the same run."),
        attribute("tickRate", whole_number(1, 1000), by_default(usual.tick_rate), "Ticks a second."),
        attribute("timeLimit", number_in(above_zero(durations.most)), by_default(usual.time_limit),
                  "The seconds after which a run ends."),
        map_element(),
        listed_mover_element(),
        npc_element(),
        spawn_element(),
        squad_element(),
        element("Population", optional, "The total of NPCs, which the shares of `<Spawn>` elements fill up.",
                {attribute("npcs", whole_number(1, most_npcs), required, "The total. `--npcs` replaces it.")}),
        object_element(),
        element("Tag", many(), "Declares a [tag](claims.md) that only the game's objects will have.",
                {attribute("name", name(), required, "One word.")}),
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
    static const Part root = element("Scenario", required, "A map, and the NPCs on it.", scenario_parts());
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
