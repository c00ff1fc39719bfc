#include "run/fights.hpp"

#include <algorithm>

namespace ebertan::cli {

bool means_flight(std::string_view state) {
    return state == "RunAway" || state == "Flee";
}

std::vector<Fight>::iterator Fights::fight_of(ebt_npc npc) {
    return std::ranges::find_if(fights_, [npc](const Fight& fight) {
        return std::ranges::find(fight.fighters, npc, &Fighter::npc) != fight.fighters.end();
    });
}

Fighter* Fights::find(ebt_npc npc) {
    const auto fight = fight_of(npc);
    return fight == fights_.end() ? nullptr : &*std::ranges::find(fight->fighters, npc, &Fighter::npc);
}

void Fights::follow(const ebt_event& event) {
    if (event.type == EBT_EVENT_HIT) {
        follow_hit(event);
    } else if (event.type == EBT_EVENT_DEATH) {
        follow_hit(event);
        find(event.npc)->died = true;
        find(event.npc)->killer = event.other;
    } else if (Fighter* fighter = event.type == EBT_EVENT_STATE ? find(event.npc) : nullptr) {
        fighter->fled = fighter->fled || means_flight(event.name);
    }
}

void Fights::follow_hit(const ebt_event& event) {
    const ebt_npc striker = event.other == 0 ? event.npc : event.other;
    for (const ebt_npc npc : {striker, event.npc}) {
        if (find(npc) == nullptr) {
            fights_.push_back({.first_tick = event.tick, .fighters = {{.npc = npc}}});
        }
    }
    const auto one = fight_of(striker);
    const auto other = fight_of(event.npc);
    const auto older = std::min(one, other);
    older->last_tick = event.tick;
    older->cell = event.cell;
    if (const auto newer = std::max(one, other); newer != older) {
        older->fighters.insert(older->fighters.end(), newer->fighters.begin(), newer->fighters.end());
        fights_.erase(newer);
    }

    const ebt_npc_info victim = census_->npc(event.npc);
    Fighter& fighter = *find(event.npc);
    fighter.health = victim.hp / victim.max_hp;
    if (event.type == EBT_EVENT_HIT) {
        fighter.last_blow = event.name;
    }
}

std::vector<Fight> Fights::end(const std::function<bool(const Fight&)>& is_over) {
    std::vector<Fight> over;
    std::ranges::copy_if(fights_, std::back_inserter(over), is_over);
    std::erase_if(fights_, is_over);
    return over;
}

} // namespace ebertan::cli
