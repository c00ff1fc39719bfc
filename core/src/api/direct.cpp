// A game's orders and reports, between ticks.
#include "api/handle.hpp"
#include "world/director.hpp"

using namespace ebertan::core;

ebt_status ebt_npc_give_task(ebt_world* world, ebt_npc npc, const ebt_task* task, uint32_t how) {
    return at_boundary(__func__, [&] { give_task(loaded(world).systems(), npc, task, how); });
}

ebt_status ebt_npc_cancel_tasks(ebt_world* world, ebt_npc npc) {
    return at_boundary(__func__, [&] { cancel_tasks(loaded(world).systems(), npc); });
}

ebt_status ebt_npc_set_variable(ebt_world* world, ebt_npc npc, const char* name, float value) {
    return at_boundary(__func__, [&] {
        Systems& systems = loaded(world).systems();
        set_variable(systems, npc, variable_named(systems.scene.roster.variables, &required(name, "name")),
                     value);
    });
}

ebt_status ebt_world_send(ebt_world* world, const ebt_message* message) {
    return at_boundary(__func__, [&] {
        Systems& systems = loaded(world).systems();
        systems.post.send(checked_message(systems.scene, message));
    });
}

ebt_status ebt_world_stimulate(ebt_world* world, const ebt_stimulus* stimulus) {
    return at_boundary(__func__, [&] {
        Systems& systems = loaded(world).systems();
        systems.post.stimulate(checked_stimulus(systems.scene, stimulus));
    });
}

ebt_status ebt_world_raise(ebt_world* world, const char* object, const char* event, ebt_npc npc) {
    return at_boundary(__func__, [&] { raise_story_event(loaded(world).systems(), object, event, npc); });
}
