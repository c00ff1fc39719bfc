#pragma once

#include "formats/tiled/tiled_map.hpp"
#include "formats/tiled/tiled_tilesets.hpp"

#include <unordered_map>

namespace ebertan::core {

// Lists the terrain kinds that a map's tiles and layers name, and numbers them as in TiledMap::cells.
class TiledKinds {
public:
    // `declared` are the scenario's <Terrain>s, or none for a map by itself.
    TiledKinds(TiledMap& map, std::optional<std::vector<std::string>> declared, Diagnostics& diagnostics)
        : map_(&map), declared_(std::move(declared)), diagnostics_(&diagnostics) {}

    // By the property `terrain`, if there is one.
    std::optional<uint16_t> named_by(const TiledProperties& properties, const std::string& file);

    // Throws InputError if its tileset is missing, and might have given it a kind.
    uint16_t of_tile(const Tilesets::Found& found);

private:
    static constexpr size_t most_kinds = 255; // which leaves one for the cells that have no tile

    [[nodiscard]] bool is_all_plain() const { return declared_ && declared_->empty(); }
    uint16_t of_class(const TiledTile& tile);
    uint16_t number_of(const std::string& name, const Source& source); // 0 if there is no room

    TiledMap* map_;
    std::optional<std::vector<std::string>> declared_;
    Diagnostics* diagnostics_;
    std::unordered_map<const TiledTile*, uint16_t> by_tile_;
};

} // namespace ebertan::core
