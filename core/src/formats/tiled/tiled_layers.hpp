#pragma once

#include "formats/tiled/tiled_grid.hpp"
#include "formats/tiled/tiled_kinds.hpp"

namespace ebertan::core {

// A layer of tiles or of objects, with what its groups hand down to it.
struct TiledLayer {
    XmlElement element;
    TiledPoint offset; // pixels
    uint16_t kind = 0; // of all its tiles, as in TiledMap::cells
};

// From the lowest up, shown or hidden, but for those that are marked as the game's own.
std::vector<TiledLayer> list_layers(const XmlElement& map, TiledKinds& kinds, Diagnostics& diagnostics);

// The cells from `left` and `top` up to `right` and `bottom`, as Tiled numbers them.
struct TiledBounds {
    int64_t left = 0;
    int64_t top = 0;
    int64_t right = 0;
    int64_t bottom = 0;
};

// Around every tile, and the corner from which Tiled counts. Throws InputError.
TiledBounds bounds_of_tiles(std::span<const TiledLayer> layers, const TiledGrid& grid);

// Fills in the cells of `map`, whose size is set.
void paint_tiles(std::span<const TiledLayer> layers, const TiledGrid& grid, const Tilesets& tilesets,
                 TiledKinds& kinds, TiledMap& map, Diagnostics& diagnostics);

} // namespace ebertan::core
