#include "ground/terrain/space.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr Area without_a_map{
    {-longest_map_side, -longest_map_side}, 2 * longest_map_side, 2 * longest_map_side};

} // namespace

Space::Space(const Terrain& terrain, const ScenarioDefinition& scenario)
    : terrain_(terrain), has_map_(!scenario.map.is_absent), has_floors_(!has_map_ || scenario.game.routes),
      bounds_(has_map_ ? terrain.grid().whole() : without_a_map), cell_size_(terrain.cell_size()),
      highest_footing_(scenario.has_first_rules ? unlimited : std::max(cell_size_, 1.0F)),
      lowest_footing_(has_floors_ ? highest_footing_ : unlimited),
      steepest_slope_(scenario.has_first_rules ? unlimited : Terrain::steepest_slope) {}

std::string Space::too_far_out() {
    return fmt::format(
        "is too far out: without a map, cells run from {} to {}; a larger cellSize reaches further",
        without_a_map.corner.x, without_a_map.beyond().x - 1);
}

std::string Space::outside(std::string_view what, Cell cell) const {
    return has_map_ ? off_the_map(what, cell, terrain_.grid())
                    : fmt::format("the {} {},{} {}", what, cell.x, cell.z, too_far_out());
}

std::string Space::outside(std::string_view what, Point point) const {
    const std::string subject = fmt::format("the {} {}, {}, {} ", what, point.x, point.y, point.z);
    if (!has_map_) {
        return subject + (std::isfinite(point.x + point.y + point.z) ? too_far_out() : "is not finite");
    }
    return subject + fmt::format("is off the map, which is {} by {} units",
                                 static_cast<float>(bounds_.width) * cell_size_,
                                 static_cast<float>(bounds_.depth) * cell_size_);
}

Place Space::place_of(Cell cell) const {
    const bool is_on_ground = has_ground(cell);
    return {middle(cell, is_on_ground ? terrain_.height(cell) : 0), cell, false, !is_on_ground,
            is_on_ground && !has_floors_};
}

Point Space::point_of(Cell cell, float own_floor) const {
    const Place place = place_of(cell);
    return place.has_floor ? place.point : middle(cell, own_floor);
}

float Space::squared_distance(const Place& from, const Place& to) const {
    const Point offset = (to.point - from.point) * (1 / cell_size_);
    const float across = from.is_exact && to.is_exact
                             ? dot(level(offset), level(offset))
                             : static_cast<float>(core::squared_distance(from.cell, to.cell));
    const float up = offset.y * offset.y;
    const bool is_steep = up > steepest_slope_ * steepest_slope_ * across;
    return from.has_floor && to.has_floor && (from.is_aloft || to.is_aloft || is_steep) ? across + up : across;
}

} // namespace ebertan::core
