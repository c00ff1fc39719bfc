#include "minds/motives.hpp"

namespace ebertan::core {

void Motives::give(NpcIndex npc, const GivenReason& given) {
    reasons_.reserve(expected_);
    reasons_.resize(std::max<size_t>(reasons_.size(), npc + 1));
    reasons_[npc] = given;
}

void Motives::note_offer(NpcIndex npc, uint32_t tick, std::optional<std::span<const ebt_action>> allowed) {
    if (npc >= offers_.size()) {
        return;
    }
    Offer& offer = offers_[npc];
    if (std::exchange(offer.tick, tick) != tick) { // one think may ask several times
        offer.has_all = false;
        offer.actions.clear();
    }
    offer.has_all = offer.has_all || !allowed;
    for (const ebt_action action : allowed.value_or(std::span<const ebt_action>())) {
        if (std::ranges::count(offer.actions, action) == 0) {
            offer.actions.push_back(action);
        }
    }
}

void Motives::restore(NpcIndex npc, const Offer& offer) {
    offers_.resize(std::max<size_t>(offers_.size(), npc + 1));
    offers_[npc] = offer;
}

void Motives::change_state(NpcIndex npc, uint32_t state, uint32_t tick) {
    if (npc < reasons_.size() && reasons_[npc].state != state) {
        reasons_[npc] = {};
    }
    if (npc < offers_.size() && offers_[npc].tick != tick) {
        offers_[npc].has_all = false;
        offers_[npc].actions.clear();
    }
}

void Motives::forget(NpcIndex npc) {
    if (npc < reasons_.size()) {
        reasons_[npc] = {};
    }
    if (npc < offers_.size()) {
        offers_[npc] = {};
    }
}

} // namespace ebertan::core
