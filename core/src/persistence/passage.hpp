// The steps by which state passes into a new world, which a load and a reload share.
#pragma once

#include "persistence/sections.hpp"
#include "simulation/world.hpp"

namespace ebertan::core {

// Bodies, and all else that NPCs have but their minds. Reading needs the population loaded.
void transfer_npcs(Sections& sections, World& world);

// Asks for each behaviour that had no NPCs, and gives it what it kept. One that is gone is passed over.
void load_idle_behaviours(World& world, const SavedMinds& saved);

// After `transfer_npcs`, and once the behaviours are set up. Throws InputError or Unreadable.
void load_minds(World& world, const SavedMinds& saved, std::span<const Role* const> roles);

} // namespace ebertan::core
