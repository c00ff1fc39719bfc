#include "ground/terrain/terrain.hpp"

#include <algorithm>
#include <array>

namespace ebertan::core {

Terrain::Terrain(const MapDefinition& map)
    : grid_{map.heights.width, map.heights.depth}, cell_size_(map.cell_size), kinds_(map.kinds),
      painted_(map.painted), heights_(map.heights.samples.size()), obstacles_(heights_.size()),
      tops_(heights_.size()), obstructed_(heights_.size() / 64 + 1) {
    painted_.resize(heights_.size());
    for (const TerrainKindDefinition& kind : kinds_) {
        is_perilous_ = is_perilous_ || kind.slip > 0 || kind.hazard > 0;
    }
    for (CellIndex cell = 0; cell < heights_.size(); ++cell) {
        const float own = map.obstacle_heights.empty() ? 0 : map.obstacle_heights[cell];
        put(cell, Plot{map.height_at(cell), own > 0 ? own : kinds_[painted_[cell]].obstacle, painted_[cell]});
    }
    for (const ObstacleDefinition& obstacle : map.obstacles) {
        obstacle.area.for_each([&](Cell cell) {
            put(grid_.index(cell), edited(grid_.index(cell), {.obstacle = obstacle.height}));
        });
    }
    Hash hash;
    hash.add_cell({grid_.width, grid_.depth}).add(kinds_.size());
    for (CellIndex cell = 0; cell < heights_.size(); ++cell) {
        const float height = std::isnan(heights_[cell]) ? unlimited : heights_[cell];
        hash.add(std::bit_cast<uint32_t>(height) ^ painted_[cell], std::bit_cast<uint32_t>(obstacles_[cell]));
    }
    fingerprint_ = hash.value();
    may_have_cliffs_ = false;
    grid_.whole().for_each([&](Cell cell) { may_have_cliffs_ = may_have_cliffs_ || is_steep(cell); });
}

// A slope along the grid's diagonal is up to √2 times as steep as along its rows. A hole may hide any.
bool Terrain::is_steep(Cell cell) const {
    const float most = 0.7F * steepest_slope * cell_size_;
    return std::ranges::any_of(std::array<Cell, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, [&](Cell offset) {
        return grid_.contains(cell + offset) && !(std::abs(height(cell + offset) - height(cell)) <= most);
    });
}

Terrain::Plot Terrain::edited(CellIndex cell, const MapEdit& edit) const {
    const float standing = edit.kind ? kinds_[*edit.kind].obstacle : obstacles_[cell];
    return {edit.height.value_or(heights_[cell]), edit.obstacle.value_or(standing),
            edit.kind.value_or(painted_[cell])};
}

void Terrain::put(CellIndex cell, const Plot& plot) {
    heights_[cell] = plot.height;
    may_have_cliffs_ = may_have_cliffs_ || is_steep(grid_.cell(cell));
    obstacles_[cell] = plot.obstacle;
    painted_[cell] = plot.kind;
    tops_[cell] = heights_[cell] + obstacles_[cell];
    const uint64_t bit = uint64_t{1} << (cell % 64);
    obstructed_[cell / 64] = (obstructed_[cell / 64] & ~bit) | (obstacles_[cell] != 0 ? bit : 0);
}

bool Terrain::allows(const MapEdit& edit) const {
    const float obstacle = edit.obstacle.value_or(0);
    return edit.area.width > 0 && edit.area.depth > 0 && grid_.contains_all(edit.area) &&
           edit.kind.value_or(0) < kinds_.size() && std::abs(edit.height.value_or(0)) <= highest_ground &&
           obstacle >= 0 && obstacle <= highest_ground;
}

void Terrain::edit(const MapEdit& edit) {
    alter(edit);
    edit.area.for_each([&](Cell cell) {
        const CellIndex index = grid_.index(cell);
        state_.edits.add(index, painted_[index])
            .add_number(obstacles_[index])
            .add_number(has_ground(cell) ? heights_[index] : 0);
    });
}

} // namespace ebertan::core
