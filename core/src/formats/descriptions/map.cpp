#include "definitions/map_options.hpp"
#include "formats/descriptions/shared_parts.hpp"
#include "foundation/limits.hpp"

namespace ebertan::core::descriptions {
namespace {

Part terrain_element() {
    const TerrainKindDefinition usual;
    return element(
        "Terrain", many(),
        "Declares a terrain kind, such as water or forest. If the map declares none, every cell is `plain`.",
        {
            attribute("name", name(), required,
                      "The name of the terrain kind. A mover's `<Cost>` refers to it by this name."),
            attribute("colour", matching("#[0-9a-fA-F]{6}", "`#rrggbb`"), optional,
                      "The colour that marks this kind in the `terrain` image. Pictures of the map also draw "
                      "it in this colour."),
            attribute("above", signed_amount(), optional,
                      "Cells at this height or higher get this kind. The height is in world units."),
            attribute("below", signed_amount(), optional,
                      "Cells lower than this height get this kind. The height is in world units."),
            attribute("obstacle", number(0, highest_ground), by_default(usual.obstacle),
                      "Puts an obstacle of this height, in world units, on every cell of this kind. 0 means no "
                      "obstacle."),
            attribute("slippery", yes_or_no(), by_default(false),
                      "Whether NPCs slip here. A step from a slippery cell goes ahead with a chance of 0.5, "
                      "and to the left or the right with a chance of 0.25 each."),
            attribute("slip", number(0, 0.5), otherwise("0.25 if `slippery`, or else 0"),
                      "The chance of slipping to each side, if you want a value other than 0.25. An NPC that "
                      "slips towards a blocked or occupied cell only loses time."),
            attribute("hazard", amount(), by_default(usual.hazard),
                      "How much hp an NPC loses each time that it steps onto a cell of this kind."),
        });
}

Part link_element() {
    const LinkDefinition usual;
    const Type cell = matching(R"(\s*[0-9]+[ ,]+[0-9]+\s*)", "a cell, as in `4 16`");
    return element(
        "Link", many(0, limits::links.most),
        "A [link](motion.md#links) between two cells that NPCs can use instead of walking, such as a ladder, a "
        "jump, a door or a teleport.",
        {
            attribute("from", cell, required, "The cell at one end of the link."),
            attribute("to", cell, required, "The cell at the other end of the link."),
            attribute(
                "kind", name(), otherwise("`link`"),
                "A name such as `ladder`. The game receives it as the animation when an NPC uses the link."),
            attribute("seconds", seconds(), by_default(usual.seconds),
                      "How many seconds an NPC needs to cross the link."),
            attribute("oneWay", yes_or_no(), by_default(usual.is_one_way),
                      "Whether NPCs can use the link in one direction only, starting at `from`."),
        });
}

Parts ground_elements() {
    const Part tall = attribute("height", number_in(above_zero(highest_ground)), required,
                                "The height of the obstacle above the ground, in world units.");
    const Part own_seed = attribute("seed", seed(), by_default(1),
                                    "The seed for the random layout. Change it to get a different map. The "
                                    "scenario's own seed does not affect the map.");
    return {
        terrain_element(),
        link_element(),
        element("Obstacle", many(),
                "A rectangular obstacle, such as a wall or a building. NPCs cannot stand on it, and it hides "
                "what is behind it. The whole rectangle must be on the map.",
                corner() + Parts{attribute("width", map_side(), by_default(1),
                                           "The size of the obstacle from west to east, in cells."),
                                 attribute("depth", map_side(), by_default(1),
                                           "The size of the obstacle from north to south, in cells."),
                                 tall}),
        element("Hills", optional,
                "Generates hills on a flat map. Their heights go from 0 up to `heightScale`.",
                {attribute("spacing", whole_number(3, longest_map_side), by_default(48),
                           "The approximate distance between hills, in cells."),
                 own_seed}),
        element("Scatter", many(),
                "Puts obstacles on random cells. The cells of objects, of NPCs' starting positions and of the "
                "places in tasks stay clear.",
                {attribute("share", number(0, 1), required, "The chance that each cell gets an obstacle."),
                 tall, own_seed}),
    };
}

Parts map_attributes() {
    return {
        attribute("heights", name(), optional,
                  "The path of a [height map](maps.md), relative to the scenario's folder."),
        attribute("width", map_side(), optional,
                  "Makes a flat map with this many cells from west to east. Use it together with `depth`."),
        attribute("depth", map_side(), optional,
                  "Makes a flat map with this many cells from north to south. Use it together with `width`."),
        attribute("cellsPerNPC", number(1, largest_amount), optional,
                  "Makes a flat, square map that is just large enough to have this many cells for each NPC."),
        attribute("tiled", name(), optional,
                  "The path of a [Tiled map](tiled.md), which supplies terrain, NPCs and objects. Unless you "
                  "also give a size or `heights`, the ground is flat and has the size of the Tiled map."),
        attribute("terrain", name(), optional,
                  "The path of a PNG image with one pixel for each cell. The colour of a pixel selects the "
                  "`<Terrain>` of that cell."),
        attribute("cellSize", number_in(above_zero(1e6)), otherwise("from the height map, or else 1"),
                  "The width of one cell, in world units."),
        attribute("heightScale", number(0, highest_ground), by_default(MapDefinition().height_scale),
                  "The height, in world units, of the largest value that the height map's format can store, "
                  "such as white in an image. For an `.asc` file, floats or signed samples, each value is "
                  "multiplied by this number."),
        attribute("channel", one_of(channel_names), by_default(MapOptions().channel),
                  "The colour channel of a PNG or BMP file that holds the heights."),
        attribute("rawWidth", map_side(), otherwise("the map is square"),
                  "The number of samples (height values) in each row of a [raw file](maps.md#raw-files)."),
        attribute("rawDepth", map_side(), otherwise("the map is square"), "The number of rows in a raw file."),
        attribute("rawBits", one_of({"8", "16", "32", "64"}), otherwise("from the file's extension or length"),
                  "The number of bits in each sample of a raw file."),
        attribute(
            "rawByteOrder", one_of({"little", "big"}), otherwise("`little`"),
            "The byte order of a raw file. If you set it, the samples are taken to have 16 bits or more."),
        attribute("rawType", one_of(sample_type_names), otherwise("`unsigned`, or `float` for 32 bits or more"),
                  "The type of number that a raw file stores."),
    };
}

Parts mover_parts() {
    // As typed, and not as the float that a cost is kept in, which is a little less.
    constexpr double lowest_cost = 0.01;
    static_assert(static_cast<float>(lowest_cost) == lowest_terrain_cost);
    return {
        attribute("name", name(), otherwise("the file's name, if the mover has its own file"),
                  "The name that NPCs and characters use for the mover. It is required for a mover that is "
                  "written inside a scenario."),
        attribute("climb", amount(), otherwise("no limit"),
                  "The greatest height that an NPC can climb in one step, in world units."),
        attribute("drop", amount(), otherwise("no limit"),
                  "The greatest height that an NPC can drop in one step, in world units."),
        attribute("slopeCost", number(0, highest_slope_cost), by_default(MoverDefinition().slope_cost),
                  "The extra path cost for each world unit of height that a step goes up or down. A higher "
                  "number makes NPCs prefer flat routes."),
        attribute("size", whole_number(1, widest_mover), by_default(MoverDefinition().size),
                  "The width of the creature, in cells. It cannot pass through a narrower gap."),
        attribute("acceleration", number(0.01, 1e6), otherwise("8, or the square of its speed if that is more"),
                  "How quickly an NPC speeds up and slows down, in cells per second per second."),
        attribute(
            "motion", one_of({"smooth", "grid"}), by_default(MoverDefinition().motion),
            "How the movement is drawn. With `smooth`, an NPC moves along straight lines and curves. With "
            "`grid`, it moves from the centre of one cell to the next at a constant speed, as in a tile game."),
        attribute("hooks", name(), optional,
                  "The name of a plugin's [hooks](navigation.md#movers): code that sets the cost of each cell "
                  "and the speed of each step."),
        element("Script", name(), optional, "A script that provides the hooks. Use it instead of `hooks`.",
                {engine()}),
        element("Cost", one_of({"impassable"}, number(lowest_cost, highest_terrain_cost)), many(),
                "The path cost of one terrain kind. NPCs prefer cheaper routes, but a cost does not slow them "
                "down. A kind that is not listed costs 1.",
                {attribute("terrain", name(), required, "The name of the terrain kind that has this cost.")}),
    };
}

} // namespace

Part map_element() {
    return element("Map", otherwise("the ground that the game supplies, or no map"),
                   "The [map](#terrain). Set its size in one of these ways: `heights`, `width` and `depth`, "
                   "`cellsPerNPC`, or `tiled`. A game that needs no map can give `cellSize` alone.",
                   map_attributes() + ground_elements());
}

Part listed_mover_element() {
    const Part file = attribute("file", name(), optional,
                                "Loads this file from `movers/`, even if no NPC uses it. It is allowed only in "
                                "a scenario, and the element must then have nothing else.");
    return element("Mover", many(),
                   "A [mover](#movers): the rules for how one kind of creature crosses the ground.",
                   mover_parts() + Parts{file});
}

const Part& mover_file() {
    static const Part root = element(
        "Mover", required,
        "The root of a file in `movers/`. It has the rules for how one kind of creature crosses the ground.",
        mover_parts());
    return root;
}

} // namespace ebertan::core::descriptions
