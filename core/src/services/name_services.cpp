#include "services/name_services.hpp"

#include "accents.hpp"
#include "foundation/limits.hpp"

namespace ebertan::core {
namespace {

const char* name_in(const NameTable& names, uint32_t id) {
    return id != 0 && id < names.size() ? names[id].text.c_str() : nullptr;
}

} // namespace

ebt_variable NameServices::variable_id(const char* name) const {
    ebt_variable id = name == nullptr ? 0 : roster_.variables.names().find(name);
    if (id == 0 && name != nullptr && setup_.footprint() != nullptr) {
        setup_.attempt([&](const Source& asker) {
            const uint64_t count = roster_.variables.names().size(); // id 0 stands in for the new one
            limits::variables.check(count, asker);
            limits::npc_variables.check(count * roster_.size(), asker);
            id = roster_.variables.declare(name);
        });
    }
    return id;
}

ebt_action NameServices::action_id(const char* name) const {
    if (name == nullptr) {
        return 0;
    }
    return setup_.footprint() != nullptr ? action_names_.add(name) : action_names_.find(name);
}

const char* NameServices::variable_name(ebt_variable variable) const {
    return name_in(roster_.variables.names(), variable);
}

const char* NameServices::action_name(ebt_action action) const {
    return name_in(action_names_, action);
}

const char* NameServices::npc_name(ebt_npc npc) const {
    const NpcIndex index = roster_.find(npc);
    return index == nobody ? nullptr : roster_.name(index);
}

void NameServices::note_npcs_named() const {
    if (Footprint* footprint = setup_.footprint()) {
        footprint->names_npcs = true;
    }
}

ebt_npc NameServices::find_npc(const char* name) const {
    note_npcs_named();
    const NpcIndex npc = name == nullptr ? nobody : roster_.find_named(ComposedName(name).text());
    return npc == nobody ? 0 : roster_[npc].handle;
}

std::optional<Place> NameServices::place_of_object(const char* name) const {
    const std::optional<Object> object = name == nullptr ? std::nullopt : objects_.find(composed(name));
    if (!object || object->place == nullptr) {
        note_npcs_named();
    }
    return object ? objects_.where(*object) : std::nullopt;
}

uint32_t NameServices::find_object(const char* name, ebt_cell* cell) const {
    const std::optional<Place> place = place_of_object(name);
    if (place && cell != nullptr) {
        *cell = place->cell;
    }
    return place ? 1 : 0;
}

uint32_t NameServices::object_position(const char* name, ebt_point* position) const {
    const std::optional<Place> place = place_of_object(name);
    if (place && position != nullptr) {
        *position = place->point;
    }
    return place ? 1 : 0;
}

const char* NameServices::object_name(uint32_t index) const {
    const std::span<const ObjectDefinition> places = objects_.places();
    return index < places.size() ? places[index].name.c_str() : nullptr;
}

const char* NameServices::story_state(ebt_npc npc) const {
    const char* own = story_.state_of(npc);
    const char* state = own != nullptr ? own : story_.leading_state();
    return state != nullptr ? state : "";
}

ebt_function_id NameServices::function_id(const char* name) const {
    const ebt_function_id id = name == nullptr ? 0 : repertoire_.functions().find(name);
    if (Footprint* footprint = setup_.footprint(); footprint != nullptr && id != 0) {
        footprint->needs_ticking_thread |= (function(id)->flags & EBT_FUNCTION_TICKING_THREAD) != 0;
    }
    return id;
}

const ebt_function* NameServices::function(ebt_function_id id) const {
    return repertoire_.functions().describe(id);
}

const char* NameServices::name_at(const char* kind, uint32_t index) const {
    return kind == nullptr ? nullptr : name_in(known_names_.of(kind), index + 1);
}

const char* NameServices::check_name(const char* kind, const char* name) const {
    if (kind == nullptr || name == nullptr) {
        return "the kind or the name is null";
    }
    if (kind == name_kinds::query && setup_.footprint() != nullptr && known_names_.of(kind).find(name) != 0) {
        setup_.attempt([&](const Source& asker) { queries_.named(composed(name), asker); });
    }
    std::optional<std::string> objection = known_names_.objection_to(kind, name);
    return objection ? (objection_ = *std::move(objection)).c_str() : nullptr;
}

} // namespace ebertan::core
