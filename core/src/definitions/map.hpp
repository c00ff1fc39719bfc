// The ground, and how creatures cross it, as plain data. Each default is what a file that omits it means.
#pragma once

#include "definitions/height_map.hpp"
#include "foundation/cell.hpp"
#include "foundation/diagnostics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace ebertan::core {

using TerrainKind = uint8_t; // an index into the map's kinds

inline constexpr float unlimited = std::numeric_limits<float>::infinity();
inline constexpr float impassable = unlimited;
inline constexpr float lowest_terrain_cost = 0.01F;
inline constexpr float highest_terrain_cost = 1000;
inline constexpr float highest_slope_cost = 10000;
inline constexpr float highest_ground = 1e6; // world units

constexpr bool is_terrain_cost(float cost) {
    return cost == impassable || (cost >= lowest_terrain_cost && cost <= highest_terrain_cost);
}

struct TerrainKindDefinition {
    std::string name;
    std::optional<uint32_t> colour = std::nullopt; // 0xRRGGBB
    float obstacle = 0;                            // the height of what stands on each cell of this kind
    float slip = 0;   // the chance that a step goes to the left; the same to the right
    float hazard = 0; // hp lost by each step onto it

    bool operator==(const TerrainKindDefinition&) const = default;
};

// Nobody can stand on an obstacle, and it hides what is behind it.
struct ObstacleDefinition {
    Source source;
    Area area;        // on the map
    float height = 0; // world units, above 0
};

// A way between two cells that is no walk: a ladder, a jump, a door, a teleport.
struct LinkDefinition {
    Source source;
    Cell from{};
    Cell to{};
    std::string kind = "link";
    float seconds = 1;
    bool is_one_way = false;
};

struct MapDefinition {
    Source source;
    HeightMap heights;
    float cell_size = 1;                                 // world units
    float height_scale = 1;                              // world units
    std::vector<TerrainKindDefinition> kinds{{"plain"}}; // from 1 to 256
    std::vector<TerrainKind> painted;                    // by cell; if empty, all are of the first kind
    std::vector<ObstacleDefinition> obstacles;
    std::vector<float> obstacle_heights; // by cell, or empty; where above 0, it stands in for the kind's
    std::vector<LinkDefinition> links;
    bool is_absent = false; // there is only a cell size, and one level cell stands in for the heights

    void do_without() {
        heights = {.width = 1, .depth = 1, .samples = {0}, .format = "none"};
        is_absent = true;
    }

    // In world units.
    [[nodiscard]] float height_at(size_t cell) const {
        return static_cast<float>(double{heights.samples[cell]} / heights.full_scale * height_scale);
    }
};

// A game's own map. The last two arrays may be empty.
struct GivenGround {
    static constexpr const char* format = "the game's own";

    HeightMap heights;
    std::optional<float> cell_size;
    std::vector<float> obstacles;
    std::vector<TerrainKind> kinds;

    void transfer(auto& archive) {
        archive(heights.width, heights.depth, heights.samples, cell_size, obstacles, kinds);
        heights.format = format;
        const auto fits = [&](const auto& cells) {
            return cells.empty() || cells.size() == heights.samples.size();
        };
        const auto is_height = [](float height) { return !(std::abs(height) > highest_ground); }; // or NaN
        const auto is_obstacle = [](float height) { return height >= 0 && height <= highest_ground; };
        archive.require(std::min(heights.width, heights.depth) > 0 &&
                        std::max(heights.width, heights.depth) <= longest_map_side &&
                        std::ssize(heights.samples) == int64_t{heights.width} * heights.depth &&
                        fits(obstacles) && fits(kinds) && std::ranges::all_of(heights.samples, is_height) &&
                        std::ranges::all_of(obstacles, is_obstacle) && cell_size.value_or(1) > 0 &&
                        is_obstacle(cell_size.value_or(1)));
    }

    void lay_under(MapDefinition& map) const {
        map.heights = heights;
        map.height_scale = 1;
        map.cell_size = cell_size.value_or(map.cell_size);
        map.obstacle_heights = obstacles;
        map.painted = kinds;
    }
};

// Code that a mover or a story calls on: a plugin's by its name, or a script's.
struct HooksDefinition {
    Source source;
    std::string name;             // as written
    std::filesystem::path script; // empty for a plugin's
    std::string engine;           // empty picks one by the file's extension

    bool operator==(const HooksDefinition&) const = default;
};

enum class Motion : uint8_t { Smooth, Grid };

inline constexpr int32_t widest_mover = 9;

struct MoverDefinition {
    Source source;
    std::string name;
    std::vector<float> costs; // by terrain kind, from the lowest to the highest, or impassable; 1 past its end
    float climb = unlimited;  // the highest step up, in world units
    float drop = unlimited;
    float slope_cost = 0; // for each world unit of height, up or down
    std::optional<HooksDefinition> hooks;
    int32_t size = 1;       // cells across. An even one reaches further to the east and the south
    float acceleration = 0; // cells a second, each second; 0 is the usual
    Motion motion = Motion::Smooth;

    // The usual is never so low that it would need more than half a cell to reach its speed.
    [[nodiscard]] float acceleration_at(float speed) const {
        return acceleration > 0 ? acceleration : std::max(8.0F, speed * speed);
    }

    bool operator==(const MoverDefinition&) const = default;
};

enum class PathAlgorithm : uint8_t { Exact, Fast, Dijkstra, Greedy };

struct NavigationDefinition {
    std::optional<PathAlgorithm> algorithm; // Exact or Fast
    uint32_t budget = 0;                    // nodes a tick, for searches and tables; 0 is the usual
    bool prepare = false;                   // builds all tables of every mover at load

    [[nodiscard]] PathAlgorithm algorithm_for_npcs() const { return algorithm.value_or(PathAlgorithm::Fast); }
    [[nodiscard]] uint32_t budget_for(uint32_t npcs) const { return budget != 0 ? budget : 20'000 + 2 * npcs; }
};

} // namespace ebertan::core
