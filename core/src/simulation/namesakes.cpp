#include "simulation/namesakes.hpp"

#include <algorithm>

namespace ebertan::core {

void Namesakes::welcome(NpcIndex npc) {
    if (take_over_in_scenario(npc) || roles_.may_name(roster_.name(npc))) {
        roles_.follow_names();
    }
}

void Namesakes::welcome_everyone() {
    for (NpcIndex npc = 0; npc < roster_.size(); ++npc) {
        if (roster_[npc].present) {
            take_over_in_scenario(npc);
        }
    }
    roles_.follow_names();
}

bool Namesakes::take_over_in_scenario(NpcIndex npc) {
    const ebt_npc before = roster_.take_over_mention(npc);
    if (before == 0) {
        return false;
    }
    story_.welcome_namesake(npc);
    for (NpcIndex other = 0; other < roster_.size(); ++other) {
        if (std::ranges::count(population_.group_of(other).tasks, roster_.name(npc), &TaskDefinition::target) >
            0) {
            tasks_.replace_target(other, before, roster_[npc].handle);
        }
    }
    return true;
}

} // namespace ebertan::core
