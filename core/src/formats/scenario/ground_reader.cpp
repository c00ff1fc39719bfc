#include "formats/scenario/ground_reader.hpp"

#include "formats/maps/map_reader.hpp"
#include "formats/scenario/generated_ground.hpp"
#include "formats/scenario/head_count.hpp"
#include "formats/scenario/height_file.hpp"
#include "formats/scenario/terrain_reader.hpp"
#include "formats/scenario/tiled_ground.hpp"
#include "formats/scenario/world_size.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Of the smallest square with that many cells for each NPC.
int32_t side_with_room(const XmlValue& room, uint32_t npcs) {
    double cells_per_npc = 1;
    room.read(cells_per_npc);
    const double side = std::max(1.0, std::ceil(std::sqrt(cells_per_npc * npcs)));
    if (side > longest_map_side) {
        room.error(fmt::format("{} NPCs with {} cells each need a map {} cells wide; the most is {}", npcs,
                               cells_per_npc, side, longest_map_side));
        return 0;
    }
    return static_cast<int32_t>(side);
}

LinkDefinition read_link(const XmlElement& element) {
    LinkDefinition link{element.source()};
    element.attribute("from").parse([&](std::string_view text) { link.from = parse_cell(text); });
    element.attribute("to").parse([&](std::string_view text) { link.to = parse_cell(text); });
    element.attribute("kind").read(link.kind);
    element.attribute("seconds").read(link.seconds);
    element.attribute("oneWay").read(link.is_one_way);
    return link;
}

// No ground is made for a crowd that is refused, as it may be vast.
HeightMap read_heights(const XmlElement& element, const Crowd& crowd, const TiledMap* tiled, const Files& files,
                       Diagnostics& diagnostics) {
    const XmlValue file = element.attribute("heights");
    const XmlValue width = element.attribute("width");
    const XmlValue depth = element.attribute("depth");
    const XmlValue room = element.attribute("cellsPerNPC");
    const std::optional<XmlElement> hills = element.child("Hills");
    if (file && !width && !depth && !room) {
        if (hills) {
            hills->error(R"(<Hills> can only be used in a map that has no "heights")");
        }
        HeightMap ground = read_height_file(element, files, diagnostics);
        if (!ground.samples.empty()) {
            check_room(crowd.groups, ground.width, ground.depth, diagnostics);
        }
        return ground;
    }
    for (const XmlValue& option : height_file_options(element)) {
        if (!file) {
            option.error(fmt::format(R"("{}" can only be used in a map that has "heights")", option.name()));
        }
    }
    HeightMap ground{.format = "level ground"};
    if (width && depth && !file && !room) {
        width.read(ground.width);
        depth.read(ground.depth);
    } else if (room && !file && !width && !depth) {
        ground.width = ground.depth = side_with_room(room, crowd.count.value_or(0));
    } else if (tiled != nullptr && !file && !width && !depth && !room) {
        ground.width = tiled->width;
        ground.depth = tiled->depth;
    } else {
        element.error_for_lack(
            {"heights", "width", "depth", "cellsPerNPC", "tiled"},
            R"(<Map> needs just one of: "heights"; "width" and "depth"; "cellsPerNPC". Or else "tiled")");
    }
    const bool has_size = ground.width > 0 && ground.depth > 0;
    if (!crowd.count || (has_size && !check_room(crowd.groups, ground.width, ground.depth, diagnostics))) {
        ground.width = ground.depth = 0;
    }
    check_ground_size(ground, crowd.movers, element.source());
    ground.samples.resize(static_cast<size_t>(ground.width) * static_cast<size_t>(ground.depth));
    if (hills) {
        raise_hills(*hills, ground);
    }
    return ground;
}

} // namespace

bool has_no_ground(const XmlElement& element) {
    return std::ranges::none_of(std::array{"heights", "width", "depth", "cellsPerNPC", "tiled"},
                                [&](const char* name) { return static_cast<bool>(element.attribute(name)); });
}

MapDefinition read_absent_map(const XmlElement& element) {
    MapDefinition map{.source = element.source()};
    element.attribute("cellSize").read(map.cell_size);
    for (const XmlElement& part : element.children({"Terrain", "Link", "Obstacle", "Hills", "Scatter"})) {
        (void)part.all_attributes();
        part.error(R"(this needs ground, and the <Map> has none: give it "heights", or "width" and "depth")");
    }
    map.do_without();
    return map;
}

MapDefinition read_ground(const XmlElement& element, const Crowd& crowd, const GivenGround* ground,
                          const TiledMap* tiled, const Files& files, Diagnostics& diagnostics) {
    MapDefinition map{.source = element.source()};
    element.attribute("heightScale").read(map.height_scale);
    if (ground == nullptr) {
        diagnostics.attempt(
            [&] { lay_stored_map(read_heights(element, crowd, tiled, files, diagnostics), map); });
    }
    element.attribute("cellSize").read(map.cell_size); // over a file's, but under a game's
    if (ground != nullptr) {
        height_file_options(element);
        for (const char* replaced : {"heights", "width", "depth", "cellsPerNPC"}) {
            (void)element.attribute(replaced);
        }
        if (const auto hills = element.child("Hills")) {
            (void)hills->all_attributes();
        }
        ground->lay_under(map);
    }
    read_terrain(element, files, map, diagnostics);
    for (const XmlElement& link : element.children("Link", limits::links)) {
        map.links.push_back(read_link(link));
    }
    if (tiled != nullptr) {
        lay_tiles(*tiled, map, ground, diagnostics);
    }
    return map;
}

} // namespace ebertan::core
