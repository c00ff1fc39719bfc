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
        query<squad_name>("ff_SquadName", "The name of its squad; empty without one"),
        query<squad_size>("ff_SquadSize", "How many of its squad live; 1 without one"),
        query<squad_rank>("ff_SquadRank", "Its rank among the living of its squad, from 0 for the leader"),
        query<squad_member>("ff_SquadMember", "The living member of its squad who has this rank", "rank"),
        query<squad_leader>("ff_Leader", "The leader of its squad; itself without one"),
        query<leads_squad>("ff_IsLeader", "Whether it leads its squad, or has none"),
        query<squad_is_formed>("ff_IsFormed",
                               "Whether its leader stands, and all who keep formation are in their places"),
        command<choose_formation>(
            "ff_SetFormation",
            "Gives its squad a formation (column, line, wedge or ring) and a spacing in cells",
            one_of("formation"), "spacing"),
        marked_as_move<0>(
            command<keep_formation>("ff_KeepFormation", "Keeps its place in its squad's formation")),
        marked_as_move<1>(
            command<march_to>("ff_MarchTo", "Walks to a place if it leads, and else keeps formation", "place")),
        marked_as_move<2>(lasting<KeepFormation>(
            "KeepFormation", "Keeps its place in its squad's formation, until it is halted")),
        command<ask_for_token>("ff_AskToken",
                               "Queues for a token to attack its target, or else the nearest enemy"),
        command<release_token>("ff_ReleaseToken", "Gives up its token, or its place in the queue"),
        query<holds_token>("ff_HasToken", "Whether it holds a token for whom it would attack, or needs none"),
        lasting<TakeToken>("TakeToken", "Waits for a token. It fails if there is nobody to attack"),
        query<awareness_of>("ff_AwarenessOf", "How aware it is of an enemy, from 0 to 1", "who"),
        query<suspicion>("ff_Suspicion", "Its highest awareness of an enemy that it does not see, from 0 to 1"),
        query<suspicion_place>("ff_SuspicionPlace", "Where it last glimpsed that enemy; or else its own place"),
    };
}

} // namespace ebertan::functions
