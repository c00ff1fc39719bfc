#pragma once

#include "definitions/scenario.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// Sets the count of each group from its element in `elements`, and from the <Population> under `root`, whose
// size an `npc_count` other than 0 replaces. Returns the number of NPCs, which without shares may need copies.
uint32_t count_population(const XmlElement& root, std::span<const XmlElement> elements, uint32_t npc_count,
                          std::span<GroupDefinition> groups);

// Makes up `npc_count` with copies of all groups, in proportion, which start anywhere on the map and are in no
// squad. Returns how many NPCs it has added.
uint32_t add_copies(std::vector<GroupDefinition>& groups, uint32_t npc_count);

// Reports each <Spawn> that cannot fit, whatever the ground is like. Returns whether there is none.
bool check_room(std::span<const GroupDefinition> groups, int32_t width, int32_t depth,
                Diagnostics& diagnostics);

// Reports each group that would give an NPC the name of another.
void check_names(std::span<const GroupDefinition> groups, Diagnostics& diagnostics);

} // namespace ebertan::core
