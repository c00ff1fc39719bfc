#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

// Those whom a tale or a picture follows: the story's heroes, or else a few of the others, rivals first.
std::vector<ebt_npc> leads_of(const World& world);

} // namespace ebertan::cli
