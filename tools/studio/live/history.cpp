#include "live/history.hpp"

#include <algorithm>
#include <limits>

namespace ebertan::studio {

void History::add(Checkpoint checkpoint) {
    checkpoints_.push_back(std::move(checkpoint));
    while (checkpoints_.size() > 1 && bytes() > byte_budget_) {
        thin();
    }
}

// Drops the one that leaves the smallest gap for its age; the latest only when no other is left to drop.
void History::thin() {
    size_t chosen = checkpoints_.size() - 1;
    double smallest = std::numeric_limits<double>::infinity();
    for (size_t index = 1; index + 1 < checkpoints_.size(); ++index) {
        const double gap = checkpoints_[index + 1].tick - checkpoints_[index - 1].tick;
        const double weighted = gap / std::sqrt(checkpoints_.back().tick - checkpoints_[index].tick);
        if (weighted < smallest) {
            smallest = weighted;
            chosen = index;
        }
    }
    checkpoints_.erase(checkpoints_.begin() + static_cast<ptrdiff_t>(chosen));
}

bool History::drop_after(uint32_t tick) {
    const auto future = std::ranges::upper_bound(orders_, tick, {}, &GivenOrder::tick);
    const bool had_reload = std::any_of(future, orders_.end(), [](const GivenOrder& given) {
        return std::holds_alternative<orders::Reload>(given.order);
    });
    orders_.erase(future, orders_.end());
    std::erase_if(checkpoints_, [&](const Checkpoint& checkpoint) { return checkpoint.tick > tick; });
    return had_reload;
}

const Checkpoint& History::checkpoint_for(uint32_t tick) const {
    return *std::prev(std::ranges::upper_bound(checkpoints_, tick, {}, &Checkpoint::tick));
}

std::span<const GivenOrder> History::orders_at(uint32_t tick) const {
    return {std::ranges::lower_bound(orders_, tick, {}, &GivenOrder::tick),
            std::ranges::upper_bound(orders_, tick, {}, &GivenOrder::tick)};
}

size_t History::bytes() const {
    size_t total = 0;
    for (const Checkpoint& checkpoint : checkpoints_) {
        total += sizeof(Checkpoint) + checkpoint.save.size() + checkpoint.circumstances.journal.bytes();
    }
    return total;
}

} // namespace ebertan::studio
