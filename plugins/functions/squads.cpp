// An NPC's squad, its tokens, and what it suspects.
#include "functions/basics.hpp"
#include "functions/groups.hpp"

#include <ebertan/plugin.hpp>
#include <ebertan/plugin/lasting.hpp>

#include <string_view>

namespace ebertan::functions {
namespace {

double squad_size(Npc npc) {
    const std::optional<ebt_squad> squad = npc.squad();
    return squad ? squad->member_count : 1;
}

double squad_rank(Npc npc) {
    const std::optional<ebt_squad> squad = npc.squad();
    return squad ? squad->rank : 0;
}

const char* squad_name(Npc npc) {
    const std::optional<ebt_squad> squad = npc.squad();
    return squad ? squad->name : "";
}

ebt_npc squad_member(Npc npc, double rank) {
    const std::optional<ebt_squad> squad = npc.squad();
    if (!squad) {
        return rank == 0 ? npc.self() : 0;
    }
    return rank >= 0 && rank < squad->member_count ? squad->members[static_cast<uint32_t>(rank)] : 0;
}

ebt_npc squad_leader(Npc npc) {
    return squad_member(npc, 0);
}

bool leads_squad(Npc npc) {
    return squad_rank(npc) == 0;
}

bool squad_is_formed(Npc npc) {
    const std::optional<ebt_squad> squad = npc.squad();
    return !squad || squad->formed != 0;
}

void choose_formation(Npc npc, const char* formation, double spacing) {
    constexpr std::array<std::string_view, 4> by_value{"column", "line", "wedge", "ring"};
    npc.set_formation(static_cast<uint32_t>(std::ranges::find(by_value, formation) - by_value.begin()),
                      static_cast<float>(std::clamp(spacing, -basics::farthest, basics::farthest)));
}

void keep_formation(Npc npc) {
    npc.keep_formation();
}

void march_to(Npc npc, Point place) {
    if (!leads_squad(npc)) {
        npc.keep_formation();
    } else if (const std::optional<Cell> cell = basics::cell_meant_by(npc, place)) {
        npc.go_to(*cell);
    } else {
        npc.go_to_point(place);
    }
}

struct KeepFormation {
    static Outcome run(Npc npc) {
        npc.keep_formation();
        return Outcome::Running;
    }

    static void halt(Npc npc) {
        if (npc.intent().move == EBT_MOVE_FORMATION) {
            npc.stand();
        }
    }
};

ebt_npc whom_it_would_attack(Npc npc) {
    return npc.intent().target != 0 ? npc.intent().target : npc.nearest_enemy();
}

void ask_for_token(Npc npc) {
    npc.ask_token(whom_it_would_attack(npc));
}

void release_token(Npc npc) {
    npc.ask_token(0);
}

bool holds_token(Npc npc) {
    const std::optional<ebt_squad> squad = npc.squad();
    return !squad || squad->tokens == 0 || (squad->token != 0 && squad->token == whom_it_would_attack(npc));
}

struct TakeToken {
    static Outcome run(Npc npc) {
        ask_for_token(npc);
        if (!npc.inspect(whom_it_would_attack(npc))) {
            return Outcome::Failure;
        }
        return holds_token(npc) ? Outcome::Success : Outcome::Running;
    }

    static void halt(Npc npc) { release_token(npc); }
};

double awareness_of(Npc npc, ebt_npc other) {
    const std::optional<ebt_awareness> found = other == 0 ? std::nullopt : npc.awareness(other);
    return found ? found->level : 0;
}

double suspicion(Npc npc) {
    const std::optional<ebt_awareness> found = npc.awareness();
    return found ? found->level : 0;
}

Point suspicion_place(Npc npc) {
    const std::optional<ebt_awareness> found = npc.awareness();
    return found ? found->position : npc.position();
}

// Machines know by the mark that these always give a move.
template <int which>
const ebt_function* marked_as_move(const ebt_function* described) {
    static ebt_function kept;
    kept = *described;
    kept.data = basics::mark();
    return &kept;
}

} // namespace

Group squad_functions() {
    return {
        query<squad_name>("ff_SquadName", "The name of the NPC's squad; empty if it has none"),
        query<squad_size>("ff_SquadSize",
                          "How many members of the NPC's squad are alive; 1 if it has no squad"),
        query<squad_rank>("ff_SquadRank", "The NPC's rank among its squad's living members. The leader is 0"),
        query<squad_member>("ff_SquadMember", "The living member of the NPC's squad with this rank", "rank"),
        query<squad_leader>("ff_Leader", "The leader of the NPC's squad; the NPC itself if it has no squad"),
        query<leads_squad>("ff_IsLeader", "Whether the NPC leads its squad, or has no squad"),
        query<squad_is_formed>(
            "ff_IsFormed",
            "Whether the leader is standing still, and all who keep formation are in their places"),
        command<choose_formation>(
            "ff_SetFormation",
            "Sets the squad's formation (column, line, wedge or ring) and its spacing in cells",
            one_of("formation"), "spacing"),
        marked_as_move<0>(
            command<keep_formation>("ff_KeepFormation", "Keeps the NPC's place in its squad's formation")),
        marked_as_move<1>(command<march_to>(
            "ff_MarchTo", "Walks to a place if the NPC is the leader. Otherwise keeps formation", "place")),
        marked_as_move<2>(lasting<KeepFormation>(
            "KeepFormation", "Keeps the NPC's place in its squad's formation, until halted")),
        command<ask_for_token>(
            "ff_AskToken", "Queues for a token to attack the target, or the nearest enemy if there is none"),
        command<release_token>("ff_ReleaseToken", "Gives up the NPC's token, or its place in the queue"),
        query<holds_token>("ff_HasToken",
                           "Whether the NPC holds a token for the enemy that it would attack, or needs none"),
        lasting<TakeToken>("TakeToken", "Waits for an attack token. Fails if there is nobody to attack"),
        query<awareness_of>("ff_AwarenessOf", "How aware the NPC is of an enemy, from 0 to 1", "who"),
        query<suspicion>("ff_Suspicion",
                         "The NPC's highest awareness of an enemy that it does not see, from 0 to 1"),
        query<suspicion_place>(
            "ff_SuspicionPlace",
            "Where the NPC last glimpsed the enemy that it suspects most; otherwise its own place"),
    };
}

} // namespace ebertan::functions
