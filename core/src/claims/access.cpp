#include "claims/access.hpp"

namespace ebertan::core {

// One who is in a wall steps out of it first, and nobody can tell where to.
bool Access::may_reach(NpcIndex npc, Cell cell) const {
    if (!steering_.uses_the_map()) {
        return true;
    }
    const Cell from = scene_.roster[npc].cell;
    const Pathfinder& paths = walkers_.paths(npc);
    const Crossings& crossings = walkers_.crossings();
    if (!paths.graph().can_stand(from)) {
        return paths.graph().can_stand(cell);
    }
    return crossings.has_no_links() ? paths.may_reach(from, cell)
                                    : may_reach_by_links(paths, crossings.passages(), from, cell);
}

bool Access::is_confined_as(NpcIndex npc, NpcIndex other) const {
    return steering_.uses_the_map() && walkers_[npc].mover == walkers_[other].mover &&
           walkers_.paths(npc).may_reach(scene_.roster[other].cell, scene_.roster[npc].cell);
}

// A body that takes no steps has to push its way in, which it can with any but a player's.
bool Access::is_barred(NpcIndex npc, const Place& place) const {
    const Roster& roster = scene_.roster;
    const Feet& feet = walkers_.feet();
    const NpcIndex other = scene_.space.has_map() && !place.is_aloft ? roster.occupant(place.cell) : nobody;
    if (other == nobody || other == npc || !feet.is_standing(other)) {
        return false;
    }
    return !walkers_[other].gives_way ||
           (!roster[npc].is_steered && (roster[other].is_steered || feet.speed(other) <= 0 ||
                                        roster.relation(npc, other) == Relation::Enemy));
}

bool Access::is_bound_for(NpcIndex npc, Cell cell) const {
    if (!scene_.roster[npc].is_steered) {
        return walkers_[npc].goal == cell && walkers_[npc].within < 1;
    }
    const Course& course = steering_[npc];
    return course.mode != Course::Mode::Idle && !course.chases && course.goal.cell == cell && course.within < 1;
}

// One who is steered has been sent to the place's point, or to the middle of its cell.
bool Access::stands_on(NpcIndex npc, const Place& place) const {
    constexpr float near_enough = 0.3F; // cells
    const Body& body = scene_.roster[npc];
    if (!body.is_steered) {
        return body.cell == place.cell && !walkers_.mid_step(npc);
    }
    const float cell_size = scene_.space.cell_size();
    const Point left = place.point - scene_.roster.position(npc);
    const bool is_on_its_floor =
        !place.has_floor || steering_.uses_the_map() || std::abs(left.y) < 1.5F * std::max(cell_size, 1.0F);
    const bool has_arrived = steering_[npc].mode == Course::Mode::Arrived && is_bound_for(npc, place.cell);
    return is_on_its_floor && (has_arrived || length(level(left)) <= near_enough * cell_size);
}

Access::Setback Access::setback(NpcIndex npc, const Place& place) const {
    constexpr int32_t near = 3;      // cells
    constexpr uint32_t patience = 3; // seconds
    const Body& body = scene_.roster[npc];
    if (walkers_.movement(npc) == EBT_MOVEMENT_NO_PATH &&
        (!steering_.uses_the_map() || walkers_.can_stand(npc, body.cell))) {
        return may_reach(npc, place.cell) ? Setback::NoWay : Setback::Barred;
    }
    if (squared_distance(body.cell, place.cell) > near * near) {
        return Setback::None;
    }
    if (is_barred(npc, place)) {
        return Setback::Barred;
    }
    const bool is_stuck = body.is_steered && steering_[npc].stuck_ticks >= patience * scene_.now.tick_rate;
    return is_stuck ? Setback::Stuck : Setback::None;
}

void Access::set_out_anew(NpcIndex npc) {
    scene_.roster[npc].is_steered ? steering_.stand(npc) : walkers_.stand(npc);
}

} // namespace ebertan::core
