#pragma once

#include "formats/tiled/tiled_grid.hpp"
#include "formats/tiled/tiled_properties.hpp"

#include <memory>

namespace ebertan::core {

inline constexpr Range tile_numbers{0, 0xFFFF'FFFF};

struct TiledTile {
    Source source;
    TiledProperties properties;
};

struct Tileset {
    TiledPoint tile_size;                // pixels
    std::optional<TiledPoint> anchor;    // of a tile object, as shares of its size from its top left
    std::map<uint32_t, TiledTile> tiles; // those that the file says more of
    std::optional<InputError> absence;   // why its file is not found, which matters only if its tiles do
};

// Throws InputError if it cannot be parsed.
Tileset read_tileset_file(const std::filesystem::path& path, const Files& files, const Source& asker,
                          Diagnostics& diagnostics);

// Reads each tileset's file once, however many templates name it.
class TilesetFiles {
public:
    TilesetFiles(const Files& files, Diagnostics& diagnostics) : files_(&files), diagnostics_(&diagnostics) {}

    // What a <tileset> holds or names. One that cannot be read says nothing of any tile.
    std::shared_ptr<const Tileset> read(const XmlElement& element);

private:
    const Files* files_;
    Diagnostics* diagnostics_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> by_path_;
};

// Those of a map or of a template, which number their tiles in one series.
class Tilesets {
public:
    struct Found {
        const Tileset* tileset;
        const TiledTile* tile; // null for one with no class and no properties
    };

    Tilesets(const XmlElement& owner, TilesetFiles& files);

    // The top four bits of a number flip and turn the tile's picture, which changes nothing here.
    static constexpr uint32_t unflipped(uint32_t number) { return number & 0x0FFF'FFFFU; }

    // Nothing is known of a tile that is gone from its tileset, or whose tileset is.
    [[nodiscard]] Found find(uint32_t number) const;

private:
    std::map<uint32_t, std::shared_ptr<const Tileset>> by_first_number_;
};

} // namespace ebertan::core
