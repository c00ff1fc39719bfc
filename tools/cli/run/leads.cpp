#include "run/leads.hpp"

#include <functional>

namespace ebertan::cli {

std::vector<ebt_npc> leads_of(const World& world) {
    const std::vector<ebt_npc_info> npcs = world.npcs();
    std::vector<ebt_npc> leads;
    const auto choose = [&](size_t most, auto suits) {
        for (const ebt_npc_info& npc : npcs) {
            if (leads.size() < most && suits(npc)) {
                leads.push_back(npc.npc);
            }
        }
        return !leads.empty();
    };
    const auto is_enemy = [](const ebt_npc_info& npc) { return npc.type == EBT_CHARACTER_ENEMY; };
    if (!choose(npcs.size(), [](const ebt_npc_info& npc) { return npc.story != nullptr; })) {
        choose(most_leads_without_heroes, is_enemy);
        choose(most_leads_without_heroes, std::not_fn(is_enemy));
    }
    return leads;
}

} // namespace ebertan::cli
