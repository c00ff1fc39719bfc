#pragma once

#include "minds/minds.hpp"
#include "simulation/groups.hpp"
#include "simulation/saved_population.hpp"

namespace ebertan::core {

// Which behaviour drives which NPC. A role that a game chose lives as long as someone has it.
class Roles {
public:
    Roles(Scene& scene, Walkers& walkers, Detail& detail, const Combat& combat, Minds& minds,
          const Groups& groups, Repertoire& repertoire, Setup& setup, const Log& log)
        : scene_(scene), walkers_(walkers), detail_(detail), combat_(combat), minds_(minds), groups_(groups),
          repertoire_(repertoire), setup_(setup), log_(log) {}

    // Null for a choice of none. Throws InputError.
    const Role* chosen(BehaviourChoice choice, const CharacterDefinition& character);
    // For each of the choices, if anyone has it.
    std::vector<const Role*> chosen(const SavedPopulation& saved, Diagnostics& diagnostics);

    // Has each name in a parameter mean the NPC that bears it now, if any does. It looks at everyone.
    void follow_names();
    // False if no parameter that the game has given names this NPC.
    [[nodiscard]] bool may_name(std::string_view npc) const { return repertoire_.may_name(npc); }

    // For one who has been assigned its role, if it has any.
    void introduce(NpcIndex npc, const Source& asker, Diagnostics& diagnostics);

    // For an NPC that is in the world and has none. `role` may be null.
    void give(NpcIndex npc, const Role* role, const Source& asker);
    void take_away(NpcIndex npc);
    void suspend(NpcIndex npc, bool suspended);

    // Roles that nobody has are let go in batches, as finding them looks at everyone. `lost` more may be such.
    void release_in_time(size_t lost = 0);
    void release_unused();

    // While these are held, nobody's present role is let go.
    void hold_all(std::vector<std::shared_ptr<const BehaviourChoice>>& held) const;

private:
    [[nodiscard]] ebt_npc npc_named(const std::string& name) const;
    void note_who_drives(NpcIndex npc);

    Scene& scene_;
    Walkers& walkers_;
    Detail& detail_;
    const Combat& combat_;
    Minds& minds_;
    const Groups& groups_;
    Repertoire& repertoire_;
    Setup& setup_;
    const Log& log_;
    size_t losses_ = 0;
};

} // namespace ebertan::core
