#pragma once

#include "definitions/map.hpp"
#include "foundation/column.hpp"
#include "foundation/copy_on_write.hpp"
#include "foundation/hash.hpp"
#include "ground/terrain/grid.hpp"

#include <array>
#include <cmath>
#include <functional>
#include <map>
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
    struct Tile;

public:
    // All that play has changed.
    struct State {
        CopyOnWrite<std::map<uint32_t, CopyOnWrite<Tile>>> tiles; // those that differ from the map's
        Hash edits;
    };

    // Told of each area whose cells have changed.
    using Watcher = std::function<void(const Area&)>;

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

    // False only if no cell lies more than `steepest_slope` times as far above another as it is away.
    [[nodiscard]] bool may_have_cliffs() const { return may_have_cliffs_; }
    static constexpr float steepest_slope = 2;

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
    [[nodiscard]] uint64_t hash() const { return state_.edits.value(); }

    [[nodiscard]] const State& state() const { return state_; }
    void restore(const State& earlier, const Watcher& watcher);

    // Edits its cells to be those of another of its size and kinds. `take_map_of` then makes that lasting.
    void resemble(const Terrain& other, const Watcher& watcher);
    void take_map_of(const Terrain& other);

    // The cells that differ from the map's. Reading needs no cell edited yet, and accepts any map.
    void transfer(Archive& archive);

    // Of the kind that was saved with this name and index, among so many. One that was only renamed keeps its
    // index.
    [[nodiscard]] TerrainKind saved_kind(const std::string& name, uint32_t index, size_t count) const;

private:
    struct Plot {
        float height = 0;
        float obstacle = 0;
        TerrainKind kind = 0;

        bool operator==(const Plot& other) const;
    };

    struct Tile {
        static constexpr int32_t side = 4;
        using Plots = std::array<Plot, size_t{side} * side>;

        Plots in_map;
        Plots now;
    };

    [[nodiscard]] Plot plot(CellIndex cell) const { return {heights_[cell], obstacles_[cell], painted_[cell]}; }
    [[nodiscard]] Plot edited(CellIndex cell, const MapEdit& edit) const;
    void put(CellIndex cell, const Plot& plot);
    [[nodiscard]] bool is_steep(Cell cell) const;

    [[nodiscard]] Grid tiling() const;
    [[nodiscard]] Area area_of(uint32_t tile) const;
    [[nodiscard]] Tile::Plots plots_of(uint32_t tile) const;
    void put(uint32_t tile, const Tile::Plots& plots);
    void note(uint32_t tile, const Tile::Plots& before);
    void alter(const MapEdit& edit);
    [[nodiscard]] std::vector<MapEdit> differences() const;

    Grid grid_;
    float cell_size_;
    std::vector<TerrainKindDefinition> kinds_;
    std::vector<TerrainKind> painted_;
    Column<float> heights_;
    Column<float> obstacles_;
    Column<float> tops_;               // kept, so that a ray reads one array
    std::vector<uint64_t> obstructed_; // a bit for each cell
    State state_;
    uint64_t fingerprint_;
    bool is_perilous_ = false;
    bool may_have_cliffs_ = true;
};

} // namespace ebertan::core
