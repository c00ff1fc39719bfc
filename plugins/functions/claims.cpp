// Things to claim: named functions, and the lasting actions that claim a slot and go there.
#include "functions/groups.hpp"

#include <ebertan/plugin.hpp>
#include <ebertan/plugin/lasting.hpp>

#include <string_view>

namespace ebertan::functions {
namespace {

void ask_for_slot(Npc npc, const char* tag) {
    npc.claim(tag);
}

void release_slot(Npc npc) {
    npc.release();
}

bool has_claim(Npc npc, const char* tag) {
    const std::optional<ebt_claim> held = npc.claimed();
    return held && held->tag == std::string_view(tag);
}

bool is_at_claim(Npc npc) {
    const std::optional<ebt_claim> held = npc.claimed();
    return held && held->arrived != 0;
}

const char* claimed_object(Npc npc) {
    const std::optional<ebt_claim> held = npc.claimed();
    return held ? held->object : "";
}

Point claimed_place(Npc npc) {
    const std::optional<ebt_claim> held = npc.claimed();
    return held ? held->position : npc.position();
}

double free_slots(Npc npc, const char* tag) {
    return npc.free_slots(tag);
}

// Getting a slot, and onto it. Its order to go there stands on, which brings it back if it is pushed aside.
struct Approach {
    // Success for as long as it stands on its slot.
    Outcome run(Npc npc, const char* tag) {
        constexpr double patience = 1; // seconds
        const std::optional<ebt_claim> held = npc.claimed();
        if (!held || (!has_held && held->tag != std::string_view(tag))) {
            if (has_held || (gives_up_at != 0 && npc.tick() >= gives_up_at)) {
                leave(npc);
                return Outcome::Failure;
            }
            gives_up_at = gives_up_at == 0 ? npc.tick_after(patience) : gives_up_at;
            npc.claim(tag);
            npc.stand();
            return Outcome::Running;
        }
        has_held = true;
        goal = held->position;
        npc.go_to_point(goal);
        return held->arrived != 0 ? Outcome::Success : Outcome::Running;
    }

    void leave(Npc npc) const {
        const ebt_intent& intent = npc.intent();
        npc.release();
        if (has_held && intent.move == EBT_MOVE_TO_POINT && intent.goal_position.x == goal.x &&
            intent.goal_position.z == goal.z) {
            npc.stand();
        }
    }

    Point goal{};
    uint32_t gives_up_at = 0;
    bool has_held = false;
};

struct Claim {
    Outcome run(Npc npc, const char* tag) { return approach.run(npc, tag); }
    void halt(Npc npc) const { approach.leave(npc); }

    Approach approach;
};

struct Occupy {
    Outcome run(Npc npc, const char* tag) {
        return approach.run(npc, tag) == Outcome::Failure ? Outcome::Failure : Outcome::Running;
    }
    void halt(Npc npc) const { approach.leave(npc); }

    Approach approach;
};

struct OccupyFor {
    Outcome run(Npc npc, const char* tag, double seconds) {
        const Outcome outcome = approach.run(npc, tag);
        if (outcome == Outcome::Success && until == 0) {
            until = npc.tick_after(seconds);
        }
        if (outcome == Outcome::Success && npc.tick() >= until) {
            approach.leave(npc);
            return Outcome::Success;
        }
        return outcome == Outcome::Failure ? Outcome::Failure : Outcome::Running;
    }
    void halt(Npc npc) const { approach.leave(npc); }

    Approach approach;
    uint32_t until = 0;
};

} // namespace

Group claim_functions() {
    constexpr OneOf tag = one_of("tag");
    return {
        command<ask_for_slot>(
            "ff_Claim", "Asks for the nearest free slot with this tag. The answer arrives at the next think",
            tag),
        command<release_slot>("ff_Release", "Releases the slot that the NPC holds"),
        query<has_claim>("ff_HasClaim", "Whether the NPC holds a slot that it claimed with this tag", tag),
        query<is_at_claim>("ff_IsAtClaim", "Whether the NPC is standing on the slot that it holds"),
        query<claimed_object>("ff_ClaimedObject",
                              "The name of the object whose slot the NPC holds; empty if there is none"),
        query<claimed_place>("ff_ClaimedPlace",
                             "The place of the slot that the NPC holds; its own place if there is none"),
        query<free_slots>("ff_FreeSlots", "How many slots with this tag are free", tag),
        lasting<Claim>(
            "Claim",
            "Claims a slot with this tag and moves onto it. The NPC keeps the slot, unless this is halted",
            tag),
        lasting<Occupy>("Occupy", "Claims a slot with this tag, and stays on it until halted", tag),
        lasting<OccupyFor>("OccupyFor",
                           "Claims a slot with this tag, stays on it for `seconds`, and releases it", tag,
                           "seconds"),
    };
}

} // namespace ebertan::functions
