#include "run/trails.hpp"

#include "run/leads.hpp"

#include <algorithm>

namespace ebertan::cli {

Trails::Trails(const World& world) : world_(&world), first_tick_(world.info().tick) {
    for (const ebt_npc lead : leads_of(world)) {
        trails_.push_back({lead, {{world.npc(lead).cell}}, {}});
    }
}

void Trails::follow() {
    constexpr size_t most_other_deaths = 1000;
    for (const ebt_event& event : world_->events()) {
        const auto trail = std::ranges::find(trails_, event.npc, &Trail::npc);
        if (trail == trails_.end()) {
            if (event.type == EBT_EVENT_DEATH && other_deaths_.size() < most_other_deaths) {
                other_deaths_.push_back(event.cell);
            }
        } else if (event.type == EBT_EVENT_MOVE) {
            trail->lives.back().push_back(event.cell);
        } else if (event.type == EBT_EVENT_SPAWN) {
            trail->lives.push_back({event.cell});
        } else if (event.type == EBT_EVENT_DEATH) {
            trail->deaths.push_back(event.cell);
        }
    }
}

} // namespace ebertan::cli
