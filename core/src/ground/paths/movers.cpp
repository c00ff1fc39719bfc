#include "ground/paths/movers.hpp"

#include "foundation/archive.hpp"
#include "foundation/index_of.hpp"

#include <algorithm>

namespace ebertan::core {

void Movers::define(std::span<const MoverDefinition> definitions) {
    movers_.resize(std::min(movers_.size(), definitions.size()));
    std::erase_if(order_, [&](uint32_t mover) { return mover >= movers_.size(); });
    for (const MoverDefinition& definition : definitions.subspan(movers_.size())) {
        movers_.push_back({definition});
    }
}

void Movers::enlist(uint32_t mover) {
    if (std::ranges::find(order_, mover) == order_.end()) {
        order_.push_back(mover);
    }
}

void Movers::exchange(uint32_t mover, Edition& other) {
    std::swap(movers_[mover].definition, other.definition);
    std::swap(movers_[mover].paths, other.paths);
}

Pathfinder& Movers::use(uint32_t mover) {
    Mover& used = movers_[mover];
    if (!used.paths) {
        const CostHook current_hook = [this, mover](const Area& area, std::span<float> costs) {
            if (const CostHook& hook = movers_[mover].hook) {
                hook(area, costs);
            }
        };
        used.paths = std::make_unique<Pathfinder>(terrain_, used.definition, current_hook, used.costs);
    }
    used.paths->catch_up();
    return *used.paths;
}

void Movers::refresh(const Area& area) {
    for (const Mover& mover : movers_) {
        if (mover.paths) {
            mover.paths->refresh(area);
        }
    }
}

void Movers::set_cost(uint32_t mover, TerrainKind kind, float cost) {
    Pathfinder& paths = use(mover);
    Mover& changed = movers_[mover];
    changed.costs[kind] = cost;
    if (cost == (kind < changed.definition.costs.size() ? changed.definition.costs[kind] : 1)) {
        changed.costs.erase(kind);
    }
    paths.set_costs(changed.costs);
    paths.catch_up(); // within this call, which takes time by the size of the map anyway
    enlist(mover);
    cost_changes_.add(static_cast<uint32_t>(std::ranges::find(order_, mover) - order_.begin()), kind)
        .add_number(cost);
}

void Movers::catch_up() {
    for (const Mover& mover : movers_) {
        if (mover.paths) {
            mover.paths->catch_up();
        }
    }
}

size_t Movers::bytes() const {
    size_t total = 0;
    for (const Mover& mover : movers_) {
        total += mover.paths ? mover.paths->bytes() + mover.paths->shared_goals().bytes() : 0;
    }
    return total;
}

bool Movers::has_table_work() const {
    return std::ranges::any_of(order_, [&](uint32_t mover) { return movers_[mover].has_table_work(); });
}

uint64_t Movers::work_on_tables(uint64_t budget) {
    for (size_t turn = 1; turn <= order_.size(); ++turn) {
        const size_t next = (last_worked_on_ + turn) % order_.size();
        if (const Mover& mover = movers_[order_[next]]; mover.has_table_work()) {
            last_worked_on_ = next;
            return mover.paths->work_on_tables(budget);
        }
    }
    return 0;
}

void Movers::copy_to(State& copy) const {
    copy.movers.resize(movers_.size());
    for (size_t index = 0; index < movers_.size(); ++index) {
        const Mover& mover = movers_[index];
        copy.movers[index].costs = mover.costs;
        copy.movers[index].has_npcs = mover.has_npcs;
        mover.paths ? mover.paths->copy_to(copy.movers[index].paths) : copy.movers[index].paths.reset();
    }
    copy.order = order_;
    copy.last_worked_on = last_worked_on_;
    copy.cost_changes = cost_changes_;
}

void Movers::undo(const Area& area) {
    for (const Mover& mover : movers_) {
        if (mover.paths) {
            mover.paths->undo(area);
        }
    }
}

void Movers::restore(const State& earlier) {
    const State::Mover unused;
    for (size_t index = 0; index < movers_.size(); ++index) {
        Mover& mover = movers_[index];
        const State::Mover& then = index < earlier.movers.size() ? earlier.movers[index] : unused;
        if (mover.paths) {
            if (mover.costs != then.costs) {
                mover.paths->undo(then.costs);
            }
            mover.paths->restore(then.paths);
        }
        mover.costs = then.costs;
        mover.has_npcs = then.has_npcs;
    }
    order_ = earlier.order;
    last_worked_on_ = earlier.last_worked_on;
    cost_changes_ = earlier.cost_changes;
}

uint32_t Movers::saved_as(const std::string& name) const {
    const auto found =
        index_of(name, movers_, [](const Mover& mover) -> std::string_view { return mover.definition.name; });
    if (!found) {
        throw Unreadable("it needs the mover \"" + name + "\", which the scenario no longer has");
    }
    return *found;
}

// Only the movers that play has changed are named, so that a scenario can lose the others.
void Movers::transfer_costs(Archive& archive) {
    using Saved = std::map<TerrainKind, std::pair<std::string, float>>; // with the kind's name
    std::map<std::string, Saved> saved;
    for (const Mover& mover : movers_) {
        for (const auto& [kind, cost] : mover.costs) {
            saved[mover.definition.name][kind] = {terrain_.kinds()[kind].name, cost};
        }
    }
    const size_t kinds = archive.pass(terrain_.kinds().size());
    archive(cost_changes_, saved);
    for (const auto& [mover, costs] : saved) {
        for (const auto& [kind, cost] : costs) {
            archive.require(is_terrain_cost(cost.second));
            movers_[saved_as(mover)].costs[terrain_.saved_kind(cost.first, kind, kinds)] = cost.second;
        }
    }
}

void Movers::transfer_tables(Archive& archive) {
    std::map<std::string, std::string> saved; // by mover, so that one that is gone can be passed over
    for (const uint32_t index : order_) {
        Mover& mover = movers_[index];
        if (!archive.reading() && mover.paths &&
            (mover.has_npcs || mover.paths->wants != Pathfinder::Wants())) {
            Archive own;
            own(mover.has_npcs, *mover.paths);
            saved.emplace(mover.definition.name, std::move(own.written()));
        }
    }
    last_worked_on_ = archive.pass(static_cast<uint32_t>(last_worked_on_));
    archive(saved);
    for (const uint32_t index : order_) {
        if (const auto bytes = saved.find(movers_[index].definition.name);
            archive.reading() && bytes != saved.end()) {
            Archive own(bytes->second);
            own(movers_[index].has_npcs, use(index));
        }
    }
}

} // namespace ebertan::core
