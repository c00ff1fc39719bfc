// What a save holds of navigation.
#include "foundation/archive.hpp"
#include "foundation/index_of.hpp"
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
    const bool has_stepped = walker.step_ticks >= 1 && walker.step_ticks <= Walker::longest_step &&
                             walker.last_step < direction_count;
    return (has_stepped || (walker.step_ticks == 0 && walker.last_step <= direction_count)) &&
           walker.step_before <= direction_count && walker.ready_at >= 0 &&
           walker.ready_at <= UINT32_MAX + 2.0 * Walker::longest_step;
}

} // namespace

void FlowField::transfer(Archive& archive) {
    const std::vector<uint32_t> strides = archive.pass(strides_);
    for (size_t done = strides_.size(); done < strides.size() && !complete_ && graph_.can_stand(goal_);
         ++done) {
        if (next_steps_.empty()) {
            begin();
        }
        grow(strides[done], nullptr);
    }
}

void SharedGoals::transfer(Archive& archive) {
    archive(asked_);
    for (Demand& demand : demands_) {
        archive(demand.count);
        if (demand.count > 0) {
            archive(demand.goal);
        }
    }
    for (Kept& kept : kept_) {
        if (!archive.pass(kept.field != nullptr)) {
            continue;
        }
        const Cell goal = archive.pass(kept.field ? kept.field->goal() : Cell{});
        archive.require(graph_.grid().contains(goal));
        if (!kept.field) {
            kept.field = std::make_unique<FlowField>(graph_, goal);
        }
        archive(kept.last_asked, *kept.field);
    }
}

void Pathfinder::transfer(Archive& archive) {
    archive(wants, shared_goals_);
}

void Movers::transfer(Archive& archive, Entry& entry, std::span<const uint32_t> movers) {
    using Deed = Entry::Deed;
    archive(entry.deed);
    if (entry.deed == Deed::Edit) {
        archive(entry.edit);
        archive.require(terrain_.allows(entry.edit));
        return;
    }
    entry.mover = movers[archive.index(entry.mover, movers.size())];
    archive(entry.wants, entry.budget, entry.repeats, entry.cost);
    archive.require(
        entry.deed <= Deed::SetCost &&
        (entry.deed != Deed::Prepare || entry.budget <= static_cast<uint64_t>(PathAlgorithm::Greedy)) &&
        (entry.deed != Deed::SetCost ||
         (entry.budget < terrain_.kinds().size() && is_terrain_cost(entry.cost))));
}

void Movers::repeat(const Entry& entry) {
    switch (entry.deed) {
    case Entry::Deed::Use:
        use(entry.mover);
        break;
    case Entry::Deed::Prepare:
        use(entry.mover).wants = entry.wants;
        prepare(entry.mover, static_cast<PathAlgorithm>(entry.budget));
        break;
    case Entry::Deed::Work:
        use(entry.mover).wants = entry.wants;
        for (uint32_t turn = 0; turn < entry.repeats && use(entry.mover).has_table_work(); ++turn) {
            use(entry.mover).work_on_tables(entry.budget);
        }
        break;
    case Entry::Deed::Edit:
        edit_map(entry.edit);
        break;
    case Entry::Deed::SetCost:
        set_cost(entry.mover, static_cast<TerrainKind>(entry.budget), entry.cost);
        break;
    }
}

void Movers::transfer(Archive& archive) {
    std::vector<std::string> names;
    names.reserve(movers_.size());
    for (const Mover& mover : movers_) {
        names.push_back(mover.definition.name);
    }
    std::vector<uint32_t> indices; // here, of the saved ones
    for (const std::string& name : archive.pass(names)) {
        const std::optional<uint32_t> found = index_of(name, names);
        if (!found) {
            throw Unreadable("it needs the mover \"" + name + "\", which the scenario no longer has");
        }
        indices.push_back(*found);
    }
    std::vector<Entry> journal = std::move(journal_);
    archive.each(journal, [&](Entry& entry) { transfer(archive, entry, indices); });
    for (size_t entry = 0; archive.reading() && entry < journal.size(); ++entry) {
        repeat(journal[entry]);
    }
    journal_ = std::move(journal);
    last_worked_on_ = archive.index(static_cast<uint32_t>(last_worked_on_), indices.size());
    for (const uint32_t mover : indices) {
        if (archive.pass(is_in_use(mover))) {
            archive(movers_[mover].has_npcs, use(mover));
        }
    }
}

void PathQueue::Waiting::transfer(Archive& archive, std::vector<bool>& listed) {
    npcs_.erase(npcs_.begin(), npcs_.begin() + static_cast<ptrdiff_t>(std::exchange(first_, 0)));
    archive.each(npcs_, [&](NpcIndex& npc) {
        npc = archive.index(npc, listed.size());
        archive.require(!listed[npc]);
        listed[npc] = true;
    });
}

void PathQueue::transfer(Archive& archive, std::vector<bool>& listed) {
    for (Waiting& line : lines_) {
        line.transfer(archive, listed);
    }
    archive(credits_);
    archive.require(std::all_of(credits_.begin(), credits_.end(), [](int64_t credit) { return credit <= 0; }));
}

void RoutePlanner::transfer(Archive& archive) {
    std::vector<bool> listed(feet_.walkers.size());
    queue_.transfer(archive, listed);
    for (NpcIndex npc = 0; npc < listed.size(); ++npc) {
        archive.require(listed[npc] == feet_.walkers[npc].queued);
    }
}

void Walkers::transfer(Archive& archive) {
    const Grid& grid = feet_.scene.terrain.grid();
    for (NpcIndex npc = 0; npc < feet_.walkers.size(); ++npc) {
        Walker& walker = feet_.walkers[npc];
        archive(walker.steps, walker.goal, walker.end, walker.ready_at, walker.version, walker.waited,
                walker.within, walker.pace, walker.movement, walker.last_step, walker.step_before,
                walker.step_ticks, walker.need);
        walker.queued = archive.pass(walker.queued);
        walker.no_way_around = archive.pass(walker.no_way_around);
        walker.stuck = archive.pass(walker.stuck);
        walker.falls_short = archive.pass(walker.falls_short);
        walker.in_part = archive.pass(walker.in_part);
        if (!archive.reading()) {
            continue;
        }
        const Pathfinder& paths = feet_.movers.use(walker.mover);
        const auto [on_map, legal] = judge_steps(paths.graph(), feet_.cell(npc), walker.steps);
        archive.require(on_map && has_sound_way(walker, grid) && has_sound_step(walker));
        archive.require(feet_.scene.terrain.has_ground(feet_.cell(npc)) &&
                        (feet_.scene.roster[npc].alive || walker.end == nowhere));
        // The mover's file may have changed.
        if (walker.version > paths.version() ||
            (!legal && !paths.is_spoilt(walker.version, feet_.cell(npc), walker.steps))) {
            walker.forget_way();
        }
    }
    archive(planner_);
}

} // namespace ebertan::core
