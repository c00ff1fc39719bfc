#include "navigation/route_planner.hpp"

#include "navigation/giving_way.hpp"

#include <utility>

namespace ebertan::core {
namespace {

using Need = Walker::Need;
using Next = PathQueue::Service::Next;

constexpr uint32_t usual_budget = 20'000;
constexpr int32_t short_trip_cells = 32;
constexpr uint32_t short_search_nodes = 512;

// Writing out a step takes far less than expanding a node, but is not free.
uint64_t work_of(const PathResult& result, const Steps& steps) {
    return result.expanded + (result.found ? steps.size() / 8 : 0);
}

} // namespace

void RoutePlanner::begin_tick() {
    queue_.begin_tick(settings_.budget != 0 ? settings_.budget : usual_budget + feet_.scene.roster.size());
}

void RoutePlanner::request(NpcIndex npc, Need need) {
    Walker& walker = feet_.walkers[npc];
    walker.need = need;
    if (std::exchange(walker.queued, true)) {
        return;
    }
    const bool is_long = need == Need::Path &&
                         squared_distance(feet_.cell(npc), walker.end) > short_trip_cells * short_trip_cells;
    if (is_long) {
        feet_.movers.use(walker.mover).expect_long_trip(walker.end);
    }
    asking_ = npc;
    queue_.join(npc, is_long ? Line::Long : Line::Short);
    asking_ = nobody;
}

// Reads the need as it is now, not as it was when the NPC joined.
PathQueue::Service RoutePlanner::serve(NpcIndex npc, Line line, uint32_t allowance) {
    Walker& walker = feet_.walkers[npc];
    Service service;
    if (walker.need == Need::Path) {
        service = find_path(npc, line, allowance);
        // One who has waited sets out now. By its next turn it may want another goal, and would never move.
        if (npc != asking_ && !walker.steps.empty() && feet_.is_free(npc, walker.steps.back())) {
            feet_.step(npc, walker.steps.back());
            walker.steps.pop_back();
        }
    } else if (walker.need == Need::WayAround && !walker.steps.empty() &&
               feet_.is_stood_on(feet_.next_cell(npc))) {
        service = line == Line::Short ? find_way_around(npc) : find_other_route(npc);
    }
    if (service.next == Next::Done) {
        walker.need = Need::Nothing;
        walker.queued = false;
    }
    return service;
}

PathQueue::Service RoutePlanner::find_path(NpcIndex npc, Line line, uint32_t allowance) {
    Walker& walker = feet_.walkers[npc];
    Pathfinder& paths = feet_.movers.use(walker.mover);
    const PathResult result =
        line == Line::Short
            ? paths.find({feet_.cell(npc), walker.end, short_search_nodes}, settings_.algorithm, walker.steps)
            : paths.find_long_trip({feet_.cell(npc), walker.end}, settings_.algorithm, allowance, walker.steps);
    walker.version = paths.version();
    if (!result.found) {
        walker.steps.clear();
    }
    if (!result.gave_up) {
        return {work_of(result, walker.steps)};
    }
    if (line == Line::Short) {
        paths.expect_long_trip(walker.end);
    }
    return {result.expanded, line == Line::Short ? Next::NeedsLongLine : Next::GoesOn};
}

// Replaces the start of its path with a way around those who stand on it.
PathQueue::Service RoutePlanner::find_way_around(NpcIndex npc) {
    Service service;
    if (head_for_room(npc, service)) {
        return service;
    }
    Walker& walker = feet_.walkers[npc];
    Cell rejoin = feet_.cell(npc);
    size_t kept = walker.steps.size();
    do {
        rejoin = rejoin + direction_offsets[walker.steps[--kept]];
    } while (kept > 0 && feet_.is_stood_on(rejoin));

    const std::function<bool(CellIndex)> avoids = [this, rejoin](CellIndex index) {
        const Cell cell = feet_.scene.terrain.grid().cell(index);
        return cell != rejoin && feet_.is_stood_on(cell);
    };
    const Trip trip{feet_.cell(npc), rejoin, short_search_nodes};
    const PathResult result = feet_.movers.use(walker.mover).find_avoiding(trip, avoids, detour_);
    service.work += work_of(result, detour_);
    if (result.found && !detour_.empty() &&
        !feet_.is_stood_on(feet_.cell(npc) + direction_offsets[detour_.back()])) {
        walker.steps.resize(kept);
        walker.steps.insert(walker.steps.end(), detour_.begin(), detour_.end());
    } else if (!would_give_way(feet_, npc, feet_.scene.roster.occupant(feet_.next_cell(npc)))) {
        service.next = Next::NeedsLongLine;
    } else {
        walker.no_way_around = true;
    }
    return service;
}

// Replaces its whole path with one that avoids all who will not give way.
PathQueue::Service RoutePlanner::find_other_route(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    const std::function<bool(CellIndex)> avoids = [this, npc](CellIndex index) {
        const Cell cell = feet_.scene.terrain.grid().cell(index);
        return cell != feet_.walkers[npc].end && feet_.is_stood_on(cell) &&
               !would_give_way(feet_, npc, feet_.scene.roster.occupant(cell));
    };
    const PathResult result =
        feet_.movers.use(walker.mover).find_avoiding({feet_.cell(npc), walker.end}, avoids, detour_);
    walker.stuck = walker.no_way_around =
        !result.found || detour_.empty() || detour_.back() == walker.steps.back();
    if (!walker.stuck) {
        walker.steps = detour_;
    }
    return {work_of(result, detour_)};
}

// If it has met the crowd around its goal, and is not yet bound for room in it, it settles or makes for some.
// Returns whether that is all for now.
bool RoutePlanner::head_for_room(NpcIndex npc, Service& service) {
    Walker& walker = feet_.walkers[npc];
    if (!feet_.is_stood_on(walker.end)) {
        return false;
    }
    const Gathering::Room room = gathering_.find_room(feet_, npc);
    service.work += room.work;
    if (!room.cell) {
        return false;
    }
    walker.end = *room.cell;
    walker.steps.clear();
    if (walker.end != feet_.cell(npc)) {
        walker.need = Need::Path;
        service.next = Next::GoesOn;
    }
    return true;
}

} // namespace ebertan::core
