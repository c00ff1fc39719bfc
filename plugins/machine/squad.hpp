// A table is run for up to 64 NPCs at a time, with a bit for each. So what it costs to interpret a step is paid
// once for them all, and a test gives bits where it would otherwise take a branch that cannot be foreseen.
#pragma once

#include <ebertan/plugin/npc.hpp>

#include <bit>

namespace ebertan::machine {

using Members = uint64_t;

// What the host keeps for each NPC. It means the same in every machine, so it outlasts an edit.
struct Progress {
    uint32_t thinks_to_check; // 0 until it has entered its first state
    uint32_t entered;         // the tick at which it entered this one
};

// A view of some neighbours in a batch. Loops take a copy, as the compiler must otherwise assume that writing
// an intent changes it.
class Squad {
public:
    static constexpr uint32_t capacity = 64;

    // `faulted` starts at 0, and outlives this.
    Squad(const ebt_batch& batch, uint32_t first, Members& faulted)
        : host_(batch.host), senses_(EBT_AT(const ebt_senses, batch.senses, batch.senses_stride, first)),
          intents_(EBT_AT(ebt_intent, batch.intents, batch.intent_stride, first)), memory_(batch.memory),
          faulted_(&faulted), senses_stride_(batch.senses_stride), intent_stride_(batch.intent_stride),
          memory_stride_(batch.memory_stride), tick_(batch.tick) {}

    [[nodiscard]] Npc npc(uint32_t member) const {
        return {host_, tick_, *EBT_AT(const ebt_senses, senses_, senses_stride_, member),
                *EBT_AT(ebt_intent, intents_, intent_stride_, member)};
    }

    [[nodiscard]] Progress& progress(uint32_t member) const {
        return *EBT_AT(Progress, memory_, memory_stride_, npc(member).senses().slot);
    }

    // The host drops the intent of one that has faulted, so only a call through the host need ask.
    [[nodiscard]] bool has_faulted(uint32_t member) const { return ((*faulted_ >> member) & 1) != 0; }

    void fault(uint32_t member, const char* message) const {
        host_->fault(host_, &npc(member).senses(), message);
        *faulted_ |= Members{1} << member;
    }

private:
    const ebt_host* host_;
    const ebt_senses* senses_;
    ebt_intent* intents_;
    void* memory_;
    Members* faulted_;
    uint32_t senses_stride_;
    uint32_t intent_stride_;
    uint32_t memory_stride_;
    uint32_t tick_;
};

template <class Visit>
void for_each(Members members, Visit visit) {
    for (; members != 0; members &= members - 1) {
        visit(static_cast<uint32_t>(std::countr_zero(members)));
    }
}

template <class Holds>
Members those_of(Members members, Holds holds) {
    Members found = 0;
    for_each(members, [&](uint32_t member) { found |= Members{holds(member)} << member; });
    return found;
}

} // namespace ebertan::machine
