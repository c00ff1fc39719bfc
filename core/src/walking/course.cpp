#include "walking/course.hpp"

#include "foundation/archive.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace ebertan::core {
namespace {

Point nearest_on_segment(Point point, Point from, Point to) {
    const Point along = to - from;
    const float span = dot(along, along);
    return from + along * (span > 0 ? std::clamp(dot(point - from, along) / span, 0.0F, 1.0F) : 0);
}

float distance_to_segment(Point point, Point from, Point to) {
    return length(nearest_on_segment(point, from, to) - point);
}

} // namespace

float Course::distance_off_leg(Point point) const {
    return distance_to_segment(point, from, next);
}

float Course::distance_astray(Point point) const {
    const float beyond = point.y - std::clamp(point.y, std::min(from.y, next.y), std::max(from.y, next.y));
    return length({distance_to_segment(level(point), level(from), level(next)), beyond, 0});
}

// A body's feet are seldom just at the height of a navigation mesh.
bool Course::ends_leg_at(Point point, const Space& space) const {
    const Point left = next - point;
    const float across = length(level(left)) / space.cell_size();
    const bool is_past = dot(level(left), level(next - from)) < 0 && across < 1 + moved;
    return (across < 0.3F || is_past) && space.is_level(left.y);
}

Point Course::bearing_from(Point point, float cell_size, bool floats) const {
    constexpr float cells_ahead = 1.5F;
    const Point leg = next - from;
    const float span = length(level(leg));
    if (std::abs(leg.y) >= Terrain::steepest_slope * span) {
        return next - point;
    }
    const float along =
        std::clamp(dot(level(point - from), level(leg)) / span, 0.0F, span) + cells_ahead * cell_size;
    const Point ahead = from + leg * (std::min(along, span) / span) - point;
    return floats ? ahead : level(ahead) + Point{0, leg.y / span * length(level(ahead)), 0};
}

float Course::way_left(Point point) const {
    float way = length(level(next - point));
    Point corner = next;
    for (const Point end : std::views::reverse(corners)) {
        way += length(level(end - std::exchange(corner, end)));
    }
    return way;
}

void Course::note_move(float cells, uint32_t tick_rate) {
    constexpr float longest_push = 4; // cells; any more is a teleport
    constexpr float seconds = 0.15F;
    const auto rate = static_cast<float>(tick_rate);
    moved = std::min(cells, farthest_coordinate);
    if (cells < longest_push) {
        pace += (cells * rate - pace) * std::min(1 / (seconds * rate), 1.0F);
    }
    pace = cells == 0 && pace < 0.02F ? 0 : pace;
}

bool Course::turn_corner() {
    has_leg = !corners.empty();
    if (has_leg) {
        from = std::exchange(next, corners.back());
        corners.pop_back();
    }
    return has_leg;
}

// Where the route is far longer than the push that would have cut it short, it doubles back round something.
void Course::catch_up(Point point, float slack) {
    constexpr size_t most_legs = 8;
    float least = distance_off_leg(point);
    const float most_skipped = 2 * least + slack;
    float skipped = length(next - nearest_on_segment(point, from, next));
    size_t passed = 0;
    Point corner = next;
    for (size_t leg = 1; leg <= std::min(corners.size(), most_legs); ++leg) {
        const Point end = corners[corners.size() - leg];
        const Point nearest = nearest_on_segment(point, corner, end);
        if (length(nearest - point) < least && skipped + length(nearest - corner) <= most_skipped) {
            least = length(nearest - point);
            passed = leg;
        }
        skipped += length(end - std::exchange(corner, end));
    }
    for (; passed > 0; --passed) {
        turn_corner();
    }
}

void Course::drop_route() {
    has_leg = has_route = falls_short = false;
    corners.clear();
    request = 0;
}

void Course::transfer(Archive& archive) {
    archive(mode, goal, within, chases, flees, settled_gap, is_away, started_at, left_at, has_leg, from, next,
            has_route, falls_short, corners, routed_to, request, asked_at, was_at, moved, pace, headway,
            stuck_ticks, bearing, speed, velocity, heading);
    const auto is_sound_point = [](Point point) { return is_sound(point); };
    archive.require(
        mode <= Mode::Dodging && within >= 0 && settled_gap >= 0 && moved >= 0 && std::isfinite(moved) &&
        pace >= 0 && pace <= farthest_coordinate && std::isfinite(headway) && speed >= 0 &&
        speed <= highest_speed && heading >= 0 && heading < 360 &&
        std::ranges::all_of(corners, is_sound_point) &&
        std::ranges::all_of(std::array{started_at, left_at, from, next, routed_to, was_at, bearing, velocity},
                            is_sound_point));
}

} // namespace ebertan::core
