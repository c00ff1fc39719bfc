// Objects, their slots, and who holds them.
#include "api/handle.hpp"
#include "services/request_check.hpp"

using namespace ebertan::core;
using ebertan::composed_or_empty;

ebt_status ebt_world_object(const ebt_world* world, uint32_t index, ebt_object_info* info) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        require_index(index, state.objects.places().size(), "index");
        const ObjectDefinition& object = state.objects.places()[index];
        answer({.radius = object.radius,
                .name = object.name.c_str(),
                .cell = object.cell,
                .position = object.spot.point.value_or(state.scene.space.place_of(object.cell).point),
                .tags = state.objects.tags_text(index).c_str(),
                .slot_count = static_cast<uint32_t>(state.claims.slots().of(index).size())},
               info, "info");
    });
}

ebt_status ebt_object_slot(const ebt_world* world, const char* object, uint32_t slot, ebt_slot_info* info) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const Slots& slots = state.claims.slots();
        const SlotId id{state.objects.named(name_from(object, "object")), slot};
        require_index(slot, slots.of(id.object).size(), "slot");
        const Place place = slots.place_of(id);
        answer({.holder = slots[id].holder == nobody ? 0 : state.scene.roster[slots[id].holder].handle,
                .cell = place.cell,
                .position = place.point},
               info, "info");
    });
}

ebt_status ebt_npc_claimed(const ebt_world* world, ebt_npc npc, ebt_claim* claim) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        answer(state.claims.describe(checked_npc(state.scene.roster, npc)).value_or(ebt_claim{}), claim,
               "claim");
    });
}

ebt_status ebt_object_add(ebt_world* world, const ebt_object_options* options) {
    return at_boundary(__func__, [&] {
        const ebt_object_options given = options_from(&required(options, "options"), "options");
        submit(world, input::AddObject{name_from(given.name, "name"), composed_or_empty(given.tags),
                                       given.slot_count, given.cell,
                                       given.has_position != 0 ? std::optional(given.position) : std::nullopt,
                                       given.radius});
    });
}

ebt_status ebt_object_move(ebt_world* world, const char* object, ebt_point position) {
    return at_boundary(__func__,
                       [&] { submit(world, input::MoveObject{name_from(object, "object"), position}); });
}

ebt_status ebt_object_remove(ebt_world* world, const char* object) {
    return at_boundary(__func__, [&] { submit(world, input::RemoveObject{name_from(object, "object")}); });
}

ebt_status ebt_npc_claim(ebt_world* world, ebt_npc npc, const char* object) {
    return at_boundary(__func__, [&] { submit(world, input::Claim{npc, composed_or_empty(object)}); });
}
