#pragma once

#include "definitions/deeds.hpp"
#include "foundation/column.hpp"
#include "roster/npc_index.hpp"

#include <span>

namespace ebertan::core {

// Why NPCs act as they do. It is kept for tools, and nothing in the simulation reads it.
class Motives {
public:
    struct GivenReason {
        Reason reason{};
        uint32_t tick = 0;
        uint32_t state = 0; // that it explains
    };

    // What a behaviour has last let its selector choose from, in its present state.
    struct Offer {
        uint32_t tick = 0;
        bool has_all = false;
        std::vector<ebt_action> actions{};

        void transfer(auto& archive) { archive(tick, has_all, actions); }
    };

    // The room is taken only once a reason is given.
    void reserve(size_t count) { expected_ = count; }

    // Null if it has given none.
    [[nodiscard]] const GivenReason* reason(NpcIndex npc) const {
        return npc < reasons_.size() && !reasons_[npc].reason.is_empty() ? &reasons_[npc] : nullptr;
    }
    void prefetch_for(NpcIndex npc) const {
        if (npc < reasons_.size()) {
            prefetch(reasons_[npc].state);
        }
    }
    void give(NpcIndex npc, const GivenReason& given);

    // Offers are noted only for the first `count` NPCs.
    void note_offers_of(size_t count) { offers_.resize(count); }
    // Null unless they are noted.
    [[nodiscard]] const Offer* offer(NpcIndex npc) const {
        return npc < offers_.size() ? &offers_[npc] : nullptr;
    }
    // Any thread, for the NPC that it thinks for.
    void note_offer(NpcIndex npc, uint32_t tick, std::optional<std::span<const ebt_action>> allowed);
    void restore(NpcIndex npc, const Offer& offer);

    // Drops what belongs to the state that it leaves.
    void change_state(NpcIndex npc, uint32_t state, uint32_t tick);
    void forget(NpcIndex npc);

private:
    Column<GivenReason> reasons_; // as far as the last NPC that has given one
    std::vector<Offer> offers_;
    size_t expected_ = 0;
};

} // namespace ebertan::core
