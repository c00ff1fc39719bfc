#pragma once

#include "definitions/scenario.hpp"
#include "files/files.hpp"

namespace ebertan::core {

// Reads a scenario with its map, movers, characters and actions, and adds every fault to `diagnostics`; the
// result is then incomplete. Whether places lie on the map, and what behaviours' names mean, is the world's to
// check. An `npc_count` other than 0 sizes a scenario that has <Population>. A `ground` stands in for its
// heights, and a script that is to be swapped need not exist.
ScenarioDefinition read_scenario(const std::filesystem::path& path, const Files& files, uint32_t npc_count,
                                 Diagnostics& diagnostics, const GivenGround* ground = nullptr,
                                 const Swaps& swaps = {});

// An action may use a variable that nobody has. If somebody has a similar one, a slip is likelier.
void warn_of_misspelt_variables(const ScenarioDefinition& scenario, Diagnostics& diagnostics);

} // namespace ebertan::core
