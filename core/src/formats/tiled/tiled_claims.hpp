// Which of a map's objects and properties are ours. A game may well have a class "npc" or "spawn" of its own.
#pragma once

#include "formats/tiled/tiled_objects.hpp"

namespace ebertan::core {

// Sets the `element` of each object that is ours, and leaves it only the properties that are ours.
// Warns of typos, and reports an object that might be ours but for a missing template or tileset.
void claim_objects(std::span<TiledObject> objects, const std::string& file, Diagnostics& diagnostics);

} // namespace ebertan::core
