#pragma once

#include "definitions/scenario.hpp"
#include "files/files.hpp"

namespace ebertan::core {

// What a game says of the ground.
struct Groundwork {
    const GivenGround* ground = nullptr; // stands in for the heights of <Map>
    bool needs_no_map = false;
    float cell_size = 0; // unless 0, of a world that has no map
};

// Reads a scenario with its map, movers, characters and actions, and adds every fault to `diagnostics`; the
// result is then incomplete. Whether places lie on the map, and what behaviours' names mean, is the world's to
// check. An `npc_count` other than 0 sizes the scenario. A script that is to be swapped
// need not exist.
ScenarioDefinition read_scenario(const std::filesystem::path& path, const Files& files, uint32_t npc_count,
                                 Diagnostics& diagnostics, const Groundwork& given = {},
                                 const Swaps& swaps = {});

// An action may use a variable that nobody has. If somebody has a similar one, a typo is likelier.
void warn_of_misspelt_variables(const ScenarioDefinition& scenario, Diagnostics& diagnostics);

} // namespace ebertan::core
