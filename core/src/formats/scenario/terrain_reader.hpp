#pragma once

#include "definitions/map.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// Adds the terrain kinds and the obstacles of a <Map> to `map`, whose heights are read, or empty if they
// could not be.
void read_terrain(const XmlElement& element, const Files& files, MapDefinition& map, Diagnostics& diagnostics);

ObstacleDefinition read_obstacle(const XmlElement& element, const HeightMap& heights);

} // namespace ebertan::core
