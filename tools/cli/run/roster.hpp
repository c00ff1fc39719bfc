// The NPCs as they stand.
#pragma once

#include "output/json.hpp"

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

Json roster_json(const World& world);

// A row for each NPC or, when they are many, for each behaviour.
void print_roster(const World& world);

} // namespace ebertan::cli
