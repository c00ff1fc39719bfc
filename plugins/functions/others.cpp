// What an NPC can ask about another, and do with it.
#include "functions/groups.hpp"

#include <ebertan/plugin.hpp>

namespace ebertan::functions {
namespace {

void aim_at(Npc npc, ebt_npc other) {
    npc.aim_at(other);
}

bool target_in_range(Npc npc) {
    return npc.target_in_range();
}

bool is_alive(Npc npc, ebt_npc other) {
    return npc.inspect(other).has_value();
}

template <uint32_t relation>
bool is_related(Npc npc, ebt_npc other) {
    const std::optional<ebt_sighting> found = npc.inspect(other);
    return found && found->relation == relation;
}

Cell place_of(Npc npc, ebt_npc other) {
    const std::optional<ebt_sighting> found = npc.inspect(other);
    return found ? found->cell : npc.cell();
}

double health_of(Npc npc, ebt_npc other) {
    const std::optional<ebt_sighting> found = npc.inspect(other);
    return found ? found->hp / found->max_hp : 0;
}

} // namespace

Group others_functions() {
    return {
        command<aim_at>("ff_AimAt", "Makes a character the NPC's target", "who"),
        query<target_in_range>("ff_TargetInRange", "Whether the NPC sees its target within attack range"),
        query<is_alive>("ff_IsAlive", "Whether a character is alive", "who"),
        query<is_related<EBT_RELATION_ENEMY>>("ff_IsEnemy", "Whether a character is a living enemy", "who"),
        query<is_related<EBT_RELATION_ALLY>>("ff_IsAlly", "Whether a character is a living ally", "who"),
        query<place_of>("ff_PlaceOf", "Where a living character is, seen or not; otherwise the NPC's own place",
                        "who"),
        query<health_of>("ff_HealthOf", "A character's hp as a fraction of its maximum, from 0 to 1", "who"),
    };
}

} // namespace ebertan::functions
