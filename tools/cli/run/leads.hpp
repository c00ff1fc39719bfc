#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

constexpr size_t most_leads_without_heroes = 6;

// Those whom a tale or a picture follows: the story's heroes, or else a few of the others, rivals first.
std::vector<ebt_npc> leads_of(const World& world);

} // namespace ebertan::cli
