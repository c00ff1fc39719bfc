#pragma once

#include "ground/paths/movers.hpp"
#include "roster/scene.hpp"

namespace ebertan::core {

// That objects, NPCs, links and the places of tasks lie on the map, and no two NPCs on one cell.
void check_places(const ScenarioDefinition& scenario, const Space& space, Diagnostics& diagnostics);

// Where one of a group starts that has been given this cell.
Place starting_place(const Space& space, const GroupDefinition& group, Cell cell);

// After that check, a cell for every NPC of every group, in order; after an error, for some.
std::vector<Cell> place_npcs(const Scene& scene, const Movers& movers, const ScenarioDefinition& scenario,
                             Diagnostics& diagnostics);

// A cell for one of a group who joins a world that is running. Throws InputError.
Cell place_latecomer(const Scene& scene, const Movers& movers, const GroupDefinition& group, uint32_t placed,
                     ebt_npc npc);

// A free cell for one of a group to come back to life on, if one turns up at this tick.
std::optional<Cell> place_again(const Scene& scene, const Movers& movers, const GroupDefinition& group,
                                ebt_npc npc);

} // namespace ebertan::core
