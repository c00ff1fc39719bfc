// The part of steering that turns a route into a velocity.
#include "walking/steering.hpp"

#include "foundation/heading.hpp"
#include "walking/legs.hpp"

#include <algorithm>
#include <numbers>

namespace ebertan::core {

using Mode = Course::Mode;

void Steering::steer(NpcIndex npc) {
    Course& course = courses_[npc];
    Walker& walker = feet_.walkers[npc];
    const Point position = scene_.roster.position(npc);
    const Point moved = (position - std::exchange(course.was_at, position)) * (1 / scene_.space.cell_size());
    course.note_move(length(moved), scene_.now.tick_rate);
    if (course.mode != Mode::Idle && steer_across_link(npc)) {
        return;
    }
    uint32_t movement = walker.movement;
    if (course.mode == Mode::Going) {
        movement = uses_the_map_ ? keep_own_leg(npc) : routes_.keep_leg(npc);
    } else if (course.mode == Mode::Dodging && !walkers_.can_stand(npc, feet_.cell(npc))) {
        movement = leave_wall(npc);
    }
    if (!course.has_leg || feet_.speed(npc) <= 0) {
        course.velocity = course.bearing = {};
        course.speed = course.headway = 0;
        course.stuck_ticks = 0;
        const bool is_held = course.has_leg || (course.flees && movement == EBT_MOVEMENT_NO_PATH);
        walker.movement = static_cast<uint8_t>(is_held ? uint32_t{EBT_MOVEMENT_BLOCKED} : movement);
        if (walker.movement == EBT_MOVEMENT_ARRIVED && course.mode == Mode::Going && !course.chases) {
            arrive(npc);
        }
        return;
    }

    // It gets on while it makes a part of the way that it means to. A push back is not held against it for
    // long.
    const float enough = std::min(0.25F, feet_.speed(npc) / 8);
    course.headway = std::max(course.headway + dot(moved, course.bearing), -2 * enough);
    course.stuck_ticks = course.headway >= enough ? 0 : course.stuck_ticks + 1;
    course.headway = course.stuck_ticks == 0 ? 0 : course.headway;
    const bool is_stuck = course.stuck_ticks >= scene_.now.tick_rate;
    walker.movement = is_stuck ? EBT_MOVEMENT_BLOCKED : EBT_MOVEMENT_UNDER_WAY;
    walker.stuck = is_stuck;
    drive(npc);
}

void Steering::drive(NpcIndex npc) {
    Course& course = courses_[npc];
    const Space& space = scene_.space;
    const auto tick_rate = static_cast<float>(scene_.now.tick_rate);
    const Point position = scene_.roster.position(npc);
    Point bearing = course.bearing_from(uses_the_map_ ? Point{position.x, course.next.y, position.z} : position,
                                        space.cell_size(), !scene_.roster[npc].is_carried);
    const float ahead = length(bearing);
    if (uses_the_map_) {
        const Place there = space.place_of(space.place_of(position + level(bearing)).cell);
        bearing.y = there.is_aloft || scene_.roster[npc].is_aloft ? 0 : there.point.y - scene_.roster[npc].y;
        bearing.y *= std::min(ahead / space.cell_size(), 1.0F);
    }

    const float wanted = feet_.speed(npc);
    const float acceleration = feet_.graph(npc).mover().acceleration_at(wanted);
    const bool will_stop = course.mode == Mode::Going && !course.chases;
    const float room = will_stop ? std::max(gap(npc) - course.within, 0.05F) : unlimited;
    course.speed =
        std::clamp(wanted, course.speed - acceleration / tick_rate, course.speed + acceleration / tick_rate);
    course.speed = std::min(course.speed, std::sqrt(2 * acceleration * room));

    // As on the grid, a speed is over the ground, unless the way is all but upright. No tick takes it past its
    // last mark.
    const float across = length(level(bearing));
    const float span = std::max(
        uses_the_map_ || std::abs(bearing.y) < Terrain::steepest_slope * across ? across : ahead, 1e-6F);
    course.bearing = bearing * (1 / std::max(length(bearing), 1e-6F));
    const float overrun = course.corners.empty() ? 0 : 0.3F * space.cell_size(); // so as not to slow at corners
    const float reach = std::max(span, length(level(course.next - position))) + overrun;
    course.velocity = bearing * (std::min(course.speed * space.cell_size(), reach * tick_rate) / span);
    if (!is_sound(course.velocity)) {
        course.velocity = {};
    }
    if (across > 0) {
        feet_.walkers[npc].heading = heading_along(bearing);
    }

    // Two who meet head on both bear right, and so slide past each other. Against a wall it tries the left too.
    if (const uint32_t halves = 2 * course.stuck_ticks / scene_.now.tick_rate; halves > 0) {
        const Point aside = to_the_right(course.velocity) * (halves % 4 == 3 ? -1.0F : 1.0F);
        course.velocity = (course.velocity + aside) * (1 / std::numbers::sqrt2_v<float>);
    }
}

// Returns whether it is on one. It has a second more than the link takes. The game may keep a velocity for a
// frame of several ticks, so it is never one that would be there sooner than such a frame ends.
bool Steering::steer_across_link(NpcIndex npc) {
    constexpr float longest_frame = 0.1F; // seconds
    if (!is_on_link(npc)) {
        return false;
    }
    Course& course = courses_[npc];
    Crossings::Across& across = walkers_.crossings().across(npc);
    const Moment& now = scene_.now;
    const Point position = scene_.roster.position(npc);
    course.next = scene_.space.place_of(across.to).point;
    const Point left = level(course.next - position);
    const bool is_there =
        length(left) < 0.4F * scene_.space.cell_size() || dot(left, offset_of(across.to - across.from)) < 0;
    if (is_there || now.tick > uint64_t{across.until} + now.tick_rate) {
        across = {};
        course.has_leg = false;
        if (!is_there) {
            walkers_.crossings().forget(npc);
        }
        return false;
    }
    const auto ticks_left = static_cast<float>(std::max(across.until, now.tick + 1) - now.tick);
    const Point velocity =
        (course.next - position) * std::min(static_cast<float>(now.tick_rate) / ticks_left, 1 / longest_frame);
    course.velocity = is_sound(velocity) ? velocity : Point{};
    course.has_leg = true;
    course.stuck_ticks = 0;
    feet_.walkers[npc].heading = heading_along(course.next - position);
    feet_.walkers[npc].movement = EBT_MOVEMENT_UNDER_WAY;
    return true;
}

// Gives the EBT_MOVEMENT_* that it comes to if it has no leg. It keeps to one line for as long as it is near
// that, though its steps bend to whichever cell it is in.
uint32_t Steering::keep_own_leg(NpcIndex npc) {
    Course& course = courses_[npc];
    Walker& walker = feet_.walkers[npc];
    const Space& space = scene_.space;
    const Point position = scene_.roster.position(npc);
    if (!walkers_.can_stand(npc, feet_.cell(npc))) {
        return leave_wall(npc);
    }
    if (walker.steps.empty()) {
        const uint32_t movement =
            walker.end == nowhere ? uint32_t{EBT_MOVEMENT_UNDER_WAY} : walkers_.movement_at_the_end(npc);
        course.has_leg = walker.has_leg = false;
        if (movement == EBT_MOVEMENT_ARRIVED && feet_.cell(npc) == course.goal.cell) {
            course.from = position;
            course.next = {course.goal.point.x, position.y, course.goal.point.z};
            course.has_leg = length(course.next - position) > 0.1F * space.cell_size();
        }
        return movement;
    }
    course.from.y = course.next.y = position.y; // the map has one floor
    if (!walker.has_leg || !course.has_leg || course.ends_leg_at(position, space) ||
        course.distance_off_leg(position) > space.cell_size()) {
        const Point wide = feet_.centre_of(npc) * space.cell_size();
        course.from = space.middle(feet_.cell(npc), position.y) + wide;
        course.next = space.middle(straighten(feet_, npc), position.y) + wide;
        course.has_leg = walker.has_leg = true;
    }
    course.from.y = course.next.y = space.place_of(space.place_of(course.next).cell).point.y;
    return EBT_MOVEMENT_UNDER_WAY;
}

// The game has put it where its mover cannot stand, so it makes for the nearest cell where it can.
uint32_t Steering::leave_wall(NpcIndex npc) {
    Course& course = courses_[npc];
    const Point position = scene_.roster.position(npc);
    const int32_t reach = 1 + feet_.graph(npc).mover().size / 2;
    float least = unlimited;
    scene_.terrain.grid().around({feet_.cell(npc), 1, 1}, reach).for_each([&](Cell cell) {
        const Point middle = scene_.space.middle(cell, position.y);
        if (length(middle - position) < least && walkers_.can_stand(npc, cell)) {
            least = length(middle - position);
            course.next = middle;
        }
    });
    course.from = position;
    course.has_leg = least != unlimited;
    return EBT_MOVEMENT_NO_PATH;
}

} // namespace ebertan::core
