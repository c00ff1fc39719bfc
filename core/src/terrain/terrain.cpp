#include "terrain/terrain.hpp"

namespace ebertan::core {

Terrain::Terrain(const MapDefinition& map)
    : grid_{map.heights.width, map.heights.depth}, kinds_(map.kinds), painted_(map.painted),
      heights_(map.heights.samples), obstacles_(heights_.size()), tops_(heights_.size()) {
    painted_.resize(heights_.size());
    for (const TerrainKindDefinition& kind : kinds_) {
        is_perilous_ = is_perilous_ || kind.slip > 0 || kind.hazard > 0;
    }
    for (CellIndex cell = 0; cell < heights_.size(); ++cell) {
        heights_[cell] = map.height_at(cell);
        obstacles_[cell] = kinds_[painted_[cell]].obstacle;
        tops_[cell] = heights_[cell] + obstacles_[cell];
    }
    for (const ObstacleDefinition& obstacle : map.obstacles) {
        apply({.area = obstacle.area, .obstacle = obstacle.height});
    }
}

void Terrain::edit(const MapEdit& edit) {
    apply(edit);
    edit.area.for_each([&](Cell cell) {
        const CellIndex index = grid_.index(cell);
        edits_.add(index, painted_[index])
            .add_number(obstacles_[index])
            .add_number(has_ground(cell) ? heights_[index] : 0);
    });
}

void Terrain::apply(const MapEdit& edit) {
    edit.area.for_each([&](Cell cell) {
        const CellIndex index = grid_.index(cell);
        if (edit.kind) {
            painted_[index] = *edit.kind;
            obstacles_[index] = kinds_[*edit.kind].obstacle;
        }
        heights_[index] = edit.height.value_or(heights_[index]);
        obstacles_[index] = edit.obstacle.value_or(obstacles_[index]);
        tops_[index] = heights_[index] + obstacles_[index];
    });
}

} // namespace ebertan::core
