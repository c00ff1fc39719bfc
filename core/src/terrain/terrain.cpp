#include "terrain/terrain.hpp"

namespace ebertan::core {

Terrain::Terrain(const MapDefinition& map)
    : grid_{map.heights.width, map.heights.depth}, heights_(map.heights.samples) {
    for (float& height : heights_) {
        height = static_cast<float>(double{height} / map.heights.full_scale * map.height_scale);
    }
}

} // namespace ebertan::core
