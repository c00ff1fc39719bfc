// Who gets which slot.
#include "claims/claims.hpp"

namespace ebertan::core {

void Claims::gather_bids() {
    bids_.clear();
    std::erase_if(asking_, [&](NpcIndex npc) { return !(claimants_[npc].is_listed = claimants_[npc].asks); });
    for (const NpcIndex npc : asking_) {
        const Claimant& asker = claimants_[npc];
        if (slots_.count_free(asker.tag) > 0) {
            bids_.push_back({std::ranges::find(asker.waits, asker.tag, &Wait::tag)->since,
                             scene_.now.random_bits(scene_.roster[npc].handle, Purpose::Claiming, 0), npc});
        }
    }
}

void Claims::settle() {
    const auto is_hopeless = [&](const Bid& bid) { return slots_.count_free(claimants_[bid.npc].tag) == 0; };
    gather_bids();
    cut_off_.clear();
    std::ranges::make_heap(bids_, std::greater<>());
    while (!bids_.empty()) {
        if (is_hopeless(bids_.front())) {
            std::erase_if(bids_, is_hopeless);
            std::ranges::make_heap(bids_, std::greater<>());
            continue;
        }
        std::ranges::pop_heap(bids_, std::greater<>());
        const NpcIndex npc = bids_.back().npc;
        bids_.pop_back();
        if (const std::optional<SlotId> nearest = nearest_for(npc)) {
            grant(npc, *nearest);
        }
    }
}

bool Claims::shuns(NpcIndex npc, Cell cell) const {
    return std::ranges::any_of(claimants_[npc].shunned, [&](const Shunned& shunned) {
        return shunned.cell == cell && shunned.until > scene_.now.tick;
    });
}

// When many are shut out from many free slots, only the first of them goes through them all.
std::optional<SlotId> Claims::nearest_for(NpcIndex npc) {
    constexpr size_t most_cut_off = 16;
    const Tag tag = claimants_[npc].tag;
    if (std::ranges::any_of(cut_off_, [&](NpcIndex other) {
            return claimants_[other].tag == tag && access_.is_confined_as(npc, other);
        })) {
        return std::nullopt;
    }
    const Place from = scene_.roster.place(npc);
    std::pair<float, SlotId> best{unlimited, {}};
    bool reaches_any = false;
    slots_.free_with(tag).search(from.cell, from.is_exact ? 2 : 0, [&](SlotId id) {
        const Place place = slots_.place_of(id);
        const std::pair<float, SlotId> candidate{scene_.space.squared_distance(from, place), id};
        if (candidate < best && access_.may_reach(npc, place.cell)) {
            reaches_any = true;
            best = shuns(npc, place.cell) || access_.is_barred(npc, place) ? best : candidate;
        }
        return best.first;
    });
    if (!reaches_any && cut_off_.size() < most_cut_off) {
        cut_off_.push_back(npc);
    }
    return best.first == unlimited ? std::nullopt : std::optional(best.second);
}

void Claims::review_way(NpcIndex npc, SlotId id) {
    using Setback = Access::Setback;
    constexpr float seconds_after_no_way = 60;
    constexpr float seconds_after_being_stuck = 10;
    Claimant& holder = claimants_[npc];
    const Place& place = slots_[id].place;
    const Setback setback = access_.is_bound_for(npc, place.cell) ? access_.setback(npc, place) : Setback::None;
    if (setback == Setback::None) {
        return;
    }
    const Moment& now = scene_.now;
    std::erase_if(holder.shunned, [&](const Shunned& shunned) { return shunned.until <= now.tick; });
    if (holder.shunned.size() == most_shunned) {
        holder.shunned.erase(holder.shunned.begin());
    }
    if (setback != Setback::Barred) {
        const float seconds = setback == Setback::NoWay ? seconds_after_no_way : seconds_after_being_stuck;
        holder.shunned.push_back({place.cell, now.tick + now.ticks_in(seconds)});
    }
    take_away(npc);
    access_.set_out_anew(npc);
    if (holder.tag != 0) {
        ask(npc, holder.tag);
        std::ranges::find(holder.waits, holder.tag, &Wait::tag)->since = 0; // its turn had come
    }
}

void Claims::prepare_answers(const std::function<bool(NpcIndex)>& will_think) {
    for (NpcIndex npc = 0; npc < claimants_.size(); ++npc) {
        if (const std::optional<SlotId> held = claimants_[npc].held) {
            review_way(npc, *held);
        }
    }
    settle();
    for (const NpcIndex npc : asking_) {
        claimants_[npc].asks = claimants_[npc].asks && !will_think(npc);
    }
}

} // namespace ebertan::core
