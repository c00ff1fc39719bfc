// A game's orders and reports, between ticks.
#include "api/handle.hpp"
#include "foundation/values.hpp"
#include "services/request_check.hpp"

using namespace ebertan::core;
using ebertan::composed_or_empty;

namespace {

BehaviourChoice choice_from(const ebt_behaviour_options* theirs) {
    if (theirs == nullptr) {
        return {};
    }
    const ebt_behaviour_options given = options_from(theirs, "behaviour");
    BehaviourChoice choice{composed_or_empty(given.name), composed_or_empty(given.start),
                           composed_or_empty(given.selector), std::max(given.every, 1U)};
    if (choice.name.empty()) {
        throw Misuse("the behaviour has no name");
    }
    require_items(given.parameters, given.parameter_count, "parameters");
    for (uint32_t index = 0; index < given.parameter_count; ++index) {
        const std::string whole = name_from(given.parameters[index], "a parameter");
        const std::string_view setting = whole;
        const size_t equals = setting.find('=');
        if (equals == std::string_view::npos) {
            throw Misuse("the parameter \"" + whole + "\" is not of the form name=value");
        }
        choice.parameters.emplace_back(trim(setting.substr(0, equals)), setting.substr(equals + 1));
    }
    return choice;
}

} // namespace

uint32_t ebertan::core::submit(ebt_world* world, Input input) {
    World& scenario = loaded(world);
    if (world->is_replaying()) {
        throw Misuse("the world is playing a recording", EBT_WRONG_PHASE);
    }
    const Busy busy(*world);
    listen_to_the_game(*world);
    return breaking_without_memory(*world, [&] {
        const uint32_t result = apply_input(scenario, input);
        world->each_recorder([&](Recorder& recorder) { recorder.add(scenario.content, input); });
        return result;
    });
}

ebt_status ebt_npc_add(ebt_world* world, const ebt_npc_options* options, ebt_npc* npc) {
    return at_boundary(__func__, [&] {
        const ebt_npc_options given = options_from(&required(options, "options"), "options");
        require_index(given.side, UINT16_MAX + 1, "side");
        const ebt_npc added = submit(
            world, Newcomer{composed_or_empty(given.name),
                            {composed_or_empty(given.character), composed_or_empty(given.actions),
                             composed_or_empty(given.mover)},
                            choice_from(given.behaviour),
                            given.has_side != 0 ? std::optional(static_cast<Side>(given.side)) : std::nullopt,
                            given.cell,
                            given.heading,
                            given.has_position != 0 ? std::optional(given.position) : std::nullopt,
                            given.game_moves != 0});
        if (npc != nullptr) {
            *npc = added;
        }
    });
}

ebt_status ebt_npc_remove(ebt_world* world, ebt_npc npc) {
    return at_boundary(__func__, [&] { submit(world, input::Remove{npc}); });
}

ebt_status ebt_npc_set_behaviour(ebt_world* world, ebt_npc npc, const ebt_behaviour_options* behaviour) {
    return at_boundary(__func__, [&] { submit(world, input::SetBehaviour{npc, choice_from(behaviour)}); });
}

ebt_status ebt_npc_suspend(ebt_world* world, ebt_npc npc, uint32_t suspended) {
    return at_boundary(__func__, [&] { submit(world, input::Suspend{npc, suspended != 0}); });
}

ebt_status ebt_npc_move(ebt_world* world, ebt_npc npc, ebt_point position, float heading) {
    return at_boundary(__func__, [&] { submit(world, input::Move{npc, position, heading}); });
}

ebt_status ebt_npc_cast(ebt_world* world, ebt_npc npc, const char* action, ebt_npc target, uint32_t* answer) {
    return at_boundary(__func__, [&] {
        const uint32_t result = submit(world, input::Cast{npc, name_from(action, "action"), target});
        if (answer != nullptr) {
            *answer = result;
        }
    });
}

ebt_status ebt_missile_hit(ebt_world* world, uint32_t missile, ebt_npc npc) {
    return at_boundary(__func__, [&] { submit(world, input::Hit{missile, npc}); });
}

ebt_status ebt_npc_give_task(ebt_world* world, ebt_npc npc, const ebt_task* task, uint32_t how) {
    return at_boundary(__func__, [&] {
        submit(world, input::GiveTask{npc, checked_task(loaded(world).state.scene, task), how});
    });
}

ebt_status ebt_npc_cancel_tasks(ebt_world* world, ebt_npc npc) {
    return at_boundary(__func__, [&] { submit(world, input::CancelTasks{npc}); });
}

ebt_status ebt_npc_set_variable(ebt_world* world, ebt_npc npc, const char* name, float value) {
    return at_boundary(__func__,
                       [&] { submit(world, input::SetVariable{npc, name_from(name, "name"), value}); });
}

ebt_status ebt_world_send(ebt_world* world, const ebt_message* message) {
    return at_boundary(__func__, [&] { submit(world, checked_message(loaded(world).state.scene, message)); });
}

ebt_status ebt_world_stimulate(ebt_world* world, const ebt_stimulus* stimulus) {
    return at_boundary(__func__, [&] { submit(world, checked_stimulus(loaded(world).state.scene, stimulus)); });
}

ebt_status ebt_world_raise(ebt_world* world, const char* object, const char* event, ebt_npc npc) {
    return at_boundary(__func__, [&] {
        submit(world, input::Raise{name_from(object, "object"), name_from(event, "event"), npc});
    });
}
