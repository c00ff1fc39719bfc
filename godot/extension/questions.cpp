// Looking at the world.
#include "core.hpp"
#include "methods.hpp"

#include <algorithm>
#include <cinttypes>
#include <cstdio>

namespace ebertan::godot {
namespace {

std::string world_hash(Core& core) {
    std::array<char, 17> digits{};
    std::snprintf(digits.data(), digits.size(), "%016" PRIx64, core.world().hash());
    return digits.data();
}

Dictionary world_info(Core& core) {
    const ebt_world_info info = core.world().info();
    return dictionary_of({{"tick", info.tick},
                          {"tick_rate", info.tick_rate},
                          {"finished", info.finished != 0},
                          {"npc_count", info.npc_count},
                          {"story", info.story},
                          {"winner", info.winner}});
}

Array behaviour_costs(Core& core) {
    Array costs;
    for (const ebt_behaviour_cost& cost : core.world().costs()) {
        costs.append(dictionary_of({{"name", cost.name},
                                    {"npc_count", cost.npc_count},
                                    {"thinks", cost.thinks},
                                    {"nanoseconds", cost.nanoseconds}}));
    }
    return costs;
}

Wholes all_npcs(Core& core) {
    const std::vector<ebt_npc_info> infos = core.world().npcs();
    Wholes npcs;
    std::ranges::transform(infos, npcs.resize(infos.size()).begin(), &ebt_npc_info::npc);
    return npcs;
}

ebt_npc find_npc(Core& core, const std::string& name) {
    if (const ebt_call* call = core.thinking()) {
        return call->host->find_npc(call->host, name.c_str());
    }
    ebt_npc npc = 0;
    return ebt_npc_find(core.world().get(), name.c_str(), &npc) == EBT_OK ? npc : 0;
}

Dictionary describe(Core& core, ebt_npc npc) {
    const ebt_npc_info info = core.world().npc(npc);
    return dictionary_of({{"name", info.name},
                          {"character", info.character},
                          {"behaviour", info.behaviour},
                          {"state", info.state},
                          {"fault", info.fault},
                          {"hp", info.hp},
                          {"max_hp", info.max_hp},
                          {"alive", info.alive != 0},
                          {"side", info.side},
                          {"position", core.space.position(info.position)},
                          {"rotation", core.space.rotation(info.heading)},
                          {"game_moves", info.game_moves != 0}});
}

Variant position_of(Core& core, ebt_npc npc) {
    const ebt_call* call = core.thinking();
    if (call == nullptr) {
        return core.space.position(core.world().npc(npc).position);
    }
    auto sighting = defaults<ebt_sighting>();
    if (call->host->inspect(call->host, call->senses, npc, &sighting) == 0) {
        throw std::invalid_argument("that NPC is dead or gone");
    }
    return core.space.position(sighting.position);
}

float variable_of(Core& core, ebt_npc npc, const std::string& name) {
    const ebt_call* call = core.thinking();
    if (call == nullptr) {
        return core.world().variable(npc, name.c_str());
    }
    const ebt_variable variable = call->host->variable_id(call->host, name.c_str());
    if (variable == 0) {
        throw std::invalid_argument("no character has the variable \"" + name + '"');
    }
    return npc == call->caller ? call->senses->variables[variable]
                               : call->host->variable_of(call->host, call->senses, npc, variable);
}

Texts activity_of(Core& core, ebt_npc npc) {
    const ebt_activity activity = core.world().activity(npc);
    Texts names;
    for (uint32_t index = 0; index < activity.active_count; ++index) {
        names.append(EBT_AT(const ebt_active, activity.active, activity.active_stride, index)->name);
    }
    return names;
}

Texts statuses_of(Core& core, ebt_npc npc) {
    Texts names;
    for (const ebt_status_info& status : core.world().statuses(npc)) {
        names.append(status.name);
    }
    return names;
}

} // namespace

void add_question_methods() {
    add_method("world_hash", {}, world_hash);
    add_method("info", {}, world_info);
    add_method("costs", {}, behaviour_costs);
    add_method("npcs", {}, all_npcs);
    add_method("find_npc", {"name"}, find_npc);
    add_method("has_npc", {"npc"}, [](Core& core, ebt_npc npc) {
        auto info = defaults<ebt_npc_info>();
        return ebt_npc_describe(core.world().get(), npc, &info) == EBT_OK;
    });
    add_method("describe", {"npc"}, describe);
    add_method("position_of", {"npc"}, position_of);
    add_method("variable_of", {"npc", "name"}, variable_of);
    add_method("activity_of", {"npc"}, activity_of);
    add_method("statuses_of", {"npc"}, statuses_of);
    add_method("sees", {"npc", "other"},
               [](Core& core, ebt_npc npc, ebt_npc other) { return core.world().sees(npc, other); });
    add_method("awareness", {"npc", {"other", 0}},
               [](Core& core, ebt_npc npc, ebt_npc other) { return core.world().awareness(npc, other).level; });
    add_method("cooldown", {"npc", "action"}, [](Core& core, ebt_npc npc, const std::string& action) {
        return core.world().cooldown(npc, action.c_str());
    });
    add_method("read_board", {"squad", "key"},
               [](Core& core, const std::string& squad, const std::string& key) {
                   const float cell_size = core.world().info().cell_size;
                   return core.space.variant_of(core.world().read_squad_board(squad, key.c_str()), cell_size);
               });
}

} // namespace ebertan::godot
