#pragma once

#include "claims/free_slots.hpp"
#include "claims/slot_layout.hpp"
#include "story/objects.hpp"

namespace ebertan::core {

using Tag = uint32_t; // among the known names; 0 is none

struct Slot {
    Place place;
    NpcIndex holder = nobody;
};

// Every object's slots, and which of them are free. It is empty while no object has tags.
class Slots {
public:
    Slots(const Scene& scene, const Objects& objects, const Movers& movers, const ScenarioDefinition& scenario)
        : scene_(scene), objects_(objects), layout_(scene.space, movers, scenario) {}

    // Makes them all anew, and free. An object has its `kept` places, if there are any at its index.
    void lay_out(std::span<const std::vector<Place>> kept = {});

    // Where an object's slots would be, in place of those of the object `replacing`. They may be too few.
    std::vector<Place> find_room(const Place& object, uint32_t count, std::optional<uint32_t> replacing);

    // These follow each change of the objects. One that is removed must have no holders.
    void add(uint32_t object, std::span<const Place> places);
    void move(uint32_t object, std::span<const Place> places);
    void remove(uint32_t object, uint32_t last);

    void set_holder(SlotId id, NpcIndex holder);

    [[nodiscard]] std::span<const Slot> of(uint32_t object) const {
        return object < fittings_.size() ? fittings_[object].slots : std::span<const Slot>();
    }
    [[nodiscard]] const Slot& operator[](SlotId id) const { return fittings_[id.object].slots[id.slot]; }
    [[nodiscard]] bool has_tag(SlotId id, Tag tag) const {
        return std::ranges::count(fittings_[id.object].tags, tag) > 0;
    }

    // At the height that the ground has now.
    [[nodiscard]] Place place_of(SlotId id) const;

    [[nodiscard]] uint32_t count() const { return count_; }
    [[nodiscard]] uint32_t count_free(Tag tag) const { return tag < free_.size() ? free_[tag].count() : 0; }
    // Only for a tag that has some.
    [[nodiscard]] const FreeSlots& free_with(Tag tag) const { return free_[tag]; }

    auto state() { return std::tuple_cat(std::tie(fittings_, free_, count_), layout_.state()); }

private:
    struct Fitting {
        std::vector<Tag> tags;
        std::vector<Slot> slots;
    };

    Fitting& fit(uint32_t object);
    void append(uint32_t object, const Place& place);
    void offer(SlotId id);
    void withdraw(SlotId id);
    void offer_all(uint32_t object);
    void withdraw_all(uint32_t object);

    const Scene& scene_;
    const Objects& objects_;
    SlotLayout layout_;
    std::vector<Fitting> fittings_; // by object, as far as any has tags
    std::vector<FreeSlots> free_;   // by tag
    uint32_t count_ = 0;
};

} // namespace ebertan::core
