#include "formats/tiled/tiled_map.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "formats/maps/map_formats.hpp"
#include "formats/tiled/tiled_claims.hpp"
#include "formats/tiled/tiled_elements.hpp"
#include "formats/tiled/tiled_layers.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

using DeclaredKinds = std::optional<std::vector<std::string>>;

TiledGrid read_tiled_grid(const XmlElement& root) {
    const std::string orientation = text_or(root.attribute("orientation"), "orthogonal");
    TiledGrid grid{.is_isometric = orientation == "isometric"};
    if (orientation != "orthogonal" && !grid.is_isometric) {
        root.error(fmt::format("the orientation {} is not supported; only orthogonal and isometric maps are",
                               quote(orientation)));
    }
    root.required_attribute("tilewidth").read(grid.tile.x, {1, largest_amount});
    root.required_attribute("tileheight").read(grid.tile.y, {1, largest_amount});
    return grid;
}

// An infinite map still states the size that it began with, which counts only while it has no tiles.
TiledBounds read_tiled_bounds(const XmlElement& root, std::span<const TiledLayer> layers,
                              const TiledGrid& grid) {
    bool is_infinite = false;
    root.attribute("infinite").read(is_infinite);
    TiledBounds bounds = is_infinite ? bounds_of_tiles(layers, grid) : TiledBounds();
    if (bounds.left == bounds.right) {
        root.required_attribute("width").read(bounds.right, {1, longest_map_side});
        root.required_attribute("height").read(bounds.bottom, {1, longest_map_side});
    }
    return bounds;
}

// Fills in the tiles of `map`, and returns the elements that its objects stand for.
XmlNode read_tiled_contents(const XmlElement& root, const DeclaredKinds& declared, TiledMap& map,
                            const Files& files, Diagnostics& diagnostics) {
    TiledKinds kinds(map, declared, diagnostics);
    const std::vector<TiledLayer> layers = list_layers(root, kinds, diagnostics);
    TiledGrid grid;
    TiledBounds bounds;
    if (!diagnostics.attempt([&] { grid = read_tiled_grid(root); }) ||
        !diagnostics.attempt([&] { bounds = read_tiled_bounds(root, layers, grid); })) {
        return {};
    }
    const HeightMap ground =
        empty_map(bounds.right - bounds.left, bounds.bottom - bounds.top, {map.source.file});
    grid.corner = {static_cast<double>(bounds.left), static_cast<double>(bounds.top)};
    TilesetFiles tileset_files(files, diagnostics);
    const Tilesets tilesets(root, tileset_files);

    map.width = ground.width;
    map.depth = ground.depth;
    if (!diagnostics.attempt([&] { paint_tiles(layers, grid, tilesets, kinds, map, diagnostics); })) {
        map.width = map.depth = 0;
        map.cells.clear();
    }

    TiledObjectReader reader(grid, tilesets, tileset_files, files, diagnostics);
    std::vector<TiledObject> objects;
    for (const TiledLayer& layer : layers) {
        for (const XmlElement& object : layer.element.children({"object"})) {
            diagnostics.attempt([&] { objects.push_back(reader.read(object, layer.offset)); });
        }
    }
    claim_objects(objects, map.source.file, diagnostics);
    return as_scenario_elements(objects, map.source.file, files, diagnostics);
}

// `find` gives the file's path, or throws InputError.
template <class Find>
TiledMap read_found_tiled_map(Find find, const DeclaredKinds& declared, const Files& files, const Source& asker,
                              Diagnostics& diagnostics) {
    TiledMap map;
    XmlNode elements;
    diagnostics.attempt([&] {
        const std::unique_ptr<XmlFile> file = open_tiled_file(find(), "map", files, asker, diagnostics);
        map.source = file->root().source();
        elements = read_tiled_contents(file->root(), declared, map, files, diagnostics);
    });
    map.elements = std::make_unique<XmlFile>(map.source.file, std::move(elements),
                                             descriptions::tiled_objects(), diagnostics);
    return map;
}

} // namespace

TiledMap read_tiled_map(const std::filesystem::path& path, const Files& files, const Source& asker,
                        Diagnostics& diagnostics) {
    return read_found_tiled_map([&] { return path; }, std::nullopt, files, asker, diagnostics);
}

std::unique_ptr<TiledMap> read_tiled_map_of(const XmlElement& scenario, const Files& files,
                                            Diagnostics& diagnostics) {
    const std::optional<XmlElement> map = scenario.child("Map");
    if (!map || !map->attribute("tiled")) {
        return nullptr;
    }
    std::vector<std::string> declared;
    for (const XmlElement& terrain : map->children({"Terrain"})) {
        declared.push_back(text_or(terrain.attribute("name")));
    }
    const XmlValue name = map->attribute("tiled");
    const auto find = [&] { return files.find_beside("map", name.text(), name.source()); };
    return std::make_unique<TiledMap>(read_found_tiled_map(find, declared, files, name.source(), diagnostics));
}

} // namespace ebertan::core
