#include "walking/route_planner.hpp"

#include "walking/giving_way.hpp"

#include <utility>

namespace ebertan::core {
namespace {

using Need = Walker::Need;
using Next = PathQueue::Service::Next;

constexpr uint32_t usual_budget = 20'000;
constexpr uint32_t usual_budget_for_an_npc = 2;

// A walker takes so many from a flow field at a time, which leaves its route room for a detour.
constexpr uint32_t steps_in_a_part = Route::held_within - 10;

// Writing out a step takes far less than expanding a node, but is not free.
uint64_t work_of(const PathResult& result, const Steps& steps) {
    return result.expanded + (result.found ? steps.size() / 8 : 0);
}

} // namespace

void RoutePlanner::join(NpcIndex npc, bool goes_far) {
    Line line = Line::Short;
    if (goes_far) {
        const Walker& walker = feet_.walkers[npc];
        SharedGoals& goals = feet_.movers.use(walker.mover).shared_goals();
        if (goals.field_that_covers(feet_.cell(npc), walker.end) != nullptr) {
            goals.field_for(walker.end); // it is still wanted
        } else {
            goals.count(walker.end);
            line = Line::Long;
        }
    }
    queue_.join(npc, line);
}

void RoutePlanner::begin_tick() {
    turns_are_over_ = false;
    queue_.begin_tick(settings_.budget != 0
                          ? settings_.budget
                          : usual_budget + usual_budget_for_an_npc * feet_.scene.roster.size());
    queue_.serve_short_searches();
}

void RoutePlanner::request_way_around(NpcIndex npc) {
    Walker& walker = feet_.walkers[npc];
    walker.need = Need::WayAround;
    if (!walker.queued) {
        walker.queued = true;
        queue_.join(npc, Line::Short);
        queue_.serve_short_searches();
    }
}

void RoutePlanner::end_tick() {
    turns_are_over_ = true;
    queue_.end_tick();
}

void RoutePlanner::hire(size_t searchers) {
    while (searchers_.size() < searchers) {
        searchers_.emplace_back().steps.reserve(size_t{16} * Route::held_within);
    }
}

// Reads each need as it is now, not as it was when the NPC joined.
std::span<const PathQueue::Service> RoutePlanner::serve(std::span<const NpcIndex> waiting, Line line,
                                                        uint32_t allowance) {
    const NpcIndex npc = waiting.front();
    const Walker& walker = feet_.walkers[npc];
    hire(1);
    services_.assign(1, {});
    if (walker.need != Need::WayAround) {
        line == Line::Short ? serve_short_paths(waiting, allowance) : serve_long_paths(waiting, allowance);
        return services_;
    }
    if (!walker.steps.empty() && feet_.is_stood_on(feet_.next_cell(npc))) {
        services_.front() = line == Line::Short ? find_way_around(npc) : find_other_route(npc);
    }
    finish(npc, services_.front());
    return services_;
}

void RoutePlanner::serve_short_paths(std::span<const NpcIndex> waiting, uint32_t allowance) {
    constexpr uint32_t nodes_allowed_for_each = 64;
    constexpr uint32_t most_jobs = 8;
    constexpr uint32_t fewest_in_a_job = 16;
    waiting = waiting.first(std::min<size_t>(waiting.size(), allowance / nodes_allowed_for_each + 1));
    const auto count = static_cast<uint32_t>(
        std::ranges::find_if(waiting,
                             [&](NpcIndex npc) { return feet_.walkers[npc].need == Need::WayAround; }) -
        waiting.begin());
    const uint32_t slice = std::max(fewest_in_a_job, ParallelFor::slice_count(count, most_jobs));
    hire(ParallelFor::slice_count(count, slice));
    services_.resize(count);
    threads_.in_slices("short paths", count, slice, [&](uint32_t first, uint32_t end) {
        for (uint32_t index = first; index < end; ++index) {
            if (index + 2 < end) {
                prefetch(feet_.scene.roster[waiting[index + 2]]);
                prefetch(feet_.walkers[waiting[index + 2]]);
                prefetch_trip(waiting[index + 1]);
            }
            services_[index] = find_short_path(waiting[index], searchers_[first / slice]);
        }
    });
    for (uint32_t index = 0; index < count; ++index) {
        const Walker& walker = feet_.walkers[waiting[index]];
        if (services_[index].next == Next::NeedsLongLine) {
            feet_.movers.use(walker.mover).shared_goals().count(walker.end);
        }
        finish(waiting[index], services_[index]);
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

PathQueue::Service RoutePlanner::find_short_path(NpcIndex npc, Searcher& searcher) {
    const Walker& walker = feet_.walkers[npc];
    if (walker.need != Need::Path) {
        return {};
    }
    const Pathfinder& paths = feet_.movers[walker.mover];
    const Trip trip{.from = feet_.cell(npc), .to = walker.end, .most_steps = steps_in_a_part};
    const FlowField* field =
        is_far(trip.from, trip.to) ? paths.shared_goals().field_that_covers(trip.from, trip.to) : nullptr;
    PathResult result;
    if (field != nullptr) {
        result = field->follow(trip, searcher.steps);
    } else if (paths.may_reach(trip.from, trip.to)) {
        result = searcher.search.find(paths.graph(), trip.from, trip.to, searcher.steps);
    }
    return take_path(npc, result, searcher.steps, Next::NeedsLongLine);
}

// A goal that many have asked for gets a flow field, which grows by `allowance` nodes a call. Any other search
// runs to its end, beside a few others.
void RoutePlanner::serve_long_paths(std::span<const NpcIndex> waiting, uint32_t allowance) {
    constexpr uint32_t nodes_allowed_for_each = 4096;
    constexpr uint32_t most_cells_for_desks = 4096 * 4096;
    // A desk is much memory, which is not worth it until searches have proved long enough for tables.
    const bool are_dear = feet_.movers[feet_.walkers[waiting.front()].mover].wants != Pathfinder::Wants();
    const bool is_huge = feet_.scene.terrain.grid().cell_count() > most_cells_for_desks;
    const auto most = std::min<size_t>(
        {waiting.size(), are_dear && !is_huge ? desk_count : 1, allowance / nodes_allowed_for_each + 1});
    const auto trip_of = [&](uint32_t desk) {
        return Trip{.from = feet_.cell(waiting[desk]), .to = feet_.walkers[waiting[desk]].end, .desk = desk};
    };
    std::array<Pathfinder*, desk_count> finders{};
    uint32_t count = 0;
    for (; count < most && feet_.walkers[waiting[count]].need == Need::Path; ++count) {
        Trip trip = trip_of(count);
        finders[count] = &feet_.movers.use(feet_.walkers[waiting[count]].mover);
        FlowField* field = finders[count]->may_reach(trip.from, trip.to)
                               ? finders[count]->shared_goals().field_for(trip.to)
                               : nullptr;
        if (field != nullptr && count == 0) {
            trip.most_nodes = allowance;
            trip.most_steps = steps_in_a_part;
            Steps& steps = searchers_.front().steps;
            services_.front() = take_path(waiting.front(), field->find(trip, steps), steps, Next::GoesOn);
        }
        if (field != nullptr) {
            break;
        }
    }
    if (count == 0) {
        finish(waiting.front(), services_.front());
        return;
    }

    hire(count);
    services_.resize(count);
    std::array<PathResult, desk_count> results;
    threads_(count, [&](uint32_t desk) {
        const Trace::Span traced = threads_.span("long path");
        results[desk] = finders[desk]->find(trip_of(desk), settings_.algorithm, searchers_[desk].steps);
    });
    for (uint32_t desk = 0; desk < count; ++desk) {
        store_.make_room(waiting[desk], searchers_[desk].steps.size());
        finders[desk]->consider_tables(results[desk].expanded, settings_.algorithm);
        services_[desk] = take_path(waiting[desk], results[desk], searchers_[desk].steps, Next::Done);
        finish(waiting[desk], services_[desk]);
    }
}

// Changes nothing but the walker.
PathQueue::Service RoutePlanner::take_path(NpcIndex npc, const PathResult& result, const Steps& steps,
                                           Next if_given_up) {
    Walker& walker = feet_.walkers[npc];
    walker.version = feet_.movers[walker.mover].version();
    walker.in_part = result.in_part;
    walker.steps.clear();
    if (result.found) {
        walker.steps.put_first(steps);
    }
    return {work_of(result, steps), result.gave_up ? if_given_up : Next::Done};
}

void RoutePlanner::finish(NpcIndex npc, Service service) {
    Walker& walker = feet_.walkers[npc];
    if (service.next != Next::Done) {
        return;
    }
    // One who has waited sets out now. By its next turn it may want another goal, and would never move.
    if (turns_are_over_ && walker.need == Need::Path && !walker.steps.empty() && !feet_.mid_step(npc) &&
        feet_.is_free(npc, walker.steps.next())) {
        feet_.step(npc, walker.steps.next());
        walker.steps.drop();
    }
    walker.need = Need::Nothing;
    walker.queued = false;
}

// Replaces the start of its path with a way around those who stand on it.
PathQueue::Service RoutePlanner::find_way_around(NpcIndex npc) {
    Service service;
    if (head_for_room(npc, service)) {
        return service;
    }
    Walker& walker = feet_.walkers[npc];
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
    Steps& detour = searchers_.front().steps;
    const PathResult result =
        feet_.movers.use(walker.mover).find_avoiding({feet_.cell(npc), walker.end}, avoids, detour);
    walker.stuck = walker.no_way_around =
        !result.found || detour.empty() || detour.back() == walker.steps.next();
    if (!walker.stuck) {
        store_.make_room(npc, detour.size());
        walker.steps.assign(detour);
        walker.in_part = false;
    }
    return {work_of(result, detour)};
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
    walker.in_part = false;
    walker.steps.clear();
    if (walker.end != feet_.cell(npc)) {
        walker.need = Need::Path;
        service.next = Next::GoesOn;
    }
    return true;
}

} // namespace ebertan::core
