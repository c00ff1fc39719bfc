#pragma once

#include "definitions/scenario.hpp"
#include "foundation/point.hpp"
#include "ground/terrain/terrain.hpp"

#include <optional>
#include <string>

namespace ebertan::core {

// Where someone or something is.
struct Place {
    Point point{};
    Cell cell{};
    bool is_exact = false; // or else it is only known to be in its cell
    bool is_aloft = false; // off the ground of the map, or there is no map
    bool has_floor = true; // or else it is on the floor of whoever asks, and its height means nothing

    void transfer(auto& archive) {
        archive(point, cell, is_exact, is_aloft, has_floor);
        archive.require(is_sound(point));
    }
};

// How points and cells relate, and how far apart they are, with a map or without one.
class Space {
public:
    Space(const Terrain& terrain, const ScenarioDefinition& scenario);

    [[nodiscard]] bool has_map() const { return has_map_; }
    [[nodiscard]] bool has_floors() const { return has_floors_; }
    [[nodiscard]] float cell_size() const { return cell_size_; }

    // About a body's stride, in world units, however small the cells are.
    [[nodiscard]] float stride() const { return std::max(cell_size_, 1.0F); }
    // Whether something this far above or below is on the same floor.
    [[nodiscard]] bool is_level(float rise) const { return std::abs(rise) < 1.5F * stride(); }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

    // The cells that there are.
    [[nodiscard]] const Area& bounds() const { return bounds_; }
    [[nodiscard]] bool contains(Cell cell) const { return bounds_.contains(cell); }
    [[nodiscard]] bool has_ground(Cell cell) const { return has_map_ && terrain_.has_ground(cell); }

    // As in "the goal 70,3 is off the map, which is 64 by 64".
    [[nodiscard]] std::string outside(std::string_view what, Cell cell) const;
    [[nodiscard]] std::string outside(std::string_view what, Point point) const;
    static std::string too_far_out();

    // None if it is out of bounds, or no point at all.
    [[nodiscard]] std::optional<Cell> cell_under(Point point) const {
        const Cell cell = is_sound(point) ? cell_towards(point, 1) : bounds_.beyond();
        return contains(cell) ? std::optional(cell) : std::nullopt;
    }

    [[nodiscard]] Point middle(Cell cell, float y) const {
        return {(static_cast<float>(cell.x) + 0.5F) * cell_size_, y,
                (static_cast<float>(cell.z) + 0.5F) * cell_size_};
    }

    // For any cell. It is on the ground, unless there may be other floors.
    [[nodiscard]] Place place_of(Cell cell) const;
    [[nodiscard]] Point point_of(Cell cell, float own_floor) const;

    // For a sound point. Out of bounds it has the nearest cell. Near the ground it has the ground's height.
    [[nodiscard]] Place place_of(Point point) const {
        const Cell cell = cell_towards(point, 0);
        const float ground = has_map_ ? terrain_.height(cell) : std::numeric_limits<float>::quiet_NaN();
        const bool is_on_ground = point.y - ground < highest_footing_ && ground - point.y < lowest_footing_;
        return {{point.x, is_on_ground ? ground : point.y, point.z}, cell, true, !is_on_ground};
    }

    // In cells, as plugin.h describes it.
    [[nodiscard]] float squared_distance(const Place& from, const Place& to) const;
    [[nodiscard]] float distance(const Place& from, const Place& to) const {
        return std::sqrt(squared_distance(from, to));
    }

private:
    // At most `margin` cells out of bounds.
    [[nodiscard]] Cell cell_towards(Point point, int32_t margin) const {
        const auto along = [&](float coordinate, int32_t first, int32_t end) {
            const double cells =
                std::clamp<double>(double{coordinate} / cell_size_, first - margin, end - 1 + margin);
            const auto whole = static_cast<int32_t>(cells);
            return whole > cells ? whole - 1 : whole;
        };
        return {along(point.x, bounds_.corner.x, bounds_.beyond().x),
                along(point.z, bounds_.corner.z, bounds_.beyond().z)};
    }

    const Terrain& terrain_;
    bool has_map_;
    bool has_floors_; // other than the ground, as far as anyone knows
    Area bounds_;
    float cell_size_;
    float highest_footing_; // above the ground, at which one still stands on it
    float lowest_footing_;
    float steepest_slope_;
};

} // namespace ebertan::core
