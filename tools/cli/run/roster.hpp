// The NPCs as they stand.
#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

// The items of a JSON array, one at a time, as a crowd's would take more memory than its world.
void print_roster_items(const World& world);

// A row for each NPC or, when they are many, for each behaviour.
void print_roster(const World& world);

} // namespace ebertan::cli
