#pragma once

namespace ebertan::core {

struct TiledPoint {
    double x = 0;
    double y = 0;

    TiledPoint operator+(TiledPoint other) const { return {x + other.x, y + other.y}; }
};

// How Tiled draws a map's cells. A layer's offset, an object's rotation and a tile object's size are on the
// screen.
struct TiledGrid {
    TiledPoint tile; // pixels
    bool is_isometric = false;
    TiledPoint corner; // the map's top left cell, as Tiled numbers it

    // Of an object's coordinates. On an isometric map they run along the grid, and a cell is a tile's height.
    [[nodiscard]] TiledPoint on_screen(TiledPoint point) const {
        return is_isometric ? TiledPoint{(point.x - point.y) * tile.x / (2 * tile.y), (point.x + point.y) / 2}
                            : point;
    }

    // Of a distance on the screen.
    [[nodiscard]] TiledPoint in_cells(TiledPoint pixels) const {
        const TiledPoint tiles{pixels.x / tile.x, pixels.y / tile.y};
        return is_isometric ? TiledPoint{tiles.y + tiles.x, tiles.y - tiles.x} : tiles;
    }
};

} // namespace ebertan::core
