#include "walking/course.hpp"

#include "foundation/archive.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ebertan::core {
namespace {

float distance_to_segment(Point point, Point from, Point to) {
    const Point along = to - from;
    const float span = dot(along, along);
    return length(from + along * (span > 0 ? std::clamp(dot(point - from, along) / span, 0.0F, 1.0F) : 0) -
                  point);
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
bool Course::ends_leg_at(Point point, float cell_size) const {
    const Point left = next - point;
    const float across = length(level(left)) / cell_size;
    const bool is_past = dot(level(left), level(next - from)) < 0 && across < 1 + moved;
    return (across < 0.3F || is_past) && std::abs(left.y) < 1.5F * std::max(cell_size, 1.0F);
}

Point Course::bearing_from(Point point, float cell_size) const {
    constexpr float cells_ahead = 1.5F;
    const Point leg = next - from;
    const float span = length(level(leg));
    if (std::abs(leg.y) >= Terrain::steepest_slope * span) {
        return next - point;
    }
    const float along =
        std::clamp(dot(level(point - from), level(leg)) / span, 0.0F, span) + cells_ahead * cell_size;
    const Point across = level(from + leg * (std::min(along, span) / span) - point);
    return across + Point{0, leg.y / span * length(across), 0};
}

bool Course::turn_corner() {
    has_leg = !corners.empty();
    if (has_leg) {
        from = std::exchange(next, corners.back());
        corners.pop_back();
    }
    return has_leg;
}

void Course::catch_up(Point point) {
    constexpr size_t most_legs = 8;
    float least = distance_off_leg(point);
    size_t passed = 0;
    Point corner = next;
    for (size_t leg = 1; leg <= std::min(corners.size(), most_legs); ++leg) {
        const Point end = corners[corners.size() - leg];
        if (const float off = distance_to_segment(point, std::exchange(corner, end), end); off < least) {
            least = off;
            passed = leg;
        }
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
            has_route, falls_short, corners, routed_to, request, asked_at, was_at, moved, headway, stuck_ticks,
            bearing, speed, velocity, heading);
    const auto is_sound_point = [](Point point) { return is_sound(point); };
    archive.require(
        mode <= Mode::Dodging && within >= 0 && settled_gap >= 0 && moved >= 0 && std::isfinite(moved) &&
        std::isfinite(headway) && speed >= 0 && speed <= highest_speed && heading >= 0 && heading < 360 &&
        std::ranges::all_of(corners, is_sound_point) &&
        std::ranges::all_of(std::array{started_at, left_at, from, next, routed_to, was_at, bearing, velocity},
                            is_sound_point));
}

} // namespace ebertan::core
