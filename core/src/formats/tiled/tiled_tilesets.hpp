#pragma once

#include "formats/tiled/tiled_properties.hpp"

#include <memory>

namespace ebertan::core {

inline constexpr Range tile_numbers{0, 0xFFFF'FFFF};

struct TiledPoint {
    double x = 0;
    double y = 0;
};

struct TiledTile {
    Source source;
    TiledProperties properties;
};

struct Tileset {
    std::optional<uint32_t> tile_count;
    TiledPoint tile_size;                // pixels
    TiledPoint anchor{0, 1};             // of a tile object, as shares of its size from its top left
    std::map<uint32_t, TiledTile> tiles; // those that the file says more of
};

// Throws InputError if it cannot be parsed.
Tileset read_tileset_file(const std::filesystem::path& path, const Files& files, const Source& asker,
                          Diagnostics& diagnostics);

// Reads each .tsx once, however many templates name it.
class TilesetFiles {
public:
    TilesetFiles(const Files& files, Diagnostics& diagnostics) : files_(&files), diagnostics_(&diagnostics) {}

    // What a <tileset> holds or names. One that cannot be read has any tile, and says nothing of it.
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

    [[nodiscard]] std::optional<Found> find(uint32_t number) const;

private:
    std::map<uint32_t, std::shared_ptr<const Tileset>> by_first_number_;
};

// As Files::find_beside, but it refuses Tiled's JSON formats by name.
std::filesystem::path find_tiled_file(std::string_view kind, const XmlValue& name, const Files& files);

} // namespace ebertan::core
