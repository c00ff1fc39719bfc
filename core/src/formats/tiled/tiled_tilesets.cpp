#include "formats/tiled/tiled_tilesets.hpp"

#include <array>

namespace ebertan::core {
namespace {

Tileset read_tileset(const XmlElement& element) {
    Tileset tileset;
    element.attribute("tilewidth").read(tileset.tile_size.x, amounts);
    element.attribute("tileheight").read(tileset.tile_size.y, amounts);
    const std::array<std::string, 10> alignments{"topleft",     "top",        "topright",   "left",
                                                 "center",      "right",      "bottomleft", "bottom",
                                                 "bottomright", "unspecified"};
    if (const auto index = element.attribute("objectalignment").choice(alignments); index && *index < 9) {
        const size_t row = *index / 3;
        tileset.anchor = TiledPoint{static_cast<double>(*index % 3) / 2, static_cast<double>(row) / 2};
    }
    for (const XmlElement& tile : element.children({"tile"})) {
        uint32_t id = 0;
        tile.required_attribute("id").read(id, tile_numbers);
        // Of a tile that is listed twice, the last class counts, and the last list of properties.
        TiledProperties later = read_tiled_properties(tile);
        TiledTile& entry = tileset.tiles.try_emplace(id, TiledTile{tile.source(), {}}).first->second;
        if (later.class_name.empty()) {
            later.class_name = entry.properties.class_name;
        }
        if (tile.child("properties")) {
            entry.properties = std::move(later);
        } else {
            entry.properties.class_name = later.class_name;
        }
    }
    return tileset;
}

} // namespace

Tileset read_tileset_file(const std::filesystem::path& path, const Files& files, const Source& asker,
                          Diagnostics& diagnostics) {
    return read_tileset(open_tiled_file(path, "tileset", files, asker, diagnostics)->root());
}

std::shared_ptr<const Tileset> TilesetFiles::read(const XmlElement& element) {
    const XmlValue name = element.attribute("source");
    if (!name) {
        return std::make_shared<Tileset>(read_tileset(element));
    }
    std::filesystem::path path;
    try {
        path = files_->find_beside("tileset", name.text(), name.source());
    } catch (const InputError& absence) {
        return std::make_shared<Tileset>(Tileset{.absence = absence});
    }
    std::shared_ptr<const Tileset>& tileset = by_path_[path.lexically_normal()];
    if (!tileset) {
        Tileset fresh;
        diagnostics_->attempt([&] { fresh = read_tileset_file(path, *files_, name.source(), *diagnostics_); });
        tileset = std::make_shared<Tileset>(std::move(fresh));
    }
    return tileset;
}

Tilesets::Tilesets(const XmlElement& owner, TilesetFiles& files) {
    for (const XmlElement& element : owner.children({"tileset"})) {
        uint32_t first = 1;
        element.required_attribute("firstgid").read(first, {1, tile_numbers.most});
        by_first_number_[first] = files.read(element); // one with no tiles starts where the next does
    }
}

Tilesets::Found Tilesets::find(uint32_t number) const {
    const auto after = by_first_number_.upper_bound(unflipped(number));
    if (after == by_first_number_.begin()) {
        static const Tileset none;
        return {&none, nullptr};
    }
    const auto& [first, tileset] = *std::prev(after);
    const auto tile = tileset->tiles.find(unflipped(number) - first);
    return {tileset.get(), tile == tileset->tiles.end() ? nullptr : &tile->second};
}

} // namespace ebertan::core
