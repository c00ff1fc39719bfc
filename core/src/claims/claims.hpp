#pragma once

#include "claims/access.hpp"
#include "claims/slots.hpp"

namespace ebertan::core {

// Who holds which slot, and who waits for one. Nothing here changes while anyone thinks.
class Claims {
public:
    Claims(Scene& scene, Objects& objects, Walkers& walkers, Steering& steering, const Movers& movers,
           const ScenarioDefinition& scenario);
    Claims(const Claims&) = delete;
    Claims& operator=(const Claims&) = delete;

    // Once the movers are there: gives the scenario's objects their slots.
    void set_up() { slots_.lay_out(); }
    // Reports those that lack room for some. A save is not held to this, as play may have changed its ground.
    void check_room(Diagnostics& diagnostics) const;

    // A request stands until it is met or given up, or the NPC thinks again.
    void ask(NpcIndex npc, Tag tag);
    void release(NpcIndex npc);
    // For one who has died, faulted or left, or has another behaviour.
    void forget(NpcIndex npc);

    // Meets what requests it can: first those of whoever has asked in vain for longest.
    void settle();

    // Before the think phase. Whoever cannot get to its slot gets another, and requests have their last chance.
    void prepare_answers(const std::function<bool(NpcIndex)>& will_think);

    // A game's orders. Each throws Nonsensical, and has then changed nothing.
    void add_object(ObjectDefinition object);
    void move_object(const std::string& name, Point position);
    void remove_object(const std::string& name);
    void give(NpcIndex npc, const std::string& object);

    [[nodiscard]] const Slots& slots() const { return slots_; }
    [[nodiscard]] Tag tag_named(std::string_view name) const { return tags().find(name); }
    [[nodiscard]] std::optional<SlotId> held_by(NpcIndex npc) const {
        return npc < claimants_.size() ? claimants_[npc].held : std::nullopt;
    }
    [[nodiscard]] std::optional<ebt_claim> describe(NpcIndex npc) const;

    // Where in its lane's outbox a holder last asked to give its slot up. The thinker writes this, and whoever
    // reads it checks that the request is still there.
    [[nodiscard]] uint32_t& notice_of(NpcIndex holder) const { return claimants_[holder].notice; }

    [[nodiscard]] bool is_in_use() const { return tags().size() > 1 || objects_.are_edited(); }
    auto state() { return std::tuple_cat(std::tie(claimants_, asking_), objects_.state(), slots_.state()); }
    // With the objects, and after everyone's bodies.
    void transfer(Archive& archive);

private:
    static constexpr size_t most_shunned = 64;

    struct Wait {
        Tag tag = 0;
        uint32_t since = 0; // a tick
    };

    // A place that it has failed to get to.
    struct Shunned {
        Cell cell{};
        uint32_t until = 0;

        void transfer(auto& archive) { archive(cell, until); }
    };

    struct Claimant {
        std::optional<SlotId> held;
        Tag tag = 0; // that it holds its slot for, or asks for
        bool asks = false;
        bool is_listed = false; // in `asking_`, as it may still be when it asks no more
        mutable uint32_t notice = 0;
        std::vector<Wait> waits; // for each tag that it has asked for, and not had since
        std::vector<Shunned> shunned;
    };

    struct Bid {
        uint32_t since;
        uint64_t lot;
        NpcIndex npc;

        auto operator<=>(const Bid&) const = default;
    };

    struct SavedSlots;
    struct SavedClaimant;

    [[nodiscard]] const NameTable& tags() const { return scene_.known_names.of(name_kinds::tag); }
    Claimant& claimant(NpcIndex npc);
    void grant(NpcIndex npc, SlotId id);
    void take_away(NpcIndex npc);
    void announce(NpcIndex npc, SlotId id, const char* deed);
    void review_way(NpcIndex npc, SlotId id);
    void gather_bids();
    std::optional<SlotId> nearest_for(NpcIndex npc);
    [[nodiscard]] bool shuns(NpcIndex npc, Cell cell) const;
    std::vector<Place> room_for(const ObjectDefinition& object, uint32_t count,
                                std::optional<uint32_t> replacing);

    [[nodiscard]] std::vector<SavedSlots> saved_slots() const;
    [[nodiscard]] std::vector<SavedClaimant> saved_claimants() const;
    std::vector<bool> load(std::span<const SavedSlots> saved, bool is_on_the_same_map);
    void load(const SavedClaimant& saved, const std::vector<bool>& are_as_they_were);

    Scene& scene_;
    Objects& objects_;
    Access access_;
    Slots slots_;

    std::vector<Claimant> claimants_; // by NPC, as far as any has asked
    std::vector<NpcIndex> asking_;    // in no order that matters

    // These last for one settling.
    std::vector<Bid> bids_;
    std::vector<NpcIndex> cut_off_; // from every free slot of the tag that each asks for
};

} // namespace ebertan::core
