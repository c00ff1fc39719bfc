#include "walking/route_store.hpp"

#include <algorithm>

namespace ebertan::core {

void RouteStore::make_room(NpcIndex npc, size_t steps) {
    if (steps <= Route::held_within) {
        return;
    }
    Route& route = walkers_[npc].steps;
    if (!route.has_more_room()) {
        if (spare_.empty()) {
            restock();
        }
        route.lend(std::move(spare_.back()));
        spare_.pop_back();
        borrowers_.push_back(npc);
    }
    route.reserve(steps);
}

// It ends with at least as much spare as it has lent, so that it need not look again soon.
void RouteStore::restock() {
    constexpr size_t usual_steps = 200;
    constexpr size_t npcs_for_a_long_route = 256;
    // One who leaves takes its room along, and whoever comes in its place is listed again.
    std::sort(borrowers_.begin(), borrowers_.end());
    borrowers_.erase(std::unique(borrowers_.begin(), borrowers_.end()), borrowers_.end());
    std::erase_if(borrowers_, [&](NpcIndex npc) {
        if (npc >= walkers_.size()) { // the world has gone back to before it
            return true;
        }
        Route& route = walkers_[npc].steps;
        if (std::unique_ptr<Steps> room = route.give_back_if_unused()) {
            spare_.push_back(std::move(room));
        }
        return !route.has_more_room();
    });
    if (spare_.size() > borrowers_.size()) {
        return;
    }
    const size_t wanted = 2 * borrowers_.size() + walkers_.size() / npcs_for_a_long_route + 8;
    spare_.reserve(wanted + borrowers_.size());
    borrowers_.reserve(wanted + borrowers_.size());
    while (spare_.size() < wanted) {
        spare_.emplace_back(std::make_unique<Steps>())->reserve(usual_steps);
    }
}

} // namespace ebertan::core
