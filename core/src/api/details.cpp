// What one NPC is about, for a debug overlay.
#include "api/handle.hpp"
#include "minds/senses.hpp"
#include "services/request_check.hpp"

#include <fmt/format.h>

using namespace ebertan::core;

namespace {

void trace_path(const State& state, NpcIndex npc, std::vector<Cell>& path) {
    const Walker& walker = state.walkers[npc];
    Cell cell = state.scene.roster[npc].cell;
    path.clear();
    for (uint32_t step = 0; step < walker.steps.size(); ++step) {
        path.push_back(cell = cell + direction_offsets[walker.steps.after(step)]);
    }
}

uint32_t count_enemies_in_sight(const State& state, NpcIndex npc) {
    const Roster& roster = state.scene.roster;
    uint32_t count = 0;
    for (NpcIndex other = 0; other < roster.size(); ++other) {
        const bool is_enemy = roster[other].alive && roster.relation(npc, other) == Relation::Enemy;
        count += is_enemy && state.perception.can_see(npc, other) ? 1 : 0;
    }
    return count;
}

Failure explain_npc(World& world, NpcIndex npc, uint32_t wanted, Explanation& explanation) {
    Minds& minds = world.state.minds;
    explanation.clear();
    if (!minds[npc].running) {
        return std::nullopt;
    }
    Failure failure = minds[npc].role->behaviour->explain(
        *world.host, {minds[npc].intent.state, minds.memory(npc), minds.notes(npc), wanted}, explanation);
    if (const Motives::GivenReason* given = minds.motives.reason(npc);
        given != nullptr && (!explanation.cause || explanation.cause->tick <= given->tick)) {
        explanation.give_reason(given->tick, given->reason.text());
    }
    return failure;
}

void insist_on_explanation(ebt_world* handle, ebt_npc npc, uint32_t wanted, Explanation ebt_world::* kept) {
    World& world = loaded(handle);
    const Busy busy(*handle);
    const NpcIndex index = checked_npc(world.state.scene.roster, npc);
    if (const Failure failure = explain_npc(world, index, wanted, handle->*kept)) {
        throw Misuse(fmt::format("{} ({}) cannot be explained: {}", world.state.scene.roster.name(index),
                                 world.state.minds[index].role->name, *failure),
                     EBT_FAILED);
    }
}

// Nothing stands for all of its actions.
std::optional<std::span<const ebt_action>> actions_offered(const Minds& minds, NpcIndex npc) {
    const Motives::Offer* offer = minds[npc].is_driven() ? minds.motives.offer(npc) : nullptr;
    return offer == nullptr || offer->has_all ? std::nullopt : std::optional(std::span(offer->actions));
}

// A behaviour that fails to explain itself shows its fields after all.
void list_fields(World& world, NpcIndex npc, DetailsAnswer& kept) {
    const Mind& mind = world.state.minds[npc];
    kept.fields.clear();
    if (!mind.running) {
        return;
    }
    if (mind.role->behaviour->explains_itself() &&
        !explain_npc(world, npc, EBT_EXPLAIN_VARIABLES, kept.explanation)) {
        kept.fields = kept.explanation.variables;
        return;
    }
    kept.field_texts = mind.role->behaviour->layout().show(world.state.minds.memory(npc));
    for (const auto& [name, text] : kept.field_texts) {
        kept.fields.push_back({sizeof(ebt_field_value), name.c_str(), text.c_str()});
    }
}

ebt_npc_details details_of(World& world, NpcIndex npc, DetailsAnswer& kept) {
    const State& state = world.state;
    const Roster& roster = state.scene.roster;
    const CharacterDefinition& character = roster.character(npc);
    const Mind& mind = world.state.minds[npc];
    const Selector* selector = mind.role == nullptr ? nullptr : mind.role->selector;
    const Action* casting = state.combat.actions(npc).find(state.combat.casting(npc));
    const Tasks::Progress* task = state.tasks.current(npc);
    ebt_senses senses{};
    sense_task(task, state.scene.now, senses);

    trace_path(state, npc, kept.path);
    kept.way_points.clear();
    if (roster[npc].is_steered && state.steering[npc].has_route && state.steering[npc].has_leg) {
        const Course& course = state.steering[npc];
        kept.way_points.assign(1, course.next);
        kept.way_points.insert(kept.way_points.end(), course.corners.rbegin(), course.corners.rend());
    }
    kept.enemies.clear();
    std::ranges::copy_if(state.perception.enemies_seen(npc), std::back_inserter(kept.enemies),
                         [&](ebt_npc enemy) { return roster.find_living(enemy) != nobody; });
    state.rating.explain(npc, mind.is_driven() ? mind.intent : first_intent(0),
                         actions_offered(state.minds, npc), kept.ratings);
    list_fields(world, npc, kept);
    return {
        .suspended = mind.suspended ? 1U : 0U,
        .intent = mind.is_driven() ? &mind.intent : nullptr,
        .casting = casting == nullptr ? nullptr : casting->name->text.c_str(),
        .mover = world.content.scenario.movers[state.walkers[npc].mover].name.c_str(),
        .walk_speed = character.walk_speed,
        .run_speed = character.run_speed,
        .movement = state.walkers.movement(npc),
        .path_count = static_cast<uint32_t>(kept.path.size()),
        .path = kept.path.data(),
        .task = task == nullptr ? nullptr : &task->task->record,
        .task_place = senses.task_place,
        .task_seconds_left = senses.task_seconds_left,
        .sight = character.senses.sight,
        .field_of_view = character.senses.field_of_view,
        .enemy_count = static_cast<uint32_t>(kept.enemies.size()),
        .enemies = kept.enemies.data(),
        .selector = selector == nullptr ? nullptr : selector->instance.descriptor().name,
        .ratings = kept.ratings.data(),
        .rating_count = static_cast<uint32_t>(kept.ratings.size()),
        .rating_stride = sizeof(ebt_rating),
        .fields = kept.fields.data(),
        .field_count = static_cast<uint32_t>(kept.fields.size()),
        .field_stride = sizeof(ebt_field_value),
        .enemies_in_sight = state.perception.saw_more_enemies(npc) ? count_enemies_in_sight(state, npc)
                                                                   : static_cast<uint32_t>(kept.enemies.size()),
        .way_point_count = static_cast<uint32_t>(kept.way_points.size()),
        .way_points = kept.way_points.data(),
    };
}

} // namespace

ebt_status ebt_npc_inspect(ebt_world* world, ebt_npc npc, ebt_npc_details* details) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        const Busy busy(*world);
        answer(details_of(scenario, checked_npc(scenario.state.scene.roster, npc), world->details), details,
               "details");
    });
}

ebt_status ebt_npc_activity(ebt_world* world, ebt_npc npc, ebt_activity* activity) {
    return at_boundary(__func__, [&] {
        insist_on_explanation(world, npc, 0, &ebt_world::activity);
        const Explanation& told = world->activity;
        answer({.active_count = static_cast<uint32_t>(told.active.size()),
                .active = told.active.data(),
                .active_stride = sizeof(ebt_active),
                .seen_count = static_cast<uint32_t>(told.seen.size()),
                .cause = told.cause ? &*told.cause : nullptr,
                .seen = told.seen.data(),
                .seen_stride = sizeof(ebt_field_value)},
               activity, "activity");
    });
}

ebt_status ebt_npc_nodes(ebt_world* world, ebt_npc npc, const ebt_node** nodes, uint32_t* count,
                         uint32_t* stride) {
    return at_boundary(__func__, [&] {
        insist_on_explanation(world, npc, EBT_EXPLAIN_NODES, &ebt_world::nodes);
        required(nodes, "nodes") = world->nodes.nodes.data();
        required(count, "count") = static_cast<uint32_t>(world->nodes.nodes.size());
        required(stride, "stride") = sizeof(ebt_node);
    });
}

ebt_status ebt_world_changes(ebt_world* world, uint32_t after, const ebt_npc** npcs, uint32_t* count) {
    return at_boundary(__func__, [&] {
        State& state = loaded(world).state;
        const Busy busy(*world);
        world->changes.clear();
        for (NpcIndex npc = 0; npc < state.minds.all().size(); ++npc) {
            const Mind& mind = state.minds[npc];
            const Motives::GivenReason* given = state.minds.motives.reason(npc);
            if (mind.running && ((given != nullptr && given->tick > after) ||
                                 (mind.role->behaviour->explains_itself() &&
                                  mind.role->behaviour->changed_at(state.minds.memory(npc)) > after))) {
                world->changes.push_back(state.scene.roster[npc].handle);
            }
        }
        required(npcs, "npcs") = world->changes.data();
        required(count, "count") = static_cast<uint32_t>(world->changes.size());
    });
}

ebt_status ebt_world_keep_notes(ebt_world* world, uint32_t on) {
    return at_boundary(__func__, [&] { idle(world).keeps_notes = on != 0; });
}
