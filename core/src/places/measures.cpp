#include "places/measures.hpp"

#include "foundation/heading.hpp"

namespace ebertan::core {

bool Measures::applies(const Criterion& criterion) const {
    if (criterion.measure == EBT_MEASURE_ANGLE && criterion.of == EBT_OF_SUBJECT) {
        return weighing_.subject().heading.has_value();
    }
    return criterion.measure == EBT_MEASURE_PATH_COST || criterion.measure == EBT_MEASURE_RANDOM ||
           !weighing_.figures[criterion.of].empty();
}

float Measures::value_of(const Criterion& criterion, const Place& place, uint32_t draw) const {
    const std::span<const Figure> figures = weighing_.figures[criterion.of];
    const auto least = [&](auto measure) {
        float value = unlimited;
        for (const Figure& figure : figures) {
            value = std::min(value, measure(figure.view.feet));
        }
        return value;
    };
    grains_ += 1 + figures.size() / 2;
    switch (criterion.measure) {
    case EBT_MEASURE_DISTANCE:
        return std::sqrt(
            least([&](const Place& other) { return scene_.space.squared_distance(place, other); }));
    case EBT_MEASURE_HEIGHT:
        return least([&](const Place& other) { return place.point.y - other.point.y; });
    case EBT_MEASURE_HIDDEN:
        return 1 - share_in_sight(figures, place);
    case EBT_MEASURE_IN_SIGHT:
        return share_in_sight(figures, place);
    case EBT_MEASURE_SHELTER:
        return has_shelter(figures, place) ? 1 : 0;
    case EBT_MEASURE_ANGLE:
        return angle(criterion, place);
    default:
        return static_cast<float>(scene_.now.random(weighing_.self().npc, Purpose::Place, draw));
    }
}

float Measures::angle(const Criterion& criterion, const Place& place) const {
    const Figure& subject = weighing_.subject();
    const auto heading_to = [&](const Place& other) {
        return heading_along(other.point - subject.view.feet.point);
    };
    const float heading = heading_to(place);
    if (criterion.of == EBT_OF_SUBJECT) {
        return std::abs(turn_between(heading, as_heading(subject.heading.value_or(0))));
    }
    float least = 180;
    for (const Figure& figure : weighing_.figures[criterion.of]) {
        least = std::min(least, std::abs(turn_between(heading, heading_to(figure.view.feet))));
    }
    return least;
}

float Measures::share_in_sight(std::span<const Figure> figures, const Place& place) const {
    constexpr uint64_t nodes_in_a_games_ray = 16;
    const Viewpoint own = own_view_from(place);
    ptrdiff_t clear = 0;
    if (sight_.is_the_games()) {
        std::array<ebt_ray, Weighing::most_allies> room{};
        const std::span<ebt_ray> rays = std::span(room).first(figures.size());
        std::ranges::transform(figures, rays.begin(),
                               [&](const Figure& figure) { return Sight::ray(own, figure.view); });
        sight_.ask_the_game(rays);
        clear = std::ranges::count(rays, 0U, &ebt_ray::blocked);
        grains_ += rays.size() * nodes_in_a_games_ray * grains_in_a_node;
    } else {
        for (const Figure& figure : figures) {
            clear += sight_.is_clear(own, figure.view) ? 1 : 0;
            grains_ += 2 + (sight_.goes_by_the_map()
                                ? static_cast<uint64_t>(distance(place.cell, figure.view.feet.cell)) / 4
                                : 0);
        }
    }
    return static_cast<float>(clear) / static_cast<float>(figures.size());
}

// Only a ray can tell that a cell lies in one of the game's walls.
bool Measures::has_shelter(std::span<const Figure> figures, const Place& place) const {
    return std::ranges::any_of(direction_offsets, [&](Cell offset) {
        const Cell cell = place.cell + offset;
        ++grains_;
        if (!walkers_.can_step(npc_, place.cell, cell)) {
            return false;
        }
        const float floor = place.is_aloft ? place.point.y : scene_.terrain.height(cell);
        const Place beside = scene_.space.place_of(scene_.space.middle(cell, floor));
        const Figure there{{beside, weighing_.self().eye_height}};
        return share_in_sight(figures, beside) == 0 &&
               (!sight_.is_the_games() || share_in_sight({&there, 1}, place) == 1);
    });
}

} // namespace ebertan::core
