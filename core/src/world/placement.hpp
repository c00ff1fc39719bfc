#pragma once

#include "world/systems.hpp"

namespace ebertan::core {

// A cell for every NPC of every group, in order; after an error, for some. Also checks that objects and the
// places of tasks lie on the map.
std::vector<Cell> place_npcs(const Systems& systems, const ScenarioDefinition& scenario,
                             Diagnostics& diagnostics);

// A free cell for one of a group to come back to life on, if one turns up at this tick.
std::optional<Cell> place_again(const Systems& systems, const GroupDefinition& group, NpcIndex npc);

} // namespace ebertan::core
