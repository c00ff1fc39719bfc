#include "navigation/movers.hpp"

namespace ebertan::core {

Movers::Movers(Terrain& terrain, const std::vector<MoverDefinition>& definitions) : terrain_(terrain) {
    for (const MoverDefinition& definition : definitions) {
        movers_.push_back({&definition});
    }
}

void Movers::set_hooks(uint32_t mover, CostHook cost, TravelHook travel) {
    movers_[mover].cost = std::move(cost);
    movers_[mover].travel = std::move(travel);
}

Pathfinder& Movers::use(uint32_t mover) {
    Mover& used = movers_[mover];
    if (!used.paths) {
        used.paths = std::make_unique<Pathfinder>(terrain_, *used.definition, used.cost);
    }
    return *used.paths;
}

void Movers::edit_map(const MapEdit& edit) {
    terrain_.edit(edit);
    for (const Mover& mover : movers_) {
        if (mover.paths) {
            mover.paths->refresh(edit.area);
        }
    }
}

void Movers::set_cost(uint32_t mover, TerrainKind kind, float cost) {
    use(mover).set_cost(kind, cost);
    cost_changes_.add(mover, kind).add_number(cost);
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
            return movers_[next].paths->work_on_tables(budget);
        }
    }
    return 0;
}

} // namespace ebertan::core
