// What a save holds of walkers, and of the queue for paths.
#include "foundation/archive.hpp"
#include "walking/walkers.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// Whether the steps stay on the map; and whether the mover can take them.
std::pair<bool, bool> judge_steps(const StepGraph& graph, Cell cell, const Route& steps) {
    bool legal = true;
    for (uint32_t taken = 0; taken < steps.size(); ++taken) {
        const Direction step = steps.after(taken);
        if (!graph.grid().contains(cell + direction_offsets[step])) {
            return {false, false};
        }
        legal = legal && graph.can_step(cell, step);
        cell = cell + direction_offsets[step];
    }
    return {true, legal};
}

bool has_sound_way(const Walker& walker, const Grid& grid) {
    const bool has_none =
        walker.end == nowhere && walker.steps.empty() && walker.need != Walker::Need::Path && !walker.in_part;
    return (has_none || (grid.contains(walker.goal) && grid.contains(walker.end))) &&
           walker.need <= Walker::Need::WayAround && walker.movement <= EBT_MOVEMENT_NO_PATH;
}

bool has_sound_step(const Walker& walker) {
    return walker.last_step <= direction_count && walker.heading >= -1 && walker.heading < 360 &&
           walker.speed >= 0 && walker.speed <= highest_speed && walker.ready_at >= 0 &&
           walker.ready_at <= UINT32_MAX + 2.0 * Walker::longest_step;
}

} // namespace

void PathQueue::Waiting::transfer(Archive& archive, size_t npc_count) {
    npcs_.erase(npcs_.begin(), npcs_.begin() + static_cast<ptrdiff_t>(std::exchange(first_, 0)));
    archive.each(npcs_, [&](NpcIndex& npc) { npc = archive.index(npc, npc_count); });
}

void PathQueue::transfer(Archive& archive) {
    std::ranges::fill(lines_of_, 0);
    for (size_t line = 0; line < line_count; ++line) {
        lines_[line].transfer(archive, lines_of_.size());
        for (const NpcIndex npc : lines_[line].all()) {
            archive.require(!is_in(npc, static_cast<Line>(line)));
            lines_of_[npc] |= bit_of(static_cast<Line>(line));
        }
    }
    archive(credits_);
    archive.require(std::ranges::all_of(credits_, [](int64_t credit) { return credit <= 0; }));
}

// A search is of use only on a map of the same size, and by the same method.
void LongSearches::transfer(Archive& archive) {
    const Grid& grid = feet_.scene.terrain.grid();
    const auto own = std::pair(Cell{grid.width, grid.depth}, algorithm_);
    const bool fits = archive.pass(own) == own;
    for (std::optional<Job>* job : {&rest_, &detour_}) {
        archive(*job);
        if (!fits) {
            job->reset();
        }
        archive.require(!*job || (grid.contains((*job)->from) && grid.contains((*job)->to)));
    }
}

void RoutePlanner::transfer(Archive& archive) {
    archive(queue_, long_searches_);
}

void Walkers::transfer(Archive& archive) {
    const Grid& grid = feet_.scene.terrain.grid();
    for (NpcIndex npc = 0; npc < feet_.walkers.size(); ++npc) {
        Walker& walker = feet_.walkers[npc];
        archive(walker.steps, walker.goal, walker.end, walker.ready_at, walker.version, walker.waited,
                walker.within, walker.pace, walker.movement, walker.last_step, walker.heading, walker.need);

        walker.no_way_around = archive.pass(walker.no_way_around);
        walker.stuck = archive.pass(walker.stuck);
        walker.falls_short = archive.pass(walker.falls_short);
        walker.in_part = archive.pass(walker.in_part);
        walker.has_leg = archive.pass(walker.has_leg);
        archive(walker.detour_tries, walker.strayed);
        walker.speed = archive.pass(walker.speed == 0 ? std::nullopt : std::optional(walker.speed)).value_or(0);
        feet_.strides[npc].transfer(archive, feet_.scene.now.tick - walker.ready_at);
        if (!archive.reading()) {
            continue;
        }
        const Pathfinder& paths = feet_.movers.use(walker.mover);
        const auto [on_map, legal] = judge_steps(paths.graph(), feet_.cell(npc), walker.steps);
        archive.require(on_map && has_sound_way(walker, grid) && has_sound_step(walker));
        archive.require(walker.end == nowhere ||
                        (feet_.scene.roster[npc].alive && feet_.scene.space.has_map()));
        if (feet_.scene.roster[npc].is_placed && feet_.strides[npc].ticks == 0) {
            rest(npc);
        }

        // The mover's file may have changed.
        if (walker.version > paths.version() ||
            (!legal && !paths.first_spoilt(walker.version, feet_.cell(npc), walker.steps))) {
            walker.forget_way();
        }
    }
    archive(planner_, crossings_);
}

} // namespace ebertan::core
