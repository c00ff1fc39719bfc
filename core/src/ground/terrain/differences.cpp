// How the ground differs from its map.
#include "foundation/archive.hpp"
#include "foundation/index_of.hpp"
#include "ground/terrain/terrain.hpp"

#include <algorithm>
#include <bit>

namespace ebertan::core {
namespace {

bool is_same_height(float left, float right) {
    return std::bit_cast<uint32_t>(left) == std::bit_cast<uint32_t>(right); // NaN is a height like any other
}

bool continues(const MapEdit& run, const MapEdit& next) {
    return next.area.corner == run.area.corner + Cell{run.area.width, 0} && next.kind == run.kind &&
           next.height == run.height && next.obstacle == run.obstacle;
}

} // namespace

bool Terrain::Plot::operator==(const Plot& other) const {
    return is_same_height(height, other.height) && obstacle == other.obstacle && kind == other.kind;
}

Grid Terrain::tiling() const {
    return {(grid_.width + Tile::side - 1) / Tile::side, (grid_.depth + Tile::side - 1) / Tile::side};
}

Area Terrain::area_of(uint32_t tile) const {
    const Cell place = tiling().cell(tile);
    return grid_.around({{place.x * Tile::side, place.z * Tile::side}, Tile::side, Tile::side}, 0);
}

Terrain::Tile::Plots Terrain::plots_of(uint32_t tile) const {
    Tile::Plots plots{};
    size_t next = 0;
    area_of(tile).for_each([&](Cell cell) { plots[next++] = plot(grid_.index(cell)); });
    return plots;
}

void Terrain::put(uint32_t tile, const Tile::Plots& plots) {
    size_t next = 0;
    area_of(tile).for_each([&](Cell cell) { put(grid_.index(cell), plots[next++]); });
}

// For a tile that has just been edited.
void Terrain::note(uint32_t tile, const Tile::Plots& before) {
    const Tile::Plots now = plots_of(tile);
    if (now == before) {
        return;
    }
    const auto [entry, is_new] = state_.tiles.edit().try_emplace(tile);
    if (!is_new && entry->second->in_map == now) {
        state_.tiles.edit().erase(entry);
    } else {
        entry->second.edit() = {is_new ? before : entry->second->in_map, now};
    }
}

void Terrain::alter(const MapEdit& edit) {
    const Cell first{edit.area.corner.x / Tile::side, edit.area.corner.z / Tile::side};
    const Cell last{(edit.area.beyond().x - 1) / Tile::side, (edit.area.beyond().z - 1) / Tile::side};
    Area{first, last.x - first.x + 1, last.z - first.z + 1}.for_each([&](Cell place) {
        const uint32_t tile = tiling().index(place);
        const Tile::Plots before = plots_of(tile);
        area_of(tile).for_each([&](Cell cell) {
            if (edit.area.contains(cell)) {
                put(grid_.index(cell), edited(grid_.index(cell), edit));
            }
        });
        note(tile, before);
    });
}

void Terrain::restore(const State& earlier, const Watcher& watcher) {
    const State later = std::exchange(state_, earlier);
    if (later.tiles.is_copy_of(earlier.tiles)) {
        return;
    }
    std::vector<uint32_t> changed;
    for (const auto& [tile, plots] : *later.tiles) {
        if (!earlier.tiles->contains(tile)) {
            put(changed.emplace_back(tile), plots->in_map);
        }
    }
    for (const auto& [tile, plots] : *earlier.tiles) {
        if (const auto other = later.tiles->find(tile);
            other == later.tiles->end() || !other->second.is_copy_of(plots)) {
            put(changed.emplace_back(tile), plots->now);
        }
    }
    for (const uint32_t tile : changed) {
        watcher(area_of(tile));
    }
}

void Terrain::resemble(const Terrain& other, const Watcher& watcher) {
    for (uint32_t tile = 0; tile < tiling().cell_count(); ++tile) {
        const Tile::Plots before = plots_of(tile);
        if (const Tile::Plots wanted = other.plots_of(tile); wanted != before) {
            put(tile, wanted);
            note(tile, before);
            watcher(area_of(tile));
        }
    }
}

void Terrain::take_map_of(const Terrain& other) {
    state_.tiles = other.state_.tiles;
    fingerprint_ = other.fingerprint_;
    for (size_t kind = 0; kind < kinds_.size(); ++kind) {
        kinds_[kind].colour = other.kinds_[kind].colour;
    }
}

// As runs along the rows. Each says only what differs, so that the rest can change with the map's file.
std::vector<MapEdit> Terrain::differences() const {
    std::vector<MapEdit> runs;
    const auto add = [&](Cell cell, const Plot& in_map, const Plot& now) {
        const auto unless = [](bool is_same, auto value) {
            return is_same ? std::nullopt : std::optional(value);
        };
        const MapEdit edit{{cell, 1, 1},
                           unless(now.kind == in_map.kind, now.kind),
                           unless(is_same_height(now.height, in_map.height), now.height),
                           unless(now.kind == in_map.kind && now.obstacle == in_map.obstacle, now.obstacle)};
        if (!runs.empty() && continues(runs.back(), edit)) {
            ++runs.back().area.width;
        } else if (now != in_map) {
            runs.push_back(edit);
        }
    };
    const auto& tiles = *state_.tiles;
    for (int32_t z = 0; z < grid_.depth; ++z) {
        const auto end = tiles.lower_bound(tiling().index({0, z / Tile::side + 1}));
        for (auto tile = tiles.lower_bound(tiling().index({0, z / Tile::side})); tile != end; ++tile) {
            const Area area = area_of(tile->first);
            for (Cell cell{area.corner.x, z}; area.contains(cell); ++cell.x) {
                const CellIndex place = Grid{area.width, area.depth}.index(cell - area.corner);
                add(cell, tile->second->in_map[place], tile->second->now[place]);
            }
        }
    }
    return runs;
}

TerrainKind Terrain::saved_kind(const std::string& name, uint32_t index, size_t count) const {
    index = index_of(name, kinds_, &TerrainKindDefinition::name)
                .value_or(count == kinds_.size() ? index : UINT32_MAX);
    if (index >= kinds_.size()) {
        throw Unreadable("it needs the terrain kind \"" + name + "\", which the map no longer has");
    }
    return static_cast<TerrainKind>(index);
}

void Terrain::transfer(Archive& archive) {
    std::vector<std::string> names(kinds_.size());
    std::ranges::transform(kinds_, names.begin(), &TerrainKindDefinition::name);
    std::vector<MapEdit> runs = differences();
    archive(state_.edits, names);
    uint64_t cells = 0;
    archive.each(runs, [&](MapEdit& run) {
        archive(run);
        if (!archive.reading()) {
            return;
        }
        if (run.kind) {
            archive.require(*run.kind < names.size());
            run.kind = saved_kind(names[*run.kind], *run.kind, names.size());
        }
        archive.require(allows(run));
        cells += Grid{run.area.width, run.area.depth}.cell_count();
        archive.require(cells <= grid_.cell_count());
        alter(run);
    });
}

} // namespace ebertan::core
