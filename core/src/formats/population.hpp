#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml.hpp"

namespace ebertan::core {

// Sets the count of each group from its element in `elements`, and from the <Population> under `root`, whose
// size an `npc_count` other than 0 replaces. Returns the number of NPCs.
uint32_t count_population(const XmlElement& root, std::span<const XmlElement> elements, uint32_t npc_count,
                          std::span<GroupDefinition> groups);

// Reports each group that would give an NPC the name of another.
void check_names(std::span<const GroupDefinition> groups, Diagnostics& diagnostics);

} // namespace ebertan::core
