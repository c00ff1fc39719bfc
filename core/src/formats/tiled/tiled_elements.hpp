#pragma once

#include "formats/tiled/tiled_objects.hpp"

namespace ebertan::core {

// Writes out the objects that are claimed as the <NPC>, <Spawn>, <Object> and <Obstacle> children of one node,
// on their lines in `file`. What their properties say is left for the readers of those elements to check.
XmlNode as_scenario_elements(std::span<const TiledObject> objects, const std::string& file, const Files& files,
                             Diagnostics& diagnostics);

} // namespace ebertan::core
