#include "claims/slots.hpp"

namespace ebertan::core {

Slots::Fitting& Slots::fit(uint32_t object) {
    fittings_.resize(std::max<size_t>(fittings_.size(), object + 1));
    Fitting& fitting = fittings_[object];
    if (fitting.tags.empty()) {
        for (const std::string& name : objects_.places()[object].tags) {
            const Tag tag = fitting.tags.emplace_back(scene_.known_names.of(name_kinds::tag).find(name));
            free_.resize(std::max<size_t>(free_.size(), tag + 1));
        }
    }
    return fitting;
}

void Slots::append(uint32_t object, const Place& place) {
    std::vector<Slot>& slots = fit(object).slots;
    slots.push_back({place});
    layout_.take(place);
    offer({object, static_cast<uint32_t>(slots.size() - 1)});
    ++count_;
}

// Every object gets its own place before any spreads out.
void Slots::lay_out(std::span<const std::vector<Place>> kept) {
    const std::span<const ObjectDefinition> objects = objects_.places();
    fittings_.clear();
    free_.clear();
    count_ = 0;
    layout_.vacate_all();
    for (uint32_t object = 0; object < kept.size(); ++object) {
        add(object, kept[object]);
    }
    std::vector<uint32_t> lacking;
    for (uint32_t object = 0; object < objects.size(); ++object) {
        if (objects[object].slots == 0 || !of(object).empty() || !scene_.space.contains(objects[object].cell)) {
            continue;
        }
        lacking.push_back(object);
        if (const std::optional<Place> own = layout_.own_place(objects_.where(objects[object]))) {
            append(object, *own);
        }
    }
    for (const uint32_t object : lacking) {
        add(object,
            layout_.places_around(objects_.where(objects[object]), objects[object].slots - of(object).size()));
    }
}

std::vector<Place> Slots::find_room(const Place& object, uint32_t count, std::optional<uint32_t> replacing) {
    if (count == 0) {
        return {};
    }
    const std::span<const Slot> replaced = replacing ? of(*replacing) : std::span<const Slot>();
    for (const Slot& slot : replaced) {
        layout_.vacate(slot.place);
    }
    const std::optional<Place> own = layout_.own_place(object);
    std::vector<Place> places = layout_.places_around(object, count - (own ? 1 : 0));
    if (own) {
        places.insert(places.begin(), *own);
    }
    for (const Slot& slot : replaced) {
        layout_.take(slot.place);
    }
    return places;
}

void Slots::add(uint32_t object, std::span<const Place> places) {
    for (const Place& place : places) {
        append(object, place);
    }
}

void Slots::move(uint32_t object, std::span<const Place> places) {
    withdraw_all(object);
    for (size_t slot = 0; slot < places.size(); ++slot) {
        layout_.vacate(std::exchange(fittings_[object].slots[slot].place, places[slot]));
        layout_.take(places[slot]);
    }
    offer_all(object);
}

void Slots::remove(uint32_t object, uint32_t last) {
    if (object >= fittings_.size()) {
        return;
    }
    withdraw_all(object);
    for (const Slot& slot : of(object)) {
        layout_.vacate(slot.place);
        --count_;
    }
    fittings_[object] = {};
    if (last < fittings_.size()) {
        withdraw_all(last);
        std::swap(fittings_[object], fittings_[last]);
        fittings_.pop_back();
        offer_all(object);
    }
}

void Slots::set_holder(SlotId id, NpcIndex holder) {
    withdraw(id);
    fittings_[id.object].slots[id.slot].holder = holder;
    offer(id);
}

Place Slots::place_of(SlotId id) const {
    Place place = (*this)[id].place;
    if (!place.is_aloft && scene_.space.has_ground(place.cell)) {
        place.point.y = scene_.terrain.height(place.cell);
    }
    return place;
}

// These two pass over one that is held.
void Slots::offer(SlotId id) {
    if (const Slot& slot = (*this)[id]; slot.holder == nobody) {
        for (const Tag tag : fittings_[id.object].tags) {
            free_[tag].add(id, slot.place.cell);
        }
    }
}

void Slots::withdraw(SlotId id) {
    if (const Slot& slot = (*this)[id]; slot.holder == nobody) {
        for (const Tag tag : fittings_[id.object].tags) {
            free_[tag].remove(id, slot.place.cell);
        }
    }
}

void Slots::offer_all(uint32_t object) {
    for (uint32_t slot = 0; slot < of(object).size(); ++slot) {
        offer({object, slot});
    }
}

void Slots::withdraw_all(uint32_t object) {
    for (uint32_t slot = 0; slot < of(object).size(); ++slot) {
        withdraw({object, slot});
    }
}

} // namespace ebertan::core
