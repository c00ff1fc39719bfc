// Reading a world between ticks.
#include "api/handle.hpp"
#include "foundation/spelling.hpp"
#include "services/director.hpp"
#include "services/request_check.hpp"

using namespace ebertan::core;

namespace {

ebt_npc_info describe(World& world, NpcIndex npc) {
    const Roster& roster = world.state.scene.roster;
    const Mind& mind = world.state.minds[npc];
    const Behaviour* behaviour = mind.role == nullptr ? nullptr : mind.role->behaviour;
    return {
        .npc = roster[npc].handle,
        .name = roster.name(npc),
        .behaviour = behaviour == nullptr ? nullptr : behaviour->name().c_str(),
        .state = behaviour == nullptr ? nullptr : behaviour->states()[mind.shown_state].text.c_str(),
        .fault = world.state.minds.fault_of(npc),
        .cell = roster[npc].cell,
        .hp = roster.hp(npc),
        .max_hp = roster.max_hp(npc),
        .alive = roster[npc].alive ? 1U : 0U,
        .side = roster[npc].side,
        .type = static_cast<uint32_t>(roster.character(npc).type),
        .heading = roster[npc].heading,
        .character = roster.character(npc).name.c_str(),
        .variables = roster.variables.row(npc),
        .maxima = roster.variables.maxima(npc),
        .story = world.state.story.state_of(roster[npc].handle),
        .behaviour_index = behaviour == nullptr ? 0 : mind.role->behaviour_index,
        .state_index = behaviour == nullptr ? 0 : mind.shown_state,
        .position = roster.position(npc),
        .game_moves = roster[npc].is_carried ? 1U : 0U,
    };
}

} // namespace

ebt_status ebt_world_events(const ebt_world* world, const ebt_event** events, uint32_t* count,
                            uint32_t* stride) {
    return at_boundary(__func__, [&] {
        const std::span<const ebt_event> all = loaded(world).state.scene.events.events();
        required(events, "events") = all.data();
        required(count, "count") = static_cast<uint32_t>(all.size());
        required(stride, "stride") = sizeof(ebt_event);
    });
}

ebt_status ebt_world_describe(const ebt_world* world, ebt_world_info* info) {
    return at_boundary(__func__, [&] {
        const ScenarioDefinition& scenario = loaded(world).content.scenario;
        const Scene& scene = loaded(world).state.scene;
        const Story& story = loaded(world).state.story;
        const uint32_t tick_limit = world->replay ? scene.now.tick + world->replay->ticks_left()
                                                  : scene.now.ticks_in(scenario.time_limit);
        answer(
            {
                .tick = scene.now.tick,
                .tick_rate = scene.now.tick_rate,
                .finished = scene.now.tick >= tick_limit || (!world->replay && story.has_ended()) ? 1U : 0U,
                .tick_limit = tick_limit,
                .npc_count = scene.roster.count(),
                .width = scene.space.has_map() ? static_cast<uint32_t>(scene.terrain.grid().width) : 0,
                .depth = scene.space.has_map() ? static_cast<uint32_t>(scene.terrain.grid().depth) : 0,
                .seed = scene.now.seed,
                .scenario = scenario.source.file.c_str(),
                .title = scenario.title.c_str(),
                .behaviour_count = static_cast<uint32_t>(loaded(world).repertoire.behaviours().size()),
                .path_work = loaded(world).state.walkers.work_done(),
                .story = story.leading_state(),
                .winner = story.winner(),
                .object_count = static_cast<uint32_t>(loaded(world).state.objects.places().size()),
                .variable_count = scene.roster.variables.names().size(),
                .variable_names = scene.roster.variables.texts(),
                .cell_size = scene.space.cell_size(),
                .reload_refusal = world->watcher.refusal().empty() ? nullptr : world->watcher.refusal().c_str(),
                .is_cut_short = world->replay && world->replay->reel().is_cut_short ? 1U : 0U,
            },
            info, "info");
    });
}

ebt_status ebt_world_hash(const ebt_world* world, uint64_t* hash) {
    return at_boundary(__func__, [&] { required(hash, "hash") = loaded(world).hash(); });
}

ebt_status ebt_world_npcs(const ebt_world* world, ebt_npc_info* npcs, uint32_t stride, uint32_t capacity,
                          uint32_t* count) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        const Roster& roster = scenario.state.scene.roster;
        required(count, "count") = roster.count();
        require_items(npcs, capacity, "npcs");
        uint32_t written = 0;
        for (NpcIndex npc = 0; npc < roster.size() && written < capacity; ++npc) {
            if (roster[npc].present) {
                require_size(stride, "an element (the stride)");
                write_growable(describe(scenario, npc), EBT_AT(ebt_npc_info, npcs, stride, written), stride);
                ++written;
            }
        }
    });
}

ebt_status ebt_world_poses(ebt_world* world, const ebt_pose** poses, uint32_t* count, uint32_t* stride) {
    return at_boundary(__func__, [&] {
        Poses& source = loaded(world).state.poses;
        source.show(world->shown, world->poses);
        required(poses, "poses") = world->poses.data();
        required(count, "count") = static_cast<uint32_t>(world->poses.size());
        required(stride, "stride") = sizeof(ebt_pose);
    });
}

ebt_status ebt_world_missiles(ebt_world* world, const ebt_missile** missiles, uint32_t* count,
                              uint32_t* stride) {
    return at_boundary(__func__, [&] {
        const Missiles& source = loaded(world).state.combat.missiles;
        source.show(world->shown, world->missiles);
        required(missiles, "missiles") = world->missiles.data();
        required(count, "count") = static_cast<uint32_t>(world->missiles.size());
        required(stride, "stride") = sizeof(ebt_missile);
    });
}

ebt_status ebt_npc_sees(const ebt_world* world, ebt_npc npc, ebt_npc other, uint32_t* sees) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const Roster& roster = state.scene.roster;
        const NpcIndex looker = checked_npc(roster, npc);
        const NpcIndex seen = checked_npc(roster, other);
        required(sees, "sees") =
            roster[looker].alive && roster[seen].alive && state.perception.can_see(looker, seen) ? 1 : 0;
    });
}

ebt_status ebt_npc_relation(const ebt_world* world, ebt_npc npc, ebt_npc other, uint32_t* relation) {
    return at_boundary(__func__, [&] {
        const Roster& roster = loaded(world).state.scene.roster;
        const NpcIndex first = checked_npc(roster, npc);
        const NpcIndex second = checked_npc(roster, other);
        required(relation, "relation") = static_cast<uint32_t>(roster.relation(first, second));
    });
}

ebt_status ebt_npc_can_step(const ebt_world* world, ebt_npc npc, ebt_cell from, ebt_cell to, uint32_t* can) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const NpcIndex walker = checked_npc(state.scene.roster, npc);
        const bool stays = from == to && state.walkers.can_stand(walker, to);
        required(can, "can") = stays || state.walkers.can_step(walker, from, to) ? 1 : 0;
    });
}

ebt_status ebt_world_goals(ebt_world* world, ebt_npc hero, const ebt_goal** goals, uint32_t* count,
                           uint32_t* stride) {
    return at_boundary(__func__, [&] {
        Story& story = loaded(world).state.story;
        const auto thread = std::ranges::find(story.threads(), hero, &Story::Thread::hero);
        if (thread == story.threads().end()) {
            throw Misuse(story.threads().empty() ? "there is no story"
                                                 : "that is not one of the story's heroes");
        }
        world->goal_texts.clear();
        world->goals = story.goals(*thread);
        for (ebt_goal& goal : world->goals) {
            goal.name = world->goal_texts.emplace(goal.name).first->c_str();
            goal.object = world->goal_texts.emplace(goal.object).first->c_str();
        }
        required(goals, "goals") = world->goals.data();
        required(count, "count") = static_cast<uint32_t>(world->goals.size());
        required(stride, "stride") = sizeof(ebt_goal);
    });
}

ebt_status ebt_npc_find(const ebt_world* world, const char* name, ebt_npc* npc) {
    return at_boundary(__func__, [&] {
        const Roster& roster = loaded(world).state.scene.roster;
        const NpcIndex index = roster.find_named(ebertan::ComposedName(&required(name, "name")).text());
        if (index == nobody) {
            throw Misuse(unknown_name("NPC", name, roster.names()));
        }
        required(npc, "npc") = roster[index].handle;
    });
}

ebt_status ebt_npc_describe(const ebt_world* world, ebt_npc npc, ebt_npc_info* info) {
    return at_boundary(__func__, [&] {
        answer(describe(loaded(world), checked_npc(loaded(world).state.scene.roster, npc)), info, "info");
    });
}

ebt_status ebt_npc_variable(const ebt_world* world, ebt_npc npc, const char* name, float* value) {
    return at_boundary(__func__, [&] {
        const Variables& variables = loaded(world).state.scene.roster.variables;
        const ebt_variable variable = variable_named(variables, &required(name, "name"));
        required(value, "value") = variables.get(checked_npc(loaded(world).state.scene.roster, npc), variable);
    });
}
