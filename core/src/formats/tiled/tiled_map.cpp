#include "formats/tiled/tiled_map.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "formats/maps/map_formats.hpp"
#include "formats/tiled/tiled_elements.hpp"
#include "formats/tiled/tiled_layer_data.hpp"
#include "formats/tiled/tiled_names.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr size_t most_tiled_kinds = 255; // which leaves one for the cells that have no tile

void refuse_other_grids(const XmlElement& root) {
    if (const std::string orientation = text_or(root.attribute("orientation"), "orthogonal");
        orientation != "orthogonal") {
        root.error(
            fmt::format("the orientation {} is not supported; only an orthogonal map is", quote(orientation)));
    }
    bool is_infinite = false;
    root.attribute("infinite").read(is_infinite);
    if (is_infinite) {
        root.error("an infinite map is not supported; clear Infinite in Tiled's Map Properties");
    }
}

// Only old maps have one, as Tiled now moves a layer by its offset.
void refuse_layer_position(const XmlElement& layer) {
    for (const char* axis : {"x", "y"}) {
        double tiles = 0;
        layer.attribute(axis).read(tiles, signed_amounts);
        if (tiles != 0) {
            layer.error(
                fmt::format(R"(a layer's "{0}" is not supported; move it by "offset{0}", in pixels)", axis));
        }
    }
}

// Goes through the layers from the lowest up, whether they are shown or hidden.
class LayerReader {
public:
    LayerReader(const XmlElement& root, TiledPoint cell, TiledMap& map, const Files& files,
                Diagnostics& diagnostics)
        : map_(&map), diagnostics_(&diagnostics), cell_(cell), tileset_files_(files, diagnostics),
          tilesets_(root, tileset_files_), object_reader_(cell, tilesets_, tileset_files_, files, diagnostics) {
        read_layers(root, {});
    }

    [[nodiscard]] bool has_sound_tiles() const { return has_sound_tiles_; }
    [[nodiscard]] std::span<const TiledObject> objects() const { return objects_; }

private:
    // What a group hands down to its layers.
    struct Setting {
        TiledPoint offset; // pixels
        uint16_t kind = 0; // as in TiledMap::cells
    };

    void read_layers(const XmlElement& parent, const Setting& outer) {
        for (const XmlElement& layer : parent.children({"layer", "objectgroup", "group"})) {
            const TiledProperties properties = read_tiled_properties(layer);
            if (properties.is_left_out()) {
                continue;
            }
            warn_of_misspelt_properties(properties, map_->source.file, *diagnostics_);
            refuse_layer_position(layer);
            Setting setting;
            layer.attribute("offsetx").read(setting.offset.x, signed_amounts);
            layer.attribute("offsety").read(setting.offset.y, signed_amounts);
            setting.offset = {outer.offset.x + setting.offset.x, outer.offset.y + setting.offset.y};
            const TiledProperty* terrain = properties.find(TiledProperties::terrain);
            setting.kind =
                terrain != nullptr ? kind_named(terrain->text, {map_->source.file, terrain->line}) : outer.kind;
            if (layer.is("group")) {
                read_layers(layer, setting);
            } else if (layer.is("objectgroup")) {
                for (const XmlElement& object : layer.children({"object"})) {
                    diagnostics_->attempt(
                        [&] { objects_.push_back(object_reader_.read(object, setting.offset)); });
                }
            } else if (!diagnostics_->attempt([&] { read_tiles(layer, setting); })) {
                has_sound_tiles_ = false;
            }
        }
    }

    void read_tiles(const XmlElement& layer, const Setting& setting) {
        int64_t width = map_->width;
        int64_t depth = map_->depth;
        layer.attribute("width").read(width, {1, longest_map_side});
        layer.attribute("height").read(depth, {1, longest_map_side});
        if (width != map_->width || depth != map_->depth) {
            throw InputError(layer.source(),
                             fmt::format("this layer is {} by {} tiles, but the map is {} by {}", width, depth,
                                         map_->width, map_->depth));
        }
        const std::optional<XmlElement> data = layer.required_child("data");
        if (!data) {
            return;
        }
        const std::vector<uint32_t> numbers = read_layer_data(*data, static_cast<size_t>(width * depth));
        map_->cells.resize(numbers.size());
        const int64_t shift_x = std::llround(setting.offset.x / cell_.x);
        const int64_t shift_z = std::llround(setting.offset.y / cell_.y);
        for (int64_t index = 0; index < width * depth; ++index) {
            const uint32_t number = Tilesets::unflipped(numbers[static_cast<size_t>(index)]);
            const int64_t x = index % width + shift_x;
            const int64_t z = index / width + shift_z;
            if (number == 0 || x < 0 || z < 0 || x >= width || z >= depth) {
                continue;
            }
            const std::optional<Tilesets::Found> found = tilesets_.find(number);
            if (!found) {
                throw InputError(data->source(), fmt::format("no tileset has the tile {}, which is at ({}, {})",
                                                             number, index % width, index / width));
            }
            if (const uint16_t kind = setting.kind != 0 ? setting.kind : kind_of(found->tile); kind != 0) {
                map_->cells[static_cast<size_t>(z * width + x)] = kind;
            }
        }
    }

    uint16_t kind_of(const TiledTile* tile) {
        if (tile == nullptr || tile->properties.is_left_out()) {
            return 0;
        }
        const auto [entry, is_new] = tile_kinds_.try_emplace(tile);
        if (is_new) {
            warn_of_misspelt_properties(tile->properties, tile->source.file, *diagnostics_);
            const TiledProperty* terrain = tile->properties.find(TiledProperties::terrain);
            entry->second = terrain != nullptr ? kind_named(terrain->text, {tile->source.file, terrain->line})
                                               : kind_named(tile->properties.class_name, tile->source);
        }
        return entry->second;
    }

    uint16_t kind_named(const std::string& name, const Source& source) {
        std::vector<TiledMap::Kind>& kinds = map_->kinds;
        if (name.empty()) {
            return 0;
        }
        const auto is_it = [&](const TiledMap::Kind& kind) { return equal_ignoring_case(kind.name, name); };
        const auto index = static_cast<size_t>(std::ranges::find_if(kinds, is_it) - kinds.begin());
        if (index == most_tiled_kinds) {
            diagnostics_->error(map_->source,
                                fmt::format("the tiles name more than {} terrain kinds", most_tiled_kinds));
            return 0;
        }
        if (index == kinds.size()) {
            kinds.push_back({name, source});
        }
        return static_cast<uint16_t>(index + 1);
    }

    TiledMap* map_;
    Diagnostics* diagnostics_;
    TiledPoint cell_; // pixels
    TilesetFiles tileset_files_;
    Tilesets tilesets_;
    TiledObjectReader object_reader_;
    std::unordered_map<const TiledTile*, uint16_t> tile_kinds_;
    std::vector<TiledObject> objects_;
    bool has_sound_tiles_ = true;
};

// `find` gives the file's path, or throws InputError.
template <class Find>
TiledMap read_found_tiled_map(Find find, const Files& files, const Source& asker, Diagnostics& diagnostics) {
    TiledMap map;
    XmlNode elements;
    bool has_sound_tiles = false;
    diagnostics.attempt([&] {
        XmlFile file(find(), "map", files, asker, diagnostics);
        check_tiled_names(file, diagnostics);
        const XmlElement root = file.root();
        map.source = root.source();
        TiledPoint cell;
        const bool has_grid = diagnostics.attempt([&] {
            refuse_other_grids(root);
            root.required_attribute("width").read(map.width, {1, longest_map_side});
            root.required_attribute("height").read(map.depth, {1, longest_map_side});
            root.required_attribute("tilewidth").read(cell.x, {1, largest_amount});
            root.required_attribute("tileheight").read(cell.y, {1, largest_amount});
        });
        if (has_grid) {
            (void)empty_map(map.width, map.depth, {map.source.file}); // refuses one that is too large
            const LayerReader layers(root, cell, map, files, diagnostics);
            has_sound_tiles = layers.has_sound_tiles();
            elements = as_scenario_elements(layers.objects(), map.source.file, diagnostics);
        }
    });
    if (!has_sound_tiles) {
        map.width = map.depth = 0;
        map.cells.clear();
    } else if (!map.cells.empty() && map.kinds.empty()) {
        diagnostics.warning(
            map.source,
            fmt::format(R"(no tile on this map has a class or the property "{}", so none gives a terrain kind)",
                        TiledProperties::terrain));
    }
    map.elements = std::make_unique<XmlFile>(map.source.file, std::move(elements),
                                             descriptions::tiled_objects(), diagnostics);
    return map;
}

} // namespace

TiledMap read_tiled_map(const std::filesystem::path& path, const Files& files, const Source& asker,
                        Diagnostics& diagnostics) {
    return read_found_tiled_map([&] { return path; }, files, asker, diagnostics);
}

std::unique_ptr<TiledMap> read_tiled_map_of(const XmlElement& scenario, const Files& files,
                                            Diagnostics& diagnostics) {
    const std::optional<XmlElement> map = scenario.child("Map");
    if (!map || !map->attribute("tiled")) {
        return nullptr;
    }
    const XmlValue name = map->attribute("tiled");
    return std::make_unique<TiledMap>(read_found_tiled_map([&] { return find_tiled_file("map", name, files); },
                                                           files, name.source(), diagnostics));
}

} // namespace ebertan::core
