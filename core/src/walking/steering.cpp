#include "walking/steering.hpp"

#include "foundation/archive.hpp"

#include <algorithm>
#include <map>

namespace ebertan::core {

using Mode = Course::Mode;

void Steering::set_carried(NpcIndex npc, bool is_carried) {
    Roster& roster = scene_.roster;
    const bool is_steered = is_carried || !uses_the_map_;
    if (is_steered) {
        roster.put(npc, roster.place(npc), roster.position(npc));
        courses_.resize(std::max<size_t>(courses_.size(), npc + 1));
    }
    if (is_steered != roster[npc].is_steered) {
        forget(npc);
        if (is_on_link(npc)) {
            walkers_.crossings().forget(npc);
        }
    }
    roster.set_steering(npc, is_steered, is_carried);
}

void Steering::forget(NpcIndex npc) {
    if (npc < courses_.size()) {
        const Point position = scene_.roster.position(npc);
        courses_[npc] = {.started_at = position, .was_at = position, .heading = scene_.roster[npc].heading};
    }
}

void Steering::stand(NpcIndex npc) {
    courses_[npc].mode = Mode::Idle;
    courses_[npc].drop_route();
    walkers_.stand(npc);
}

// In cells. A floor is the goal's own if it is about as high.
float Steering::gap(NpcIndex npc) const {
    const Course& course = courses_[npc];
    if (course.chases) {
        return scene_.space.distance(scene_.roster.place(npc), course.goal);
    }
    const float cell_size = scene_.space.cell_size();
    const Point left = course.goal.point - scene_.roster.position(npc);
    const bool is_on_its_floor = uses_the_map_ || scene_.space.is_level(left.y);
    return length(is_on_its_floor ? level(left) : left) / cell_size;
}

bool Steering::is_on_link(NpcIndex npc) const {
    return !walkers_.crossings().has_no_links() && walkers_.crossings().across(npc).until != 0;
}

void Steering::leave_home(NpcIndex npc) {
    if (Course& course = courses_[npc]; !std::exchange(course.is_away, true)) {
        course.left_at = scene_.roster.position(npc);
    }
}

std::optional<Point> Steering::home_near(NpcIndex npc, Point point) const {
    constexpr float near = 2.5F; // cells
    const Course& course = courses_[npc];
    for (const Point home : {course.left_at, course.started_at}) {
        if (course.is_away && length(level(home - point)) < near * scene_.space.cell_size()) {
            return home;
        }
    }
    return std::nullopt;
}

void Steering::send_to_floor(NpcIndex npc, Cell cell, float height) {
    leave_home(npc);
    take_aim(npc, {scene_.space.place_of(cell)});
    courses_[npc].goal.point.y = height;
}

void Steering::take_aim(NpcIndex npc, const Aim& aim) {
    Course& course = courses_[npc];
    const bool has_one = course.mode == Mode::Going || course.mode == Mode::Arrived;
    const bool is_the_same =
        has_one && course.chases == aim.moves && course.goal.has_floor == aim.goal.has_floor &&
        (aim.goal.has_floor ? course.goal.point == aim.goal.point : course.goal.cell == aim.goal.cell);
    if (!is_the_same) {
        course.goal = aim.goal;
        if (aim.moves) {
            leave_home(npc);
        } else if (aim.goal.has_floor) {
            course.is_away = false;
        }
        if (!aim.goal.has_floor) {
            course.goal.point.y = home_near(npc, aim.goal.point).value_or(scene_.roster.position(npc)).y;
        }
    }
    const bool chases_on = course.mode == Mode::Going && aim.moves;
    if (!chases_on && (!is_the_same || course.within != aim.within)) {
        course.mode = Mode::Going;
        feet_.walkers[npc].movement = EBT_MOVEMENT_UNDER_WAY;
    }
    course.within = aim.within;
    course.chases = aim.moves;
    course.flees = aim.flees;
}

void Steering::arrive(NpcIndex npc) {
    Course& course = courses_[npc];
    course.settled_gap = gap(npc);
    course.mode = Mode::Arrived;
    if (const auto home = course.chases ? std::nullopt : home_near(npc, course.goal.point)) {
        course.is_away = std::abs(home->y - course.goal.point.y) > scene_.space.stride();
    }
    course.drop_route();
    feet_.walkers[npc].forget_way();
    feet_.walkers[npc].movement = EBT_MOVEMENT_ARRIVED;
}

Wish Steering::go(NpcIndex npc, const Aim& aim) {
    constexpr float at_a_point = 0.2F; // cells
    constexpr float beside = 1;
    constexpr float jostled = 0.75F;
    take_aim(npc, aim);
    if (is_on_link(npc)) {
        return {};
    }
    Course& course = courses_[npc];
    if (!uses_the_map_ && routes_.are_straight() && !aim.goal.has_floor && scene_.roster[npc].is_carried) {
        // Only the game knows how its ground rises on the way.
        course.goal.point.y = course.routed_to.y = course.from.y = course.next.y =
            scene_.roster.position(npc).y;
    }
    const float left = gap(npc);
    if (course.mode == Mode::Arrived && !aim.moves && left <= course.settled_gap + jostled) {
        return {};
    }
    if (left <= (aim.moves && aim.within == 0 ? beside : std::max(aim.within, at_a_point))) {
        arrive(npc);
        return {};
    }
    if (std::exchange(course.mode, Mode::Going) == Mode::Arrived) {
        feet_.walkers[npc].movement = EBT_MOVEMENT_UNDER_WAY;
    }

    // One who is being thrown would be far off the new route before it had it.
    const float fastest = std::max(feet_.speed(npc), scene_.roster.character(npc).run_speed);
    const bool is_thrown =
        std::max(course.pace, course.moved * static_cast<float>(std::min(scene_.now.tick_rate, 30U))) >
        2.5F * fastest;
    if (!uses_the_map_) {
        return routes_.needs_one(npc) && !is_thrown ? Wish{.kind = Wish::Kind::Walk, .has_new_goal = true}
                                                    : Wish{};
    }
    if (!walkers_.can_stand(npc, feet_.cell(npc)) || (is_thrown && feet_.walkers[npc].end == nowhere)) {
        feet_.walkers[npc].forget_way();
        return {};
    }
    const Wish wish = walkers_.head_for(npc, {aim.goal.cell, aim.within, aim.moves});
    const bool asks = wish.kind == Wish::Kind::Cross || wish.has_new_goal || wish.joins_queue ||
                      wish.wants_rest || wish.wants_links;
    return asks ? wish : Wish{};
}

Wish Steering::flee(NpcIndex npc, std::span<const NpcIndex> threats, std::optional<Place> refuge) {
    constexpr float cells_ahead = 6;
    constexpr float pull_of_refuge = 0.4F;
    const Roster& roster = scene_.roster;
    const Point position = roster.position(npc);
    const auto unit = [](Point offset) { return level(offset) * (1 / std::max(length(level(offset)), 1e-6F)); };
    if (is_on_link(npc)) {
        return {};
    }
    if (threats.empty()) {
        stand(npc);
        feet_.walkers[npc].movement = EBT_MOVEMENT_ARRIVED;
        return {};
    }
    if (uses_the_map_) {
        const Wish wish = walkers_.flee(npc, threats, refuge ? std::optional(refuge->cell) : std::nullopt);
        Course& course = courses_[npc];
        course.mode = Mode::Dodging;
        course.has_leg = wish.kind == Wish::Kind::Flee;
        course.from = position;
        course.goal = scene_.space.place_of(feet_.cell(npc) +
                                            (course.has_leg ? direction_offsets[wish.direction] : Cell{}));
        course.next = course.goal.point;
        return {};
    }
    Point away{};
    for (const NpcIndex threat : threats) {
        away = away +
               unit(position - roster.position(threat)) * (1 / std::max(roster.distance(npc, threat), 1.0F));
    }
    away = unit(away == Point{} ? Point{1, 0, 0} : away) +
           (refuge ? unit(refuge->point - position) * pull_of_refuge : Point{});
    Place goal = scene_.space.place_of(position + unit(away) * (cells_ahead * scene_.space.cell_size()));
    goal.point.y = position.y;
    return go(npc, {goal, 0, true, true});
}

void Steering::join_queue(NpcIndex npc, Wish wish) {
    if (!uses_the_map_ && wish.has_new_goal) {
        routes_.ask(npc);
    }
    walkers_.join_queue(npc, wish);
}

void Steering::steer_all(const ParallelFor& threads) {
    constexpr uint32_t npcs_in_a_job = 1024;
    if (courses_.empty()) {
        return;
    }
    threads.in_slices("steer", courses_.size(), npcs_in_a_job, [&](NpcIndex first, NpcIndex end) {
        for (NpcIndex npc = first; npc < end; ++npc) {
            if (scene_.roster[npc].alive && scene_.roster[npc].is_steered) {
                steer(npc);
            }
        }
    });
    if (scene_.now.due(std::max(scene_.now.tick_rate / 4, 1U), 0)) {
        settle_crowds();
    }
    routes_.forget_the_answered();
}

// One who is stuck near its goal is as near as others leave room for, and the more have arrived, the sooner.
void Steering::settle_crowds() {
    const auto is_stuck = [&](const Course& course) {
        return course.mode == Mode::Going && !course.chases && course.stuck_ticks >= scene_.now.tick_rate;
    };
    const auto key_of = [](const Course& course) { return std::pair(course.goal.cell.x, course.goal.cell.z); };
    if (std::ranges::none_of(courses_, is_stuck)) {
        return;
    }
    std::map<std::pair<int32_t, int32_t>, uint32_t> arrived;
    for (const Course& course : courses_) {
        if (course.mode == Mode::Arrived) {
            ++arrived[key_of(course)];
        }
    }
    for (NpcIndex npc = 0; npc < courses_.size(); ++npc) {
        const Course& course = courses_[npc];
        if (!is_stuck(course) || feet_.owns_its_goal(npc)) {
            continue;
        }
        const float way =
            course.has_route ? course.way_left(scene_.roster.position(npc)) / scene_.space.cell_size() : 0;
        if (std::max(gap(npc), way) <=
            course.within + 1 + 0.75F * std::sqrt(static_cast<float>(arrived[key_of(course)]))) {
            arrive(npc);
        }
    }
}

void Steering::show(std::vector<ebt_steering>& shown) const {
    shown.resize(courses_.size());
    size_t count = 0;
    for (NpcIndex npc = 0; npc < courses_.size(); ++npc) {
        const Body& body = scene_.roster[npc];
        if (!body.alive || !body.is_carried) {
            continue;
        }
        const Course& course = courses_[npc];
        const Point position = scene_.roster.position(npc);
        shown[count++] = {sizeof(ebt_steering),
                          body.handle,
                          course.velocity,
                          course.has_leg ? course.next : position,
                          course.mode == Mode::Idle ? position : course.goal.point,
                          course.heading};
    }
    shown.resize(count);
}

void Steering::transfer(Archive& archive) {
    const Roster& roster = scene_.roster;
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        archive.require(roster[npc].is_steered || uses_the_map_);
        if (roster[npc].is_steered) {
            courses_.resize(std::max<size_t>(courses_.size(), npc + 1));
            archive(courses_[npc]);
            archive.require(scene_.space.contains(courses_[npc].goal.cell) &&
                            (roster[npc].is_carried || !uses_the_map_));
        }
    }
    archive(routes_);
    archive.require(std::ranges::all_of(routes_.requests(),
                                        [&](const auto& request) { return request.npc < courses_.size(); }));
}

} // namespace ebertan::core
