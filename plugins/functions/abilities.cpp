// Statuses, cooldowns and areas.
#include "functions/groups.hpp"
#include "functions/named_ids.hpp"

#include <ebertan/plugin.hpp>

#include <cfloat>

namespace ebertan::functions {
namespace {

bool has_status(Npc npc, const char* status) {
    return npc.has_status(status);
}

bool other_has_status(Npc npc, ebt_npc other, const char* status) {
    return npc.status_of(other, status).has_value();
}

double status_seconds(Npc npc, ebt_npc other, const char* status) {
    return npc.status_of(other, status).value_or(ebt_status_info{}).seconds_left;
}

ebt_npc status_giver(Npc npc, const char* status) {
    return npc.status_of(npc.self(), status).value_or(ebt_status_info{}).by;
}

double cooldown_of(Npc npc, const char* action) {
    return npc.cooldown(action_named(npc.host(), action));
}

template <uint32_t ebt_forecast::* count>
double count_hit(Npc npc, const char* action) {
    return npc.forecast(action_named(npc.host(), action)).value_or(ebt_forecast{}).*count;
}

// The other may be nobody, or have left the world since it was remembered.
bool is_there(Director director, ebt_npc other) {
    return director.host()->npc_name(director.host(), other) != nullptr;
}

void give_status(Director director, ebt_npc other, const char* status, double seconds) {
    if (is_there(director, other)) {
        director.give_status(other, status, static_cast<float>(std::clamp<double>(seconds, -FLT_MAX, FLT_MAX)),
                             director.caller());
    }
}

void clear_status(Director director, ebt_npc other, const char* status) {
    if (is_there(director, other)) {
        director.clear_status(other, status);
    }
}

} // namespace

Group ability_functions() {
    constexpr OneOf status = one_of("status");
    return {
        query<has_status>("ff_HasStatus", "Whether the NPC has this status", status),
        query<other_has_status>("ff_OtherHasStatus", "Whether a character has this status", "who", status),
        query<status_seconds>("ff_StatusSeconds",
                              "The seconds left of a character's status; 0 if it does not have the status",
                              "who", status),
        query<status_giver>("ff_StatusGiver", "Who gave the NPC this status", status),
        query<cooldown_of>("ff_Cooldown", "The seconds until the NPC may start this action again", "action"),
        query<count_hit<&ebt_forecast::enemies>>(
            "ff_EnemiesHit", "How many enemies an action would hit if aimed at the NPC's target", "action"),
        query<count_hit<&ebt_forecast::friends>>(
            "ff_FriendsHit", "How many non-enemies an action would hit if aimed at the NPC's target", "action"),
        command<give_status>("ff_GiveStatus",
                             "Gives a character a status. With 0 seconds, it lasts as long as its XML says",
                             "who", status, "seconds"),
        command<clear_status>("ff_ClearStatus", "Ends a character's status", "who", status),
    };
}

} // namespace ebertan::functions
