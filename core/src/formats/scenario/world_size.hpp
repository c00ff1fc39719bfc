// The limits on products, by which a small file could ask for a vast world. Each check throws InputError.
#pragma once

#include "definitions/scenario.hpp"

#include <span>

namespace ebertan::core {

// `movers` counts the one without a name.
void check_ground_size(const HeightMap& ground, size_t movers, const Source& source);

// Of a scenario that has been read whole.
void check_world_size(const ScenarioDefinition& scenario);

// Every NPC has a column for each variable that any character or action names, and for those in `known`.
void check_variable_count(const ScenarioDefinition& scenario, uint64_t npcs,
                          std::span<const std::string> known = {});

} // namespace ebertan::core
