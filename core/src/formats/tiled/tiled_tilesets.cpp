#include "formats/tiled/tiled_tilesets.hpp"

#include "formats/tiled/tiled_names.hpp"
#include "foundation/spelling.hpp"

#include <array>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

Tileset read_tileset(const XmlElement& element) {
    Tileset tileset;
    if (const XmlValue count = element.attribute("tilecount")) {
        count.read(tileset.tile_count.emplace(), tile_numbers);
    }
    element.attribute("tilewidth").read(tileset.tile_size.x, amounts);
    element.attribute("tileheight").read(tileset.tile_size.y, amounts);
    const std::array<std::string, 10> alignments{"topleft",     "top",        "topright",   "left",
                                                 "center",      "right",      "bottomleft", "bottom",
                                                 "bottomright", "unspecified"};
    if (const auto index = element.attribute("objectalignment").choice(alignments); index && *index < 9) {
        const size_t row = *index / 3;
        tileset.anchor = {static_cast<double>(*index % 3) / 2, static_cast<double>(row) / 2};
    }
    for (const XmlElement& tile : element.children({"tile"})) {
        uint32_t id = 0;
        tile.required_attribute("id").read(id, tile_numbers);
        if (!tileset.tiles.try_emplace(id, TiledTile{tile.source(), read_tiled_properties(tile)}).second) {
            tile.error(fmt::format("this tileset already has a tile {}", id));
        }
    }
    return tileset;
}

void refuse_json(std::string_view kind, const std::string& name, const Source& asker) {
    const std::array<std::string, 4> json{".tmj", ".tsj", ".tj", ".json"};
    if (index_ignoring_case(to_utf8(path_from_utf8(name).extension()), json)) {
        throw InputError(asker, fmt::format("Tiled's JSON formats are not supported; save the {} {} as XML",
                                            kind, quote(name)));
    }
}

} // namespace

Tileset read_tileset_file(const std::filesystem::path& path, const Files& files, const Source& asker,
                          Diagnostics& diagnostics) {
    refuse_json("tileset", to_utf8(path.filename()), asker);
    XmlFile file(path, "tileset", files, asker, diagnostics);
    check_tiled_names(file, diagnostics);
    return read_tileset(file.root());
}

std::shared_ptr<const Tileset> TilesetFiles::read(const XmlElement& element) {
    const XmlValue name = element.attribute("source");
    if (!name) {
        return std::make_shared<Tileset>(read_tileset(element));
    }
    std::shared_ptr<const Tileset> tileset = std::make_shared<Tileset>();
    diagnostics_->attempt([&] {
        const std::filesystem::path path = find_tiled_file("tileset", name, *files_);
        const auto [entry, is_new] = by_path_.try_emplace(path.lexically_normal(), tileset);
        if (is_new) {
            entry->second =
                std::make_shared<Tileset>(read_tileset_file(path, *files_, name.source(), *diagnostics_));
        }
        tileset = entry->second;
    });
    return tileset;
}

Tilesets::Tilesets(const XmlElement& owner, TilesetFiles& files) {
    for (const XmlElement& element : owner.children({"tileset"})) {
        uint32_t first = 1;
        element.required_attribute("firstgid").read(first, {1, tile_numbers.most});
        if (!by_first_number_.try_emplace(first, files.read(element)).second) {
            element.error(fmt::format("another tileset already starts at tile {}", first));
        }
    }
}

std::optional<Tilesets::Found> Tilesets::find(uint32_t number) const {
    const auto after = by_first_number_.upper_bound(unflipped(number));
    if (after == by_first_number_.begin()) {
        return std::nullopt;
    }
    const auto& [first, tileset] = *std::prev(after);
    const uint32_t id = unflipped(number) - first;
    // A collection of images keeps its ids when tiles are removed, so they may pass its count.
    if (const auto tile = tileset->tiles.find(id); tile != tileset->tiles.end()) {
        return Found{tileset.get(), &tile->second};
    }
    if (id >= tileset->tile_count.value_or(UINT32_MAX)) {
        return std::nullopt;
    }
    return Found{tileset.get(), nullptr};
}

std::filesystem::path find_tiled_file(std::string_view kind, const XmlValue& name, const Files& files) {
    refuse_json(kind, name.text(), name.source());
    return files.find_beside(kind, name.text(), name.source());
}

} // namespace ebertan::core
