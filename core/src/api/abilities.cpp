// Statuses, cooldowns and areas.
#include "api/handle.hpp"
#include "services/request_check.hpp"

using namespace ebertan::core;

ebt_status ebt_npc_give_status(ebt_world* world, ebt_npc npc, const char* status, float seconds, ebt_npc by) {
    return at_boundary(
        __func__, [&] { submit(world, input::GiveStatus{npc, name_from(status, "status"), seconds, by}); });
}

ebt_status ebt_npc_clear_status(ebt_world* world, ebt_npc npc, const char* status) {
    return at_boundary(__func__, [&] {
        submit(world, input::ClearStatus{npc, status == nullptr ? std::nullopt
                                                                : std::optional(name_from(status, "status"))});
    });
}

ebt_status ebt_npc_statuses(ebt_world* world, ebt_npc npc, const ebt_status_info** statuses, uint32_t* count,
                            uint32_t* stride) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const NpcIndex index = checked_npc(state.scene.roster, npc);
        world->statuses.clear();
        for (const Statuses::Borne& borne : state.combat.statuses.of(index)) {
            world->statuses.push_back(state.combat.statuses.describe(borne));
        }
        required(statuses, "statuses") = world->statuses.data();
        required(count, "count") = static_cast<uint32_t>(world->statuses.size());
        required(stride, "stride") = sizeof(ebt_status_info);
    });
}

ebt_status ebt_npc_cooldown(const ebt_world* world, ebt_npc npc, const char* action, float* seconds) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const NpcIndex index = checked_npc(state.scene.roster, npc);
        const Action& known = action_named(state.combat, index, name_from(action, "action"));
        required(seconds, "seconds") = state.combat.cooldowns.seconds_left(index, known.id);
    });
}

ebt_status ebt_npc_area(ebt_world* world, ebt_npc npc, const char* action, ebt_npc target, ebt_area* area) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const Busy busy(*world);
        const Roster& roster = state.scene.roster;
        const NpcIndex caster = checked_npc(roster, npc);
        const Action& known = action_named(state.combat, caster, name_from(action, "action"));
        if (!known.has_area()) {
            throw Misuse("the action \"" + known.name->text + "\" has no area");
        }
        const Blast blast =
            state.combat.areas.blast_of(caster, known, target == 0 ? nobody : checked_npc(roster, target));
        std::vector<NpcIndex> victims;
        state.combat.areas.find_victims(blast, known, victims);
        world->victims.resize(victims.size());
        std::ranges::transform(victims, world->victims.begin(),
                               [&](NpcIndex victim) { return roster[victim].handle; });
        answer({.centre = roster.position(roster.find(blast.centre.npc)),
                .radius = known.area.radius * state.scene.space.cell_size(),
                .cone = known.area.cone,
                .heading = blast.heading,
                .hits = known.area.hits,
                .npc_count = static_cast<uint32_t>(world->victims.size()),
                .npcs = world->victims.data()},
               area, "area");
    });
}

ebt_status ebt_npc_strike(ebt_world* world, ebt_npc victim, ebt_npc attacker, const char* action) {
    return at_boundary(__func__,
                       [&] { submit(world, input::Strike{victim, attacker, name_from(action, "action")}); });
}
