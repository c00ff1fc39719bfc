#include "formats/tiled/tiled_layers.hpp"

#include "definitions/height_map.hpp"
#include "formats/tiled/tiled_layer_data.hpp"
#include "foundation/cell.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::core {
namespace {

// A few bytes can unpack to a vast layer.
constexpr Limit tiles_in_layers{10 * limits::cells.most, "cells in all layers together"};

void add_layers(const TiledLayer& group, TiledKinds& kinds, std::vector<TiledLayer>& layers,
                Diagnostics& diagnostics) {
    for (const XmlElement& element : group.element.children({"layer", "objectgroup", "group"})) {
        const TiledProperties properties = read_tiled_properties(element);
        if (properties.is_left_out()) {
            continue;
        }
        const std::string file = element.source().file;
        warn_of_misspelt_properties(properties, file, diagnostics);
        TiledPoint offset;
        element.attribute("offsetx").read(offset.x, signed_amounts);
        element.attribute("offsety").read(offset.y, signed_amounts);
        const TiledLayer layer{element, group.offset + offset,
                               kinds.named_by(properties, file).value_or(group.kind)};
        if (element.is("group")) {
            add_layers(layer, kinds, layers, diagnostics);
        } else {
            layers.push_back(layer);
        }
    }
}

// A whole layer, or a chunk of one.
struct TileBlock {
    XmlElement data;   // which says how the tiles are encoded
    XmlElement holder; // of the tiles
    int64_t x = 0;
    int64_t z = 0;
    int64_t width = 0;
    int64_t depth = 0;

    // Moves and sizes it as `element` says.
    void place_by(const XmlElement& element) {
        Cell shift{};
        element.attribute("x").read(shift.x, signed_amounts);
        element.attribute("y").read(shift.z, signed_amounts);
        element.attribute("width").read(width, {0, longest_map_side});
        element.attribute("height").read(depth, {0, longest_map_side});
        x += shift.x;
        z += shift.z;
    }

    // Calls `visit` with the x, the z and the number of each tile that is there. Throws InputError.
    template <class Visit>
    void for_each_tile(Visit visit) const {
        const std::vector<uint32_t> numbers = read_layer_data(data, holder, static_cast<size_t>(width * depth));
        for (int64_t index = 0; index < std::ssize(numbers); ++index) {
            if (const uint32_t number = Tilesets::unflipped(numbers[static_cast<size_t>(index)]); number != 0) {
                visit(x + index % width, z + index / width, number);
            }
        }
    }
};

// Lists each layer's blocks, and refuses too many tiles before they are unpacked.
class BlockLister {
public:
    // The size is that of a layer which states none.
    BlockLister(const TiledGrid& grid, int32_t width, int32_t depth)
        : grid_(&grid), width_(width), depth_(depth) {}

    std::vector<TileBlock> blocks_of(const TiledLayer& layer) {
        std::vector<TileBlock> blocks;
        const TiledPoint shift = grid_->in_cells(layer.offset);
        for (const XmlElement& data : layer.element.children({"data"})) {
            TileBlock whole{data,
                            data,
                            std::llround(shift.x) - std::llround(grid_->corner.x),
                            std::llround(shift.y) - std::llround(grid_->corner.y),
                            width_,
                            depth_};
            whole.place_by(layer.element);
            for (const XmlElement& chunk : data.children({"chunk"})) {
                TileBlock& block = blocks.emplace_back(whole);
                block.holder = chunk;
                block.place_by(chunk);
            }
            if (!data.text().text().empty() || data.child("tile")) {
                blocks.push_back(whole);
            }
        }
        for (const TileBlock& block : blocks) {
            const auto count = static_cast<uint64_t>(block.width * block.depth);
            limits::cells.check(count, block.holder.source());
            tiles_in_layers.check(tiles_ += count, {block.holder.source().file});
        }
        return blocks;
    }

private:
    const TiledGrid* grid_;
    int32_t width_;
    int32_t depth_;
    uint64_t tiles_ = 0;
};

} // namespace

std::vector<TiledLayer> list_layers(const XmlElement& map, TiledKinds& kinds, Diagnostics& diagnostics) {
    std::vector<TiledLayer> layers;
    add_layers({map, {}}, kinds, layers, diagnostics);
    return layers;
}

TiledBounds bounds_of_tiles(std::span<const TiledLayer> layers, const TiledGrid& grid) {
    TiledBounds bounds;
    BlockLister lister(grid, 0, 0);
    for (const TiledLayer& layer : layers) {
        for (const TileBlock& block : lister.blocks_of(layer)) {
            block.for_each_tile([&](int64_t x, int64_t z, uint32_t /*number*/) {
                bounds = {std::min(bounds.left, x), std::min(bounds.top, z), std::max(bounds.right, x + 1),
                          std::max(bounds.bottom, z + 1)};
            });
        }
    }
    return bounds;
}

void paint_tiles(std::span<const TiledLayer> layers, const TiledGrid& grid, const Tilesets& tilesets,
                 TiledKinds& kinds, TiledMap& map, Diagnostics& diagnostics) {
    BlockLister lister(grid, map.width, map.depth);
    for (const TiledLayer& layer : layers) {
        const auto paint = [&](int64_t x, int64_t z, uint32_t number) {
            if (x < 0 || z < 0 || x >= map.width || z >= map.depth) {
                return;
            }
            if (const uint16_t kind = layer.kind != 0 ? layer.kind : kinds.of_tile(tilesets.find(number));
                kind != 0) {
                map.cells.resize(static_cast<size_t>(map.width) * static_cast<size_t>(map.depth));
                map.cells[static_cast<size_t>(z * map.width + x)] = kind;
            }
        };
        diagnostics.attempt([&] {
            for (const TileBlock& block : lister.blocks_of(layer)) {
                block.for_each_tile(paint);
            }
        });
    }
}

} // namespace ebertan::core
