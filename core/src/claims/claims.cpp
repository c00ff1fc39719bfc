#include "claims/claims.hpp"

namespace ebertan::core {

Claims::Claims(Scene& scene, Objects& objects, Walkers& walkers, Steering& steering, const Movers& movers,
               const ScenarioDefinition& scenario)
    : scene_(scene), objects_(objects), access_(scene, walkers, steering),
      slots_(scene, objects, movers, scenario) {
    walkers.feet().owns_its_goal = [this](NpcIndex npc) {
        const std::optional<SlotId> held = held_by(npc);
        return held && access_.is_bound_for(npc, slots_[*held].place.cell);
    };
}

Claims::Claimant& Claims::claimant(NpcIndex npc) {
    claimants_.resize(std::max<size_t>(claimants_.size(), npc + 1));
    return claimants_[npc];
}

void Claims::ask(NpcIndex npc, Tag tag) {
    Claimant& asker = claimant(npc);
    asker.tag = tag;
    if (asker.held && slots_.has_tag(*asker.held, tag)) {
        return;
    }
    release(npc);
    asker.asks = true;
    if (!std::exchange(asker.is_listed, true)) {
        asking_.push_back(npc);
    }
    if (std::ranges::find(asker.waits, tag, &Wait::tag) == asker.waits.end()) {
        asker.waits.push_back({tag, scene_.now.tick});
    }
}

void Claims::release(NpcIndex npc) {
    if (npc >= claimants_.size()) {
        return;
    }
    claimants_[npc].asks = false;
    if (const std::optional<SlotId> held = std::exchange(claimants_[npc].held, std::nullopt)) {
        slots_.set_holder(*held, nobody);
        announce(npc, *held, "released");
    }
}

void Claims::forget(NpcIndex npc) {
    release(npc);
    if (npc < claimants_.size()) {
        claimants_[npc] = {.is_listed = claimants_[npc].is_listed};
    }
}

void Claims::take_away(NpcIndex npc) {
    release(npc);
    scene_.roster.news[npc].happened |= EBT_HAPPENED_CLAIM_CHANGED;
}

void Claims::grant(NpcIndex npc, SlotId id) {
    Claimant& holder = claimant(npc);
    holder.held = id;
    holder.asks = false;
    std::erase_if(holder.waits, [&](const Wait& wait) { return wait.tag == holder.tag; });
    slots_.set_holder(id, npc);
    announce(npc, id, "claimed");

    // It may have settled for a place nearby, while this one was not its own.
    if (const Cell cell = slots_[id].place.cell; access_.is_bound_for(npc, cell)) {
        access_.set_out_anew(npc);
    }
}

void Claims::announce(NpcIndex npc, SlotId id, const char* deed) {
    scene_.events.add(EBT_EVENT_CLAIM, scene_.roster[npc],
                      {.name = scene_.events.keep(objects_.places()[id.object].name),
                       .text = scene_.events.keep(deed),
                       .value = static_cast<float>(id.slot),
                       .cell = slots_[id].place.cell});
}

std::optional<ebt_claim> Claims::describe(NpcIndex npc) const {
    const std::optional<SlotId> held = held_by(npc);
    if (!held) {
        return std::nullopt;
    }
    const Place place = slots_.place_of(*held);
    const float floor = place.has_floor ? place.point.y : scene_.roster.position(npc).y;
    return ebt_claim{.size = sizeof(ebt_claim),
                     .slot = held->slot,
                     .object = objects_.places()[held->object].name.c_str(),
                     .tag = tags()[claimants_[npc].tag].text.c_str(),
                     .cell = place.cell,
                     .position = {place.point.x, floor, place.point.z},
                     .arrived = access_.stands_on(npc, place) ? 1U : 0U};
}

} // namespace ebertan::core
