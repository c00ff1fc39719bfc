#pragma once

#include "definitions/map.hpp"
#include "foundation/column.hpp"
#include "foundation/hash.hpp"
#include "ground/terrain/grid.hpp"

#include <cmath>
#include <span>
#include <vector>

namespace ebertan::core {

// A change to every cell of an area. What is unset stays as it is.
struct MapEdit {
    Area area;
    std::optional<TerrainKind> kind = std::nullopt; // brings its own obstacle, or none, unless one is given
    std::optional<float> height = std::nullopt;
    std::optional<float> obstacle = std::nullopt; // 0 clears it

    void transfer(auto& archive) { archive(area, kind, height, obstacle); }
};

// The ground, and what stands on it. Heights are in world units.
class Terrain {
public:
    explicit Terrain(const MapDefinition& map);

    [[nodiscard]] const Grid& grid() const { return grid_; }

    [[nodiscard]] bool has_ground(Cell cell) const {
        return grid_.contains(cell) && !std::isnan(heights_[grid_.index(cell)]);
    }

    // NaN where there is no ground.
    [[nodiscard]] float height(CellIndex cell) const { return heights_[cell]; }
    [[nodiscard]] float height(Cell cell) const { return heights_[grid_.index(cell)]; }

    // The same, for one who is about to read the tops around it: on open ground it reads no other large array.
    [[nodiscard]] float height_among_tops(CellIndex cell) const {
        return ((obstructed_[cell / 64] >> (cell % 64) & 1U) != 0 ? heights_ : tops_)[cell];
    }

    // The ground plus its obstacle.
    [[nodiscard]] float top(Cell cell) const { return tops_[grid_.index(cell)]; }
    [[nodiscard]] float obstacle(CellIndex cell) const { return obstacles_[cell]; }
    [[nodiscard]] TerrainKind kind(CellIndex cell) const { return painted_[cell]; }
    [[nodiscard]] const TerrainKindDefinition& kind_at(Cell cell) const {
        return kinds_[kind(grid_.index(cell))];
    }

    // All but its cost, which is a mover's to say.
    [[nodiscard]] ebt_ground describe(Cell cell) const {
        const TerrainKindDefinition& its = kind_at(cell);
        return {sizeof(ebt_ground), height(cell), cell, its.name.c_str(), 0, its.slip, its.hazard};
    }

    // Whether any kind is slippery or hurts. Where none does, a step need not look.
    [[nodiscard]] bool is_perilous() const { return is_perilous_; }

    [[nodiscard]] std::span<const float> heights() const { return heights_; }
    [[nodiscard]] std::span<const float> obstacles() const { return obstacles_; }
    [[nodiscard]] std::span<const float> tops() const { return tops_; }
    [[nodiscard]] std::span<const TerrainKind> painted() const { return painted_; }
    [[nodiscard]] const std::vector<TerrainKindDefinition>& kinds() const { return kinds_; }

    // The area must be on the map. Whatever was worked out from these cells is stale afterwards.
    void edit(const MapEdit& edit);

    [[nodiscard]] float cell_size() const { return cell_size_; }
    [[nodiscard]] size_t bytes() const { return heights_.size() * (3 * sizeof(float) + sizeof(TerrainKind)); }

    // Whether an edit lies on the map, names one of its kinds, and has heights in range.
    [[nodiscard]] bool allows(const MapEdit& edit) const;

    // Of the map as it was before any edit.
    [[nodiscard]] uint64_t fingerprint() const { return fingerprint_; }

    // Of the edits so far.
    [[nodiscard]] uint64_t hash() const { return edits_.value(); }

private:
    void apply(const MapEdit& edit);
    void find_top(CellIndex cell);

    Grid grid_;
    float cell_size_;
    std::vector<TerrainKindDefinition> kinds_;
    std::vector<TerrainKind> painted_;
    Column<float> heights_;
    Column<float> obstacles_;
    Column<float> tops_;               // kept, so that a ray reads one array
    std::vector<uint64_t> obstructed_; // a bit for each cell
    Hash edits_;
    uint64_t fingerprint_;
    bool is_perilous_ = false;
};

} // namespace ebertan::core
