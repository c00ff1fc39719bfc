#include "walking/given_routes.hpp"

#include "foundation/archive.hpp"

#include <algorithm>
#include <array>

namespace ebertan::core {
namespace {

constexpr float same_goal = 0.05F;      // cells
constexpr float farthest_off_route = 3; // cells from its route

} // namespace

// A goal may move by a share of the way that is left. It waits for an answer unless that has become useless, or
// one who chases would never get any from a game that takes its time.
bool GivenRoutes::needs_one(NpcIndex npc) {
    Course& course = courses_[npc];
    const Moment& now = scene_.now;
    const float drift = cells(course.goal.point - course.routed_to);
    const float leeway = cells(course.goal.point - scene_.roster.position(npc)) / 4;
    if (drift > std::max(leeway, course.request != 0 ? 4.0F : 1.0F) &&
        (!course.chases || course.request != 0)) {
        course.drop_route();
    }
    if (course.request != 0 || !course.has_route) {
        return course.request == 0;
    }
    const bool is_in_vain = course.has_leg ? course.stuck_ticks >= now.tick_rate : course.falls_short;
    return drift > (course.has_leg || course.falls_short ? std::max(leeway, 0.5F) : same_goal) ||
           (is_in_vain && now.tick - course.asked_at >= 2 * now.tick_rate);
}

void GivenRoutes::ask(NpcIndex npc) {
    Course& course = courses_[npc];
    course.routed_to = course.goal.point;
    course.asked_at = scene_.now.tick;
    course.request = next_id();
    const Request request{course.request, npc, scene_.roster.position(npc)};
    if (game_gives_them_) {
        requests_.push_back(request);
    } else {
        answer(request, std::array{course.goal.point});
    }
}

// Measured from the first, the ids rise even where they wrap around.
const GivenRoutes::Request* GivenRoutes::find(uint32_t id) const {
    if (requests_.empty()) {
        return nullptr;
    }
    const uint32_t first = requests_.front().id;
    const auto found = std::ranges::lower_bound(requests_, id - first, {},
                                                [&](const Request& request) { return request.id - first; });
    return found != requests_.end() && found->id == id && waits(*found) ? &*found : nullptr;
}

void GivenRoutes::forget_the_answered() {
    std::erase_if(requests_, [&](const Request& request) { return !waits(request); });
}

void GivenRoutes::answer(const Request& request, std::span<const Point> points) {
    constexpr float near_enough = 1.5F; // cells, as a navigation mesh keeps away from walls
    Course& course = courses_[request.npc];
    course.request = 0;
    course.has_route = true;
    course.corners.assign(points.rbegin(), points.rend());
    course.next = request.from;
    if (!course.turn_corner()) {
        course.falls_short = true;
        return;
    }
    course.catch_up(scene_.roster.position(request.npc), scene_.space.stride());
    if (!course.goal.has_floor && course.goal.point == course.routed_to) {
        course.goal.point.y = course.routed_to.y = points.back().y;
    }
    const Point miss = course.routed_to - points.back();
    course.falls_short = cells(level(miss)) > course.within + near_enough ||
                         std::abs(miss.y) > (course.within + near_enough) * scene_.space.stride();
}

uint32_t GivenRoutes::keep_leg(NpcIndex npc) {
    Course& course = courses_[npc];
    const Point position = scene_.roster.position(npc);
    const float cell_size = scene_.space.cell_size();

    if (course.has_leg && course.distance_off_leg(position) > scene_.space.stride()) {
        course.catch_up(position, scene_.space.stride());
    }
    // A corner may lie right on the edge of a navigation mesh, so one who turned before it would walk into the
    // wall. Only one who is held up may do so.
    const auto may_turn = [&] {
        const Point left = level(course.next - position);
        if (course.corners.empty()) {
            return cells(left) < 0.15F;
        }
        return cells(left) < 0.002F || dot(left, level(course.next - course.from)) <= 0 ||
               course.stuck_ticks > scene_.now.tick_rate / 4;
    };
    while (course.has_leg && course.ends_leg_at(position, scene_.space) && may_turn()) {
        course.turn_corner();
    }
    // It has asked again from under or over its goal, and the answer still ends in mid-air.
    if (course.has_leg && course.corners.empty() && course.stuck_ticks >= scene_.now.tick_rate &&
        course.request == 0 && cells(level(course.next - position)) < 0.5F &&
        cells(course.from - position) < 1) {
        course.has_leg = false;
        course.falls_short = true;
    }
    const float off = course.has_leg ? course.distance_astray(position) : length(level(course.next - position));
    if (course.has_route && course.request == 0 &&
        off > (course.has_leg ? farthest_off_route * scene_.space.stride() : cell_size)) {
        course.drop_route();
    }
    if (course.has_leg || !course.has_route) {
        return EBT_MOVEMENT_UNDER_WAY;
    }
    if (course.falls_short) {
        return EBT_MOVEMENT_NO_PATH;
    }
    return cells(course.goal.point - course.routed_to) > same_goal || course.request != 0
               ? EBT_MOVEMENT_UNDER_WAY
               : EBT_MOVEMENT_ARRIVED;
}

void GivenRoutes::transfer(Archive& archive) {
    archive(last_id_);
    archive.each(requests_, [&](Request& request) {
        request.npc = archive.index(request.npc, scene_.roster.size());
        archive(request.id, request.from);
        archive.require(is_sound(request.from) && request.id != 0);
    });
}

} // namespace ebertan::core
