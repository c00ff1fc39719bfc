#pragma once

#include "definitions/scenario.hpp"
#include "formats/tiled/tiled_map.hpp"

namespace ebertan::core {

// Those who are to stand on a map.
struct Crowd {
    std::span<const GroupDefinition> groups;
    std::optional<uint32_t> count; // none if it was refused
    size_t movers;
};

// Whether a <Map> says nothing of the ground's size or heights.
bool has_no_ground(const XmlElement& element);

// From such a <Map>, for a game that needs none.
MapDefinition read_absent_map(const XmlElement& element);

// From <Map>. A `ground` stands in for its heights; it and `tiled` may be null.
MapDefinition read_ground(const XmlElement& element, const Crowd& crowd, const GivenGround* ground,
                          const TiledMap* tiled, const Files& files, Diagnostics& diagnostics);

} // namespace ebertan::core
