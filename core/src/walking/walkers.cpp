#include "walking/walkers.hpp"

#include "walking/giving_way.hpp"
#include "walking/legs.hpp"

#include <utility>

namespace ebertan::core {
namespace {

// One with a trip as long as this walks on while its path is repaired for a goal that has moved a little.
constexpr float long_trip = 96;

// A goal that cannot be reached, such as a tree, may still be come near enough to.
Cell reachable_end(const Pathfinder& paths, Cell from, const Destination& destination) {
    if (destination.within < 1 || paths.may_reach(from, destination.goal)) {
        return destination.goal;
    }
    const Cell nearest = paths.regions().nearest_reachable(from, destination.goal, destination.within);
    return distance(nearest, destination.goal) <= destination.within ? nearest : destination.goal;
}

} // namespace

void Walkers::set_travel_hook(uint32_t mover, TravelHook hook) {
    feet_.travel_hooks.resize(std::max<size_t>(feet_.travel_hooks.size(), mover + 1));
    feet_.travel_hooks[mover] = std::move(hook);
}

void Walkers::stand(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    // One who was moved aside just as it set out has a way, and is still idle.
    if (walker.movement != EBT_MOVEMENT_IDLE || walker.end != nowhere || walker.need != Walker::Need::Nothing) {
        walker.forget_way();
        walker.movement = EBT_MOVEMENT_IDLE;
        crossings_.forget(npc);
    }
}

void Walkers::halt(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    walker.forget_way();
    walker.movement = EBT_MOVEMENT_IDLE;
    crossings_.forget(npc);
    rest(npc);
    walker.ready_at = 0;
}

Point Walkers::offset_to(NpcIndex npc, Point point) const {
    const Space& space = feet_.scene.space;
    const Point offset = point - space.place_of(feet_.cell(npc)).point;
    return {offset.x / space.cell_size(), std::clamp(offset.y, -2 * highest_ground, 2 * highest_ground),
            offset.z / space.cell_size()};
}

void Walkers::rest(NpcIndex npc) {
    const Roster& roster = feet_.scene.roster;
    const Point offset =
        roster[npc].is_placed && !roster[npc].is_steered ? offset_to(npc, roster.position(npc)) : Point{};
    feet_.strides[npc].rest_at(
        {std::clamp(offset.x, -0.5F, 0.5F), offset.y, std::clamp(offset.z, -0.5F, 0.5F)});
}

// A point that is no further on than where the stride began may be one at which the game holds the body.
bool Walkers::nudge(NpcIndex npc, Point point) {
    constexpr float slight = 0.5F;
    constexpr float rounding = 0.01F;
    Stride& stride = feet_.strides[npc];
    const double overtime = feet_.scene.now.tick + 1.0 - feet_.walkers[npc].ready_at;
    if (feet_.has_first_rules || stride.ticks == 0 || overtime >= stride.brake) {
        return false;
    }
    Stride::Moving now = stride.at(overtime);
    const Point offset = offset_to(npc, point) - feet_.centre_of(npc);
    const float apart = length(level(offset - now.offset));
    const bool is_further_on =
        length(level(offset - stride.anchor)) < length(level(stride.start - stride.anchor)) - rounding / 100;
    if (apart > slight || std::abs(offset.y - now.offset.y) > slight * feet_.scene.space.cell_size() ||
        (!is_further_on && apart > rounding / 100)) {
        return false;
    }
    if (apart > rounding && overtime < -Walker::shortest_step) {
        now.offset = offset;
        stride.go_on_from(now, static_cast<float>(-overtime));
    }
    return true;
}

void Walkers::displace(NpcIndex npc, Cell from) {
    Walker& walker = feet_.walkers[npc];
    walker.last_step = direction_count;
    if (walker.end != nowhere && !rejoin_way(feet_, npc, from)) {
        walker.forget_way();
        crossings_.forget(npc);
    }
}

bool Walkers::can_step(NpcIndex npc, Cell from, Cell to) const {
    const Space& space = feet_.scene.space;
    return space.contains(from) && space.contains(to) && from != to && squared_distance(from, to) <= 2 &&
           (!space.has_map() || feet_.graph(npc).can_step(from, direction_of(to - from)));
}

bool Walkers::can_stand(NpcIndex npc, Cell cell) const {
    const Space& space = feet_.scene.space;
    return space.has_map() ? feet_.graph(npc).can_stand(cell) : space.contains(cell);
}

Cell Walkers::nearest_reachable(NpcIndex npc, Cell goal) const {
    const Space& space = feet_.scene.space;
    if (!space.has_map()) {
        const Area& bounds = space.bounds();
        return {std::clamp(goal.x, bounds.corner.x, bounds.beyond().x - 1),
                std::clamp(goal.z, bounds.corner.z, bounds.beyond().z - 1)};
    }
    const bool is_linked = !crossings_.has_no_links() &&
                           may_reach_by_links(paths(npc), crossings_.passages(), feet_.cell(npc), goal);
    return is_linked ? goal : paths(npc).regions().nearest_reachable(feet_.cell(npc), goal);
}

bool Walkers::must_step_out(NpcIndex npc) const {
    return !feet_.graph(npc).can_stand(feet_.cell(npc)) ||
           !(feet_.scene.roster.holds_its_cell(npc) || feet_.scene.roster[npc].is_steered);
}

Wish Walkers::walk(NpcIndex npc, const Destination& destination) {
    constexpr float next_cell = 1.5F;
    Walker& walker = feet_.walkers[npc];

    const float remaining = distance(feet_.cell(npc), destination.goal);
    const auto is_beside_goal = [&] { // and not across the corner of two walls
        const Eye eye = feet_.scene.roster.eye(npc);
        return remaining < next_cell && line_of_sight(feet_.scene.terrain, eye, {destination.goal, eye.height});
    };
    const bool has_arrived = remaining <= destination.within || (destination.moves && is_beside_goal());
    if (has_arrived || feet_.speed(npc) <= 0) {
        walker.forget_way();
        walker.movement = has_arrived ? EBT_MOVEMENT_ARRIVED : EBT_MOVEMENT_BLOCKED;
        return {};
    }
    if (must_step_out(npc)) {
        walker.forget_way();
        walker.goal = destination.goal;
        return {Wish::Kind::StepOut};
    }
    return head_for(npc, destination);
}

Wish Walkers::head_for(NpcIndex npc, const Destination& destination) {
    if (crossings_.has_no_links()) {
        return keep_path_good(npc, destination);
    }
    const bool wants_links = crossings_.aim(npc, destination);
    Wish wish{Wish::Kind::Cross};
    if (crossings_.has_reached_next(npc)) {
        feet_.walkers[npc].forget_way();
    } else {
        const Passage* passage = crossings_.next(npc);
        wish = keep_path_good(npc, passage == nullptr ? destination : Destination{passage->from});
    }
    wish.wants_links = wants_links;
    return wish;
}

uint32_t Walkers::movement_at_the_end(NpcIndex npc) {
    const Walker& walker = feet_.walkers[npc];
    const bool is_there = feet_.cell(npc) == walker.end;
    if (walker.need == Walker::Need::Path || walker.in_part) {
        return EBT_MOVEMENT_UNDER_WAY;
    }
    if (crossings_.has_no_links() ||
        (walker.end != nowhere && !crossings_.is_undecided(npc) && crossings_.next(npc) == nullptr)) {
        return is_there ? EBT_MOVEMENT_ARRIVED : EBT_MOVEMENT_NO_PATH;
    }
    if (!is_there && walker.end != nowhere && !crossings_.is_undecided(npc)) { // it cannot get to its link
        crossings_.forget(npc);
    }
    return is_there ? EBT_MOVEMENT_BLOCKED : EBT_MOVEMENT_UNDER_WAY;
}

void Walkers::grant(NpcIndex npc, Wish wish) {
    Walker& walker = feet_.walkers[npc];
    // Another may have moved it since it planned.
    if (wish.kind == Wish::Kind::Nothing || mid_step(npc)) {
        return;
    }
    if (wish.kind == Wish::Kind::Cross) {
        walker.movement = static_cast<uint8_t>(crossings_.take_next(npc));
    } else if (feet_.scene.roster[npc].is_steered) {
        return;
    } else if (wish.kind == Wish::Kind::Walk) {
        walker.movement = static_cast<uint8_t>(advance(npc));
    } else if (wish.kind == Wish::Kind::StepOut) {
        walker.movement = static_cast<uint8_t>(step_out_of_wall(npc));
    } else if (feet_.is_free(npc, wish.direction)) {
        feet_.try_step(npc, wish.direction);
    }
}

void Walkers::prefetch_step(NpcIndex npc, Wish wish) const {
    if (wish.kind == Wish::Kind::Nothing || feet_.scene.roster[npc].is_steered) {
        return;
    }
    prefetch(feet_.strides[npc]);
    const Route& steps = feet_.walkers[npc].steps;
    const Cell cell = feet_.cell(npc);
    const Cell next = cell + direction_offsets[steps.empty() ? wish.direction : steps.next()];
    const StepGraph& graph = feet_.graph(npc);
    graph.prefetch_steps(cell);
    Cell along = cell;
    for (uint32_t step = 0; steps.straight() == 0 && step < std::min(steps.size(), 8U);
         ++step) { // its next leg
        along = along + direction_offsets[steps.after(step)];
        graph.prefetch_steps(along);
    }
    for (const Cell near : {cell, graph.grid().contains(next) ? next : cell}) {
        prefetch(feet_.scene.roster.occupant(near));
        prefetch(feet_.scene.terrain.heights()[graph.grid().index(near)]);
    }
}

// Gives the EBT_MOVEMENT_* that it comes to.
uint32_t Walkers::advance(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    if (walker.need == Walker::Need::Path || walker.steps.empty()) {
        return movement_at_the_end(npc);
    }
    begin_leg_if_due(feet_, npc);
    if (feet_.is_free(npc, walker.steps.next())) {
        if (feet_.try_step(npc, walker.steps.next())) {
            walker.steps.drop();
        } else {
            walker.forget_way();
        }
        return EBT_MOVEMENT_UNDER_WAY;
    }
    const bool is_only_crossed = feet_.scene.roster.occupant(feet_.next_cell(npc)) == nobody;
    return is_only_crossed || get_past(npc) ? EBT_MOVEMENT_UNDER_WAY : EBT_MOVEMENT_BLOCKED;
}

// Returns whether its way outlasts the edits since it last looked. It walks on while a far setback is repaired.
bool Walkers::review_way(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    const Pathfinder& paths = this->paths(npc);
    const uint32_t found_at = std::exchange(walker.version, paths.version());
    const Cell cell = feet_.cell(npc);
    if (found_at == paths.version()) {
        return true;
    }
    walker.has_leg = false;
    if (walker.steps.empty() && !walker.in_part) { // any change may open a way for one who had none
        return cell == walker.end;
    }
    const std::optional<uint32_t> good_steps = paths.first_spoilt(found_at, cell, walker.steps);
    if ((good_steps && *good_steps < longest_leg) ||
        ((good_steps || walker.in_part) && !paths.may_reach(cell, walker.end))) {
        return false;
    }
    if (good_steps) {
        walker.steps.keep_first<longest_leg>();
        walker.in_part = true;
    }
    return true;
}

Wish Walkers::keep_path_good(NpcIndex npc, const Destination& destination) {
    Walker& walker = feet_.walkers[npc];
    const Cell cell = feet_.cell(npc);
    const bool has_way = !walker.steps.empty() || walker.in_part;
    const bool near_enough =
        destination.moves && has_way && is_much_the_same(cell, walker.goal, destination.goal);
    const bool new_goal = walker.goal != destination.goal && !near_enough;

    // One who settled near a goal that was taken moves in when it is free. Those beside it notice first.
    const Moment& now = feet_.scene.now;
    const bool goal_is_freed = !new_goal && !walker.falls_short && cell == walker.end &&
                               feet_.scene.roster.occupant(walker.goal) == nobody &&
                               (squared_distance(cell, walker.goal) <= 2 || now.due(now.tick_rate, npc));

    const bool is_lost = !review_way(npc);
    if (!new_goal && !goal_is_freed && !is_lost) {
        return {.kind = Wish::Kind::Walk, .wants_rest = walker.in_part && walker.steps.size() <= longest_leg};
    }
    const Pathfinder& paths = this->paths(npc);
    const bool walks_on = has_way && !is_lost && distance(cell, destination.goal) > long_trip &&
                          is_much_the_same(cell, walker.goal, destination.goal) &&
                          paths.may_reach(cell, destination.goal);
    if (!walks_on) {
        walker.forget_way();
    }
    walker.goal = destination.goal;
    walker.within = destination.within;
    walker.end = reachable_end(paths, cell, destination);
    walker.falls_short = walker.end != walker.goal;
    if (walks_on) {
        walker.in_part = true;
        return {.kind = Wish::Kind::Walk, .has_new_goal = true, .wants_rest = true};
    }
    walker.need = Walker::Need::Path;

    return {.kind = Wish::Kind::Walk,
            .has_new_goal = new_goal,
            .joins_queue = true,
            .goes_far = is_far(cell, walker.end)};
}

// Its next cell is taken. Returns whether it makes headway all the same.
bool Walkers::get_past(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    const Moment& now = feet_.scene.now;
    // A search for another route is expensive, so one who is stuck tries less often.
    const uint32_t patience = walker.stuck ? 3 * now.tick_rate : std::max(now.tick_rate / 2, 1U);
    const bool now_and_then = ++walker.waited % patience == 0;
    const NpcIndex other = feet_.scene.roster.occupant(feet_.next_cell(npc));

    if (!feet_.is_standing(other)) {
        // One who is walking on will soon have left, so it is worth a moment's wait.
        const bool worth_waiting = feet_.mid_step(other) && feet_.speed(other) >= feet_.speed(npc);
        if ((!worth_waiting && sidestep(feet_, npc)) ||
            turn_ring(feet_, npc, now_and_then ? longest_ring : 2)) {
            return true;
        }
        // It stands its ground, so that the other looks for a way around.
        walker.stuck = walker.stuck || faces_enemy(feet_, npc);
        return worth_waiting;
    }
    if (walker.need == Walker::Need::WayAround) {
        return false;
    }
    if (walker.no_way_around) {
        walker.no_way_around = !now_and_then;
        const bool joins_crowd = walker.end != walker.goal;
        return (joins_crowd && make_room(feet_, npc)) || squeeze_past(feet_, npc);
    }
    if (!feet_.is_stood_on(walker.end) && sidestep(feet_, npc)) {
        return true;
    }
    // The other may be about to set out, with its turn in this tick still to come.
    if (walker.waited == 1) {
        return true;
    }
    planner_.request_way_around(npc);
    return !walker.no_way_around && walker.need != Walker::Need::WayAround;
}

// One who is wide may be some steps from where it has room. Whether this cell is free, and nearer to that.
bool Walkers::leads_to_room(NpcIndex npc, Cell next) const {
    const StepGraph& graph = feet_.graph(npc);
    const Terrain& terrain = feet_.scene.terrain;
    const Cell cell = feet_.cell(npc);
    if (graph.mover().size == 1 || !terrain.has_ground(next) ||
        terrain.obstacle(graph.grid().index(next)) > 0) {
        return false;
    }
    int32_t from_here = INT32_MAX;
    int32_t from_next = INT32_MAX;
    graph.grid().around({cell, 1, 1}, graph.mover().size / 2).for_each([&](Cell room) {
        if (graph.can_stand(room)) {
            from_here = std::min(from_here, squared_distance(cell, room));
            from_next = std::min(from_next, squared_distance(next, room));
        }
    });
    return from_next < from_here;
}

// For one on whom the game has raised a wall, or whom it has put on a taken cell. It takes a straight step, as
// a diagonal one could cut a corner. Gives the EBT_MOVEMENT_* that it comes to.
uint32_t Walkers::step_out_of_wall(NpcIndex npc) {
    const Cell towards = feet_.walkers[npc].goal;
    const Cell cell = feet_.cell(npc);
    const StepGraph& graph = feet_.graph(npc);
    uint32_t movement = EBT_MOVEMENT_NO_PATH;
    std::optional<Cell> best;
    for (Direction direction = 0; direction < direction_count; direction += 2) {
        const Cell next = cell + direction_offsets[direction];
        const bool helps = graph.can_stand(next) || (!graph.can_stand(cell) && leads_to_room(npc, next));
        if (!helps || !graph.manages_height(cell, next)) {
            continue;
        }
        movement = EBT_MOVEMENT_BLOCKED;
        if (feet_.scene.roster.occupant(next) == nobody &&
            (!best || squared_distance(next, towards) < squared_distance(*best, towards))) {
            best = next;
        }
    }
    feet_.walkers[npc].forget_way();
    if (!best) {
        return movement;
    }
    feet_.step(npc, direction_of(*best - cell));
    return EBT_MOVEMENT_UNDER_WAY;
}

Wish Walkers::flee(NpcIndex npc, std::span<const NpcIndex> threats, std::optional<Cell> refuge) {
    Walker& walker = feet_.walkers[npc];
    walker.forget_way();

    walker.movement = threats.empty() ? EBT_MOVEMENT_ARRIVED : EBT_MOVEMENT_BLOCKED;
    const Cell cell = feet_.cell(npc);
    if (threats.empty() || feet_.speed(npc) <= 0) {
        return {};
    }
    if (must_step_out(npc)) {
        walker.goal = cell + (cell - feet_.cell(threats.front()));
        return {Wish::Kind::StepOut};
    }
    // For each step, and last for staying. A step changes a squared distance by what needs no multiplying.
    std::array<int32_t, direction_count + 1> nearest;
    nearest.fill(INT32_MAX);
    for (const NpcIndex threat : threats) {
        const Cell away = cell - feet_.cell(threat);
        const int32_t here = squared_distance({}, away);
        for (Direction direction = 0; direction < direction_count; ++direction) {
            const Cell step = direction_offsets[direction];
            nearest[direction] = std::min(nearest[direction], here + 2 * (step.x * away.x + step.z * away.z) +
                                                                  squared_distance({}, step));
        }
        nearest.back() = std::min(nearest.back(), here);
    }
    const auto safety = [&](Cell place, int32_t squared) {
        constexpr float pull_of_refuge = 0.4F;
        const float gap = std::sqrt(static_cast<float>(squared));
        return refuge ? gap - pull_of_refuge * distance(place, *refuge) : gap;
    };
    std::optional<Direction> best;
    float safest = safety(cell, nearest.back());
    for (Direction direction = 0; direction < direction_count; ++direction) {
        if (const float there = safety(cell + direction_offsets[direction], nearest[direction]);
            there > safest && feet_.is_free(npc, direction)) {
            safest = there;
            best = direction;
        }
    }
    return best ? Wish{Wish::Kind::Flee, *best} : Wish{};
}

} // namespace ebertan::core
