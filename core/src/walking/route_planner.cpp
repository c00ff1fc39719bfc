#include "walking/route_planner.hpp"

#include "walking/giving_way.hpp"
#include "walking/legs.hpp"

#include <utility>

namespace ebertan::core {
namespace {

using Need = Walker::Need;
using Next = PathQueue::Service::Next;

uint64_t work_of(const PathResult& result, const Steps& steps) {
    return result.work + (result.found ? steps.size() / steps_in_a_node : 0);
}

} // namespace

void RoutePlanner::begin_tick(uint64_t spent) {
    turns_are_over_ = false;
    queue_.begin_tick(budget(), spent);
    queue_.serve_short_searches();
}

void RoutePlanner::request_way_around(NpcIndex npc) {
    feet_.walkers[npc].need = Need::WayAround;
    queue_.join(npc, Line::Short);
    queue_.serve_short_searches();
}

void RoutePlanner::end_tick() {
    turns_are_over_ = true;
    queue_.end_tick();
}

void RoutePlanner::hire(size_t searchers) {
    while (searchers_.size() < searchers) {
        searchers_.push_back({ShortSearch(std::min(ShortSearch::usual_most_nodes, budget() / 2))});
        searchers_.back().steps.reserve(size_t{16} * Route::held_within);
    }
}

// Reads each need as it is now, not as it was when the NPC joined.
std::span<const PathQueue::Service> RoutePlanner::serve(std::span<const NpcIndex> waiting, Line line,
                                                        uint32_t allowance) {
    const NpcIndex npc = waiting.front();
    const Walker& walker = feet_.walkers[npc];
    hire(1);
    Service service{1};
    if (line == Line::Rest) {
        const bool waits = walker.in_part && walker.steps.empty();
        service = long_searches_.go_on_with_rest(npc, allowance);
        if (waits) {
            set_out(npc);
        }
    } else if (line == Line::Detour) {
        service = long_searches_.go_on_with_detour(npc, allowance);
    } else if (line != Line::Short) {
        if (walker.need != Need::Nothing) {
            service.work += walker.need == Need::Path ? long_searches_.attempt_path(npc, line)
                                                      : long_searches_.attempt_detour(npc, line);
        }
        finish(npc);
    } else if (walker.need == Need::WayAround) {
        service = find_way_around(npc);
    } else {
        serve_short_paths(waiting, allowance);
        return services_;
    }
    services_.assign(1, service);
    return services_;
}

// Each job has its part of the allowance. Those whom it does not come to stay in the line.
void RoutePlanner::serve_short_paths(std::span<const NpcIndex> waiting, uint32_t allowance) {
    constexpr uint32_t nodes_allowed_for_each = 64;
    constexpr uint32_t most_jobs = 8;
    constexpr uint32_t fewest_in_a_job = 32;
    waiting = waiting.first(std::min<size_t>(waiting.size(), allowance / nodes_allowed_for_each + 1));
    const auto count = static_cast<uint32_t>(
        std::ranges::find_if(waiting,
                             [&](NpcIndex npc) { return feet_.walkers[npc].need == Need::WayAround; }) -
        waiting.begin());
    const uint32_t slice = std::max(fewest_in_a_job, ParallelFor::slice_count(count, most_jobs));
    const uint32_t jobs = ParallelFor::slice_count(count, slice);
    hire(jobs);
    services_.assign(count, {0, Next::Stays});
    threads_.in_slices("short paths", count, slice, [&](uint32_t first, uint32_t end) {
        uint64_t work = 0;
        for (uint32_t index = first; index < end && work <= allowance / jobs; ++index) {
            if (index + 2 < end) {
                prefetch(feet_.scene.roster[waiting[index + 2]]);
                prefetch(feet_.walkers[waiting[index + 2]]);
                prefetch_trip(waiting[index + 1]);
            }
            services_[index] = find_short_path(waiting[index], searchers_[first / slice]);
            work += services_[index].work;
        }
    });
    for (uint32_t index = 0; index < count; ++index) {
        if (services_[index].next == Next::Stays) {
            continue;
        }
        const NpcIndex npc = waiting[index];
        if (Walker& walker = feet_.walkers[npc]; walker.need == Need::Path && walker.in_part) {
            walker.in_part = false;
            queue_.join(npc, is_far(feet_.cell(npc), walker.end) ? Line::Far : Line::Near);
        } else {
            finish(npc);
        }
    }
}

void RoutePlanner::prefetch_trip(NpcIndex npc) const {
    const Cell from = feet_.cell(npc);
    const Cell to = feet_.walkers[npc].end;
    if (to != nowhere && !is_far(from, to)) {
        const StepGraph& graph = feet_.graph(npc);
        const Area between{{std::min(from.x, to.x), std::min(from.z, to.z)},
                           std::abs(to.x - from.x) + 1,
                           std::abs(to.z - from.z) + 1};
        graph.prefetch_area(graph.grid().around(between, 1));
    }
}

// Changes nothing but the walker, which it leaves `in_part` if it gives up.
PathQueue::Service RoutePlanner::find_short_path(NpcIndex npc, Searcher& searcher) {
    Walker& walker = feet_.walkers[npc];
    if (walker.need != Need::Path) {
        return {1};
    }
    const Pathfinder& paths = feet_.movers[walker.mover];
    PathResult result;
    if (paths.may_reach(feet_.cell(npc), walker.end)) {
        result = searcher.search.find(paths.graph(), feet_.cell(npc), walker.end, searcher.steps);
    }
    walker.version = paths.version();
    walker.in_part = result.gave_up;
    walker.steps.clear();
    if (result.found) {
        walker.steps.put_first(searcher.steps);
    }
    return {std::max<uint64_t>(work_of(result, searcher.steps), 1)};
}

void RoutePlanner::finish(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    if (walker.need == Need::Path) {
        set_out(npc);
    }
    walker.need = Need::Nothing;
}

// One who has waited sets out now. By its next turn it may want another goal, and would never move.
void RoutePlanner::set_out(NpcIndex npc) {
    Route& steps = feet_.walkers[npc].steps;
    if (!turns_are_over_ || steps.empty() || feet_.mid_step(npc) || feet_.scene.roster[npc].is_steered) {
        return;
    }
    begin_leg_if_due(feet_, npc);
    if (feet_.is_free(npc, steps.next())) {
        feet_.step(npc, steps.next());
        steps.drop();
    }
}

// Replaces the start of its path with a way around those who stand on it.
PathQueue::Service RoutePlanner::find_way_around(NpcIndex npc) {
    Service service{1};
    Walker& walker = feet_.walkers[npc];
    if (walker.steps.empty() || !feet_.is_stood_on(feet_.next_cell(npc)) || head_for_room(npc, service)) {
        if (service.next == Next::Leaves) {
            finish(npc);
        }
        return service;
    }
    Cell rejoin = feet_.cell(npc);
    uint32_t passed = 0;
    do {
        rejoin = rejoin + direction_offsets[walker.steps.after(passed++)];
    } while (passed < walker.steps.size() && feet_.is_stood_on(rejoin));

    const auto avoids = [this, rejoin](Cell cell) { return cell != rejoin && feet_.is_stood_on(cell); };
    auto& [search, detour] = searchers_.front();
    const PathResult result = search.find_avoiding(feet_.graph(npc), feet_.cell(npc), rejoin, avoids, detour);
    service.work += work_of(result, detour);
    if (result.found && !detour.empty() &&
        !feet_.is_stood_on(feet_.cell(npc) + direction_offsets[detour.back()])) {
        walker.steps.drop(passed);
        store_.make_room(npc, walker.steps.size() + detour.size());
        walker.steps.put_first(detour);
    } else if (!would_give_way(feet_, npc, feet_.scene.roster.occupant(feet_.next_cell(npc)))) {
        queue_.join(npc, Line::Far);
        return service;
    } else {
        walker.no_way_around = true;
    }
    finish(npc);
    return service;
}

// If it has met the crowd around its goal, and is not yet bound for room in it, it settles or makes for some.
// Returns whether that is all for now.
bool RoutePlanner::head_for_room(NpcIndex npc, Service& service) {
    Walker& walker = feet_.walkers[npc];
    if (!feet_.is_stood_on(walker.end) || feet_.owns_its_goal(npc)) {
        return false;
    }
    const Gathering::Room room = gathering_.find_room(feet_, npc, budget() / 2);
    service.work += room.work;
    if (!room.cell) {
        return false;
    }
    walker.end = *room.cell;
    walker.in_part = false;
    walker.steps.clear();
    if (walker.end != feet_.cell(npc)) {
        walker.need = Need::Path;
        service.next = Next::Stays;
    }
    return true;
}

} // namespace ebertan::core
