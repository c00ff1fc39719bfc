// The shipped crowd, with scripts in the mix, levels of detail, and a player.
#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::test {

inline constexpr const char* mixed_crowd = "crowds/mixed.xml";

void supply_mixed_crowd(World& world);

ebt_load_options sized(uint32_t npcs);
ebt_load_options going_on_from(const std::string& save);

// Supplies it, and loads it.
World mixed_crowd_of(uint32_t npcs, const ebt_world_options& options = defaults<ebt_world_options>());

void run(World& world, uint32_t ticks);

// The first, or nothing.
std::string fault_in(const World& world);

} // namespace ebertan::test
