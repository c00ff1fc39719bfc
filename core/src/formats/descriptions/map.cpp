#include "definitions/map_options.hpp"
#include "formats/descriptions/shared_parts.hpp"
#include "foundation/limits.hpp"

namespace ebertan::core::descriptions {
namespace {

Part terrain_element() {
    const TerrainKindDefinition usual;
    return element(
        "Terrain", many(), "A kind of ground. With none, all is `plain`.",
        {
            attribute("name", name(), required, "What movers' costs call it."),
            attribute("colour", matching("#[0-9a-fA-F]{6}", "`#rrggbb`"), optional,
                      "Its pixels in the `terrain` image, and its colour in pictures."),
            attribute("above", signed_amount(), optional,
                      "It covers the heights from this one up, in world units."),
            attribute("below", signed_amount(), optional,
                      "It covers the heights below this one, in world units."),
            attribute("obstacle", number(0, highest_ground), by_default(usual.obstacle),
                      "The height of an obstacle on each of its cells."),
            attribute("slippery", yes_or_no(), by_default(false),
                      "Whether a step from it goes to each side with a chance of 0.25, and ahead with 0.5."),
            attribute("slip", number(0, 0.5), otherwise("by `slippery`"),
                      "Another chance of slipping to each side. A slip towards a cell that is not free only "
                      "loses time."),
            attribute("hazard", amount(), by_default(usual.hazard), "The hp lost by each step onto it."),
        });
}

Part link_element() {
    const LinkDefinition usual;
    const Type cell = matching(R"(\s*[0-9]+[ ,]+[0-9]+\s*)", "a cell, as in `4 16`");
    return element(
        "Link", many(0, limits::links.most),
        "A [way between two cells](motion.md#links) that is no walk: a ladder, a jump, a door or a teleport.",
        {
            attribute("from", cell, required, "One end."),
            attribute("to", cell, required, "The other end."),
            attribute("kind", name(), otherwise("`link`"), "What its event and its animation are called."),
            attribute("seconds", seconds(), by_default(usual.seconds), "How long it takes."),
            attribute("oneWay", yes_or_no(), by_default(usual.is_one_way),
                      "Whether it leads only from `from` to `to`."),
        });
}

Parts ground_elements() {
    const Part tall =
        attribute("height", number_in(above_zero(highest_ground)), required, "World units above the ground.");
    const Part own_seed = attribute("seed", seed(), by_default(1),
                                    "Another seed gives another map. The scenario's seed does not.");
    return {
        terrain_element(),
        link_element(),
        element(
            "Obstacle", many(),
            "A block on which nobody stands, and which hides what is behind it. All of it must be on the map.",
            corner() + Parts{attribute("width", map_side(), by_default(1), "Cells from west to east."),
                             attribute("depth", map_side(), by_default(1), "Cells from north to south."),
                             tall}),
        element("Hills", optional, "Raises level ground into hills, from 0 up to `heightScale`.",
                {attribute("spacing", whole_number(3, longest_map_side), by_default(48),
                           "About how many cells apart the hills are."),
                 own_seed}),
        element("Scatter", many(),
                "Obstacles on cells chosen at random. Objects, positions and tasks' places stay clear.",
                {attribute("share", number(0, 1), required, "The chance that a cell has an obstacle."), tall,
                 own_seed}),
    };
}

Parts map_attributes() {
    return {
        attribute("heights", name(), optional, "A [height map](maps.md), from the scenario's folder."),
        attribute("width", map_side(), optional, "For level ground: its cells from west to east."),
        attribute("depth", map_side(), optional, "For level ground: its cells from north to south."),
        attribute("cellsPerNPC", number(1, largest_amount), optional,
                  "For level ground: the smallest square with this much room for each NPC."),
        attribute("tiled", name(), optional,
                  "A [Tiled map](tiled.md) of terrain, NPCs and objects. With no other size or heights, the "
                  "ground is level and of its size."),
        attribute("terrain", name(), optional,
                  "A PNG, the size of the heights, whose colours paint the terrain kinds."),
        attribute("cellSize", number_in(above_zero(1e6)), otherwise("the height map's, or 1"),
                  "The side of a cell, in world units."),
        attribute("heightScale", number(0, highest_ground), by_default(MapDefinition().height_scale),
                  "The height of the format's largest sample, in world units; or a factor for an `.asc`, "
                  "floats or signed samples."),
        attribute("channel", one_of(channel_names), by_default(MapOptions().channel),
                  "Where a PNG or a BMP holds the heights."),
        attribute("rawWidth", map_side(), otherwise("a square"),
                  "The samples in a row of a [raw file](maps.md#options)."),
        attribute("rawDepth", map_side(), otherwise("a square"), "The rows of a raw file."),
        attribute("rawBits", one_of({"8", "16", "32", "64"}), otherwise("by the extension or the length"),
                  "The size of a raw file's samples."),
        attribute("rawByteOrder", one_of({"little", "big"}), otherwise("`little`"),
                  "The byte order of a raw file. Giving it implies 16 bits or more."),
        attribute("rawType", one_of(sample_type_names), otherwise("`unsigned`; from 32 bits, `float`"),
                  "What a raw file's samples are."),
    };
}

Parts mover_parts() {
    // As typed, and not as the float that a cost is kept in, which is a little less.
    constexpr double lowest_cost = 0.01;
    static_assert(static_cast<float>(lowest_cost) == lowest_terrain_cost);
    return {
        attribute("name", name(), otherwise("in a file of its own, the file's name"),
                  "What NPCs call it. A mover that is written in a scenario needs one."),
        attribute("climb", amount(), otherwise("any"), "The highest step up, in world units."),
        attribute("drop", amount(), otherwise("any"), "The highest step down, in world units."),
        attribute("slopeCost", number(0, highest_slope_cost), by_default(MoverDefinition().slope_cost),
                  "The cost of each world unit of height, up or down."),
        attribute("size", whole_number(1, widest_mover), by_default(MoverDefinition().size),
                  "How many cells wide it is. It passes through no narrower gap."),
        attribute("acceleration", number(0.01, 1e6), otherwise("8, or the square of its speed if that is more"),
                  "The cells a second by which its speed changes in a second."),
        attribute("motion", one_of({"smooth", "grid"}), by_default(MoverDefinition().motion),
                  "With `grid` it is drawn from one cell's middle to the next, at a steady speed, as in a tile "
                  "game."),
        attribute("hooks", name(), optional, "The name of a plugin's hooks for its costs and its travel."),
        element("Script", name(), optional, "A script with such hooks, in place of `hooks`.", {engine()}),
        element("Cost", one_of({"impassable"}, number(lowest_cost, highest_terrain_cost)), many(),
                "What a kind of ground costs. A kind that is not listed costs 1.",
                {attribute("terrain", name(), required, "The name of a terrain kind.")}),
    };
}

} // namespace

Part map_element() {
    return element("Map", otherwise("the game's own ground, or none"),
                   "The [ground](#terrain). It needs one of: `heights`; `width` and `depth`; `cellsPerNPC`. Or "
                   "else `tiled`. A game that needs no map may give only `cellSize`.",
                   map_attributes() + ground_elements());
}

Part listed_mover_element() {
    const Part file =
        attribute("file", name(), optional,
                  "In a scenario, in place of all else: a file in `movers/` that no NPC need name.");
    return element("Mover", many(), "How a creature [crosses the ground](#movers).",
                   mover_parts() + Parts{file});
}

const Part& mover_file() {
    static const Part root =
        element("Mover", required, "How a creature crosses the ground, as a file in `movers/`.", mover_parts());
    return root;
}

} // namespace ebertan::core::descriptions
