#include "ground/paths/movers.hpp"

namespace ebertan::core {

Movers::Movers(Terrain& terrain, const std::vector<MoverDefinition>& definitions) : terrain_(terrain) {
    for (const MoverDefinition& definition : definitions) {
        add(definition);
    }
}

void Movers::set_hooks(uint32_t mover, CostHook cost, TravelHook travel) {
    movers_[mover].cost = std::move(cost);
    movers_[mover].travel = std::move(travel);
}

Pathfinder& Movers::use(uint32_t mover) {
    Mover& used = movers_[mover];
    if (!used.paths) {
        used.paths = std::make_unique<Pathfinder>(terrain_, used.definition, used.cost);
        journal_.push_back({Entry::Deed::Use, mover});
    }
    return *used.paths;
}

void Movers::prepare(uint32_t mover, PathAlgorithm algorithm) {
    Pathfinder& paths = use(mover);
    journal_.push_back({Entry::Deed::Prepare, mover, paths.wants, static_cast<uint64_t>(algorithm)});
    paths.prepare(algorithm);
}

void Movers::edit_map(const MapEdit& edit) {
    journal_.push_back({.deed = Entry::Deed::Edit, .edit = edit});
    terrain_.edit(edit);
    for (const Mover& mover : movers_) {
        if (mover.paths) {
            mover.paths->refresh(edit.area);
        }
    }
}

void Movers::set_cost(uint32_t mover, TerrainKind kind, float cost) {
    use(mover).set_cost(kind, cost);
    journal_.push_back({.deed = Entry::Deed::SetCost, .mover = mover, .budget = kind, .cost = cost});
    cost_changes_.add(mover, kind).add_number(cost);
}

size_t Movers::bytes() const {
    size_t total = 0;
    for (const Mover& mover : movers_) {
        total += mover.paths ? mover.paths->bytes() + mover.paths->shared_goals().bytes() : 0;
    }
    return total;
}

bool Movers::has_table_work() const {
    return std::any_of(movers_.begin(), movers_.end(),
                       [](const Mover& mover) { return mover.has_table_work(); });
}

uint64_t Movers::work_on_tables(uint64_t budget) {
    for (size_t turn = 1; turn <= movers_.size(); ++turn) {
        const size_t next = (last_worked_on_ + turn) % movers_.size();
        if (movers_[next].has_table_work()) {
            last_worked_on_ = next;
            Pathfinder& paths = *movers_[next].paths;
            const Entry entry{Entry::Deed::Work, static_cast<uint32_t>(next), paths.wants, budget};
            if (Entry* last = journal_.empty() ? nullptr : &journal_.back();
                last != nullptr && last->deed == entry.deed && last->mover == entry.mover &&
                last->wants == entry.wants && last->budget == budget) {
                ++last->repeats;
            } else {
                journal_.push_back(entry);
            }
            return paths.work_on_tables(budget);
        }
    }
    return 0;
}

} // namespace ebertan::core
