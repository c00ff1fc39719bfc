#pragma once

#include "definitions/scenario.hpp"
#include "formats/tiled/tiled_map.hpp"

namespace ebertan::core {

// Puts the tiles' terrain kinds and the obstacles on `map`, whose own terrain is read. Where the game has given
// each cell's kind, that stands.
void lay_tiles(const TiledMap& tiled, MapDefinition& map, const GivenGround* ground, Diagnostics& diagnostics);

// By its extension.
bool is_tiled_map(const std::filesystem::path& path);

// A Tiled map with no scenario: level ground of the kinds that its tiles name, with its obstacles, and every
// mover in `movers/`. Its NPCs and objects are left out, as they may need what only a scenario has.
ScenarioDefinition read_lone_tiled_map(const std::filesystem::path& path, const Files& files,
                                       Diagnostics& diagnostics);

} // namespace ebertan::core
