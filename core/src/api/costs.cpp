// What behaviours and ticks cost.
#include "api/handle.hpp"

using namespace ebertan::core;

ebt_status ebt_world_behaviour_cost(const ebt_world* world, uint32_t index, ebt_behaviour_cost* cost) {
    return at_boundary(__func__, [&] {
        const auto& behaviours = loaded(world).repertoire.behaviours();
        require_index(index, behaviours.size(), "index");
        const Seats* seats = loaded(world).state.minds.seats(index);
        answer(behaviours[index]->cost(seats == nullptr ? 0 : seats->npc_count()), cost, "cost");
    });
}

ebt_status ebt_world_time_states(ebt_world* world, uint32_t on) {
    return at_boundary(__func__, [&] { loaded(world).state.minds.times_states = on != 0; });
}

ebt_status ebt_world_state_cost(const ebt_world* world, uint32_t behaviour, uint32_t state,
                                ebt_state_cost* cost) {
    return at_boundary(__func__, [&] {
        const auto& behaviours = loaded(world).repertoire.behaviours();
        require_index(behaviour, behaviours.size(), "behaviour");
        require_index(state, behaviours[behaviour]->states().size(), "state");
        answer(behaviours[behaviour]->state_cost(state), cost, "cost");
    });
}

ebt_status ebt_world_time_lines(ebt_world* world, uint32_t on) {
    return at_boundary(__func__, [&] {
        const auto& behaviours = loaded(world).repertoire.behaviours();
        const Busy busy(*world);
        for (const auto& behaviour : behaviours) {
            behaviour->time_lines(on != 0);
        }
    });
}

ebt_status ebt_world_line_costs(ebt_world* world, uint32_t behaviour, const ebt_line_cost** lines,
                                uint32_t* count, uint32_t* stride) {
    return at_boundary(__func__, [&] {
        const auto& behaviours = loaded(world).repertoire.behaviours();
        require_index(behaviour, behaviours.size(), "behaviour");
        const Busy busy(*world);
        world->files_of_lines.clear();
        world->lines = behaviours[behaviour]->line_costs(world->files_of_lines);
        required(lines, "lines") = world->lines.data();
        required(count, "count") = static_cast<uint32_t>(world->lines.size());
        required(stride, "stride") = sizeof(ebt_line_cost);
    });
}

ebt_status ebt_world_profile(const ebt_world* world, ebt_profile* profile) {
    return at_boundary(__func__, [&] { answer(loaded(world).profile(), profile, "profile"); });
}
