#include "formats/scenario/tiled_ground.hpp"

#include "formats/scenario/mover_reader.hpp"
#include "formats/scenario/terrain_reader.hpp"
#include "formats/scenario/world_size.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// The map's kind for each of the tiles'.
std::vector<TerrainKind> match_tiled_kinds(const TiledMap& tiled, const MapDefinition& map,
                                           Diagnostics& diagnostics) {
    std::vector<std::string> names(map.kinds.size());
    std::ranges::transform(map.kinds, names.begin(), &TerrainKindDefinition::name);
    std::vector<TerrainKind> kinds;
    for (const TiledMap::Kind& kind : tiled.kinds) {
        const std::optional<size_t> index = index_ignoring_case(kind.name, names);
        if (!index) {
            diagnostics.error(kind.source, unknown_name("terrain kind", kind.name, names) +
                                               " (each needs a <Terrain> in the scenario)");
        }
        kinds.push_back(static_cast<TerrainKind>(index.value_or(0)));
    }
    return kinds;
}

} // namespace

void lay_tiles(const TiledMap& tiled, MapDefinition& map, const GivenGround* ground, Diagnostics& diagnostics) {
    for (const XmlElement& obstacle : tiled.elements->root().children({"Obstacle"})) {
        map.obstacles.push_back(read_obstacle(obstacle, map.heights));
    }
    const std::vector<TerrainKind> kinds = match_tiled_kinds(tiled, map, diagnostics);
    const HeightMap& heights = map.heights;
    if (tiled.width == 0 || heights.samples.empty()) {
        return;
    }
    if (tiled.width != heights.width || tiled.depth != heights.depth) {
        diagnostics.error(
            map.source, fmt::format(R"(the Tiled map "{}" is {} by {} tiles, but the heights are {} by {})",
                                    tiled.source.file, tiled.width, tiled.depth, heights.width, heights.depth));
        return;
    }
    if (kinds.empty() || (ground != nullptr && !ground->kinds.empty())) {
        return;
    }
    map.painted.resize(heights.samples.size());
    for (size_t cell = 0; cell < tiled.cells.size(); ++cell) {
        if (tiled.cells[cell] != 0) {
            map.painted[cell] = kinds[tiled.cells[cell] - 1U];
        }
    }
}

bool is_tiled_map(const std::filesystem::path& path) {
    const std::string extension = lower_case(to_utf8(path.extension()));
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

ScenarioDefinition read_lone_tiled_map(const std::filesystem::path& path, const Files& files,
                                       Diagnostics& diagnostics) {
    const TiledMap tiled = read_tiled_map(path, files, {}, diagnostics);
    ScenarioDefinition scenario;
    scenario.source = tiled.source;
    scenario.title = to_name(path.stem());
    MapDefinition& map = scenario.map;
    map.source = tiled.source;
    map.heights = {.width = tiled.width, .depth = tiled.depth, .format = "Tiled map"};
    map.heights.samples.resize(static_cast<size_t>(tiled.width) * static_cast<size_t>(tiled.depth));
    for (const TiledMap::Kind& kind : tiled.kinds) {
        if (!equal_ignoring_case(kind.name, map.kinds.front().name)) {
            map.kinds.push_back({kind.name});
        }
    }
    diagnostics.attempt([&] {
        lay_tiles(tiled, map, nullptr, diagnostics);
        MoverReader movers(scenario.movers, files, diagnostics);
        for (const std::string& name : files.names_in("movers", ".xml")) {
            movers.index_of(name, tiled.source);
        }
        movers.match_costs(map.kinds);
        check_world_size(scenario);
    });
    return scenario;
}

} // namespace ebertan::core
