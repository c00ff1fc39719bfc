#pragma once

#include "assembly/queries.hpp"
#include "assembly/repertoire.hpp"
#include "story/story.hpp"

namespace ebertan::core {

// The functions of ebt_host that turn names into ids, and back.
class NameServices {
public:
    NameServices(Roster& roster, NameTable& action_names, const Objects& objects, const Story& story,
                 const Repertoire& repertoire, const Setup& setup, const KnownNames& known_names,
                 Queries& queries)
        : roster_(roster), action_names_(action_names), objects_(objects), story_(story),
          repertoire_(repertoire), setup_(setup), known_names_(known_names), queries_(queries) {}

    [[nodiscard]] ebt_variable variable_id(const char* name) const;
    [[nodiscard]] ebt_action action_id(const char* name) const;
    [[nodiscard]] const char* variable_name(ebt_variable variable) const;
    [[nodiscard]] const char* action_name(ebt_action action) const;
    [[nodiscard]] const char* npc_name(ebt_npc npc) const;
    [[nodiscard]] ebt_npc find_npc(const char* name) const;
    [[nodiscard]] uint32_t find_object(const char* name, ebt_cell* cell) const;
    [[nodiscard]] uint32_t object_position(const char* name, ebt_point* position) const;
    [[nodiscard]] const char* object_name(uint32_t index) const;
    [[nodiscard]] const char* story_state(ebt_npc npc) const;
    [[nodiscard]] ebt_function_id function_id(const char* name) const;
    [[nodiscard]] const ebt_function* function(ebt_function_id id) const;
    [[nodiscard]] const char* name_at(const char* kind, uint32_t index) const;
    [[nodiscard]] const char* check_name(const char* kind, const char* name) const;

private:
    void note_npcs_named() const;
    [[nodiscard]] std::optional<Place> place_of_object(const char* name) const;

    Roster& roster_;
    NameTable& action_names_;
    const Objects& objects_;
    const Story& story_;
    const Repertoire& repertoire_;
    const Setup& setup_;
    const KnownNames& known_names_;
    Queries& queries_;
    mutable std::string objection_;
};

} // namespace ebertan::core
