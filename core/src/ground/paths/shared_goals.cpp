#include "ground/paths/shared_goals.hpp"
#include "foundation/archive.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// A field costs about as much as this many searches with tables.
constexpr uint32_t demand_worth_a_field = 16;

// A field gives way only after this many trips without it, or more goals than fields would rebuild them in
// turn.
constexpr uint64_t trips_until_stale = 256;

} // namespace

SharedGoals::Demand& SharedGoals::demand_near(Cell goal) {
    return demands_[Hash().add_cell(goal).value() % demands_.size()];
}

void SharedGoals::count(Cell goal) {
    Demand& demand = demand_near(goal);
    if (demand.count == 0 || demand.goal == goal) {
        demand = {goal, std::min(demand.count + 1, 4 * demand_worth_a_field)};
    } else {
        --demand.count;
    }
}

FlowField* SharedGoals::field_for(Cell goal) {
    ++asked_;
    for (Kept& kept : kept_) {
        if (kept.field && kept.field->goal() == goal) {
            kept.last_asked = asked_;
            return &*kept.field;
        }
    }
    Demand& demand = demand_near(goal);
    Kept& oldest = *std::min_element(kept_.begin(), kept_.end(), [](const Kept& left, const Kept& right) {
        return left.last_asked < right.last_asked;
    });
    if (demand.goal != goal || demand.count < demand_worth_a_field ||
        (oldest.field && asked_ - oldest.last_asked < trips_until_stale)) {
        return nullptr;
    }
    // Each field uses up its demand. If edits keep dropping it half grown, those who wait get plain searches.
    demand.count -= demand_worth_a_field;
    oldest.last_asked = asked_;
    return &oldest.field.emplace(*graph_, goal);
}

size_t SharedGoals::bytes() const {
    size_t total = 0;
    for (const Kept& kept : kept_) {
        total += kept.field ? kept.field->bytes() : 0;
    }
    return total;
}

void SharedGoals::drop_fields() {
    kept_ = {};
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
        if (const auto goal = archive.pass(kept.field ? std::optional(kept.field->goal()) : std::nullopt)) {
            archive.require(graph_->grid().contains(*goal));
            archive(kept.last_asked, kept.field ? *kept.field : kept.field.emplace(*graph_, *goal));
        }
    }
}

} // namespace ebertan::core
