// What a save holds of slots and claims. Objects and tags go by name, so that a patch can change them.
#include "claims/claims.hpp"

#include "foundation/archive.hpp"
#include "foundation/limits.hpp"

namespace ebertan::core {

struct Claims::SavedSlots {
    std::string object;
    Cell cell{}; // the object's, as they were laid out
    std::optional<Point> point;
    std::vector<Place> places = {};

    void transfer(auto& archive) { archive(object, cell, point, places); }
};

struct Claims::SavedClaimant {
    NpcIndex npc = 0;
    std::string object; // empty if it holds nothing
    uint32_t slot = 0;
    std::string tag;
    bool asks = false;
    std::vector<Shunned> shunned;
    std::vector<std::pair<std::string, uint32_t>> waits = {};

    void transfer(auto& archive) { archive(npc, object, slot, tag, asks, shunned, waits); }
};

std::vector<Claims::SavedSlots> Claims::saved_slots() const {
    std::vector<SavedSlots> saved;
    for (uint32_t index = 0; index < objects_.places().size(); ++index) {
        if (const ObjectDefinition& object = objects_.places()[index]; !slots_.of(index).empty()) {
            saved.push_back({object.name, object.cell, object.spot.point});
            std::ranges::transform(slots_.of(index), std::back_inserter(saved.back().places), &Slot::place);
        }
    }
    return saved;
}

std::vector<Claims::SavedClaimant> Claims::saved_claimants() const {
    std::vector<SavedClaimant> saved;
    for (NpcIndex npc = 0; npc < claimants_.size(); ++npc) {
        const Claimant& one = claimants_[npc];
        if (!one.held && one.waits.empty() && one.shunned.empty()) {
            continue;
        }
        saved.push_back({npc, one.held ? objects_.places()[one.held->object].name : "",
                         one.held ? one.held->slot : 0, tags()[one.tag].text, one.asks, one.shunned});
        for (const Wait& wait : one.waits) {
            saved.back().waits.emplace_back(tags()[wait.tag].text, wait.since);
        }
    }
    return saved;
}

// Gives, by object, whether its slots are where they were.
std::vector<bool> Claims::load(std::span<const SavedSlots> saved, bool is_on_the_same_map) {
    std::vector<std::vector<Place>> kept(objects_.places().size());
    for (const SavedSlots& one : saved) {
        if (const std::optional<uint32_t> index = objects_.index_of(one.object)) {
            const ObjectDefinition& object = objects_.places()[*index];
            const auto is_in_bounds = [&](const Place& place) { return scene_.space.contains(place.cell); };
            if (is_on_the_same_map && object.cell == one.cell && object.spot.point == one.point &&
                object.slots == one.places.size() && std::ranges::all_of(one.places, is_in_bounds)) {
                kept[*index] = one.places;
            }
        }
    }
    slots_.lay_out(kept);
    std::vector<bool> are_kept(kept.size());
    std::transform(kept.begin(), kept.end(), are_kept.begin(),
                   [](const std::vector<Place>& places) { return !places.empty(); });
    return are_kept;
}

void Claims::load(const SavedClaimant& saved, const std::vector<bool>& are_as_they_were) {
    require_sense(saved.npc < scene_.roster.size() && saved.npc >= claimants_.size() &&
                  scene_.roster[saved.npc].alive && saved.shunned.size() <= most_shunned);
    Claimant& one = claimant(saved.npc);
    one.tag = tag_named(saved.tag);
    one.shunned = saved.shunned;
    for (const auto& [name, since] : saved.waits) {
        if (const Tag tag = tag_named(name); tag != 0 && std::ranges::count(one.waits, tag, &Wait::tag) == 0) {
            one.waits.push_back({tag, since});
        }
    }
    if (saved.object.empty()) {
        if (saved.asks && one.tag != 0) {
            ask(saved.npc, one.tag);
        }
        return;
    }
    const SlotId id{objects_.index_of(saved.object).value_or(UINT32_MAX), saved.slot};
    if (id.slot < slots_.of(id.object).size() && (saved.tag.empty() || slots_.has_tag(id, one.tag))) {
        require_sense(slots_[id].holder == nobody);
        one.held = id;
        slots_.set_holder(id, saved.npc);
    }
    if (!one.held || !are_as_they_were[id.object]) {
        scene_.roster.news[saved.npc].happened |= EBT_HAPPENED_CLAIM_CHANGED;
    }
}

void Claims::transfer(Archive& archive) {
    archive(objects_);
    uint64_t wanted = 0;
    for (const ObjectDefinition& object : objects_.places()) {
        wanted += object.slots;
    }
    archive.require(wanted <= 2 * limits::slots.most); // the game's, and as many of a patched scenario
    const uint64_t map = archive.pass(scene_.terrain.fingerprint());
    const auto slots = archive.pass(archive.reading() ? std::vector<SavedSlots>() : saved_slots());
    const auto claimants = archive.pass(saved_claimants());
    if (archive.reading()) {
        const std::vector<bool> are_as_they_were = load(slots, map == scene_.terrain.fingerprint());
        for (const SavedClaimant& saved : claimants) {
            load(saved, are_as_they_were);
        }
    }
}

} // namespace ebertan::core
