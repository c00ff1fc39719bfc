#pragma once

#include "simulation/world.hpp"

namespace ebertan::core {

// Replaces the world with one that is made of `content`, which has not been read yet, and goes on from where it
// is. The ground, and each behaviour, that the files have not changed pass over as they are.
//
// Throws InputError or Unreadable, and the world is then as it was. If anything else is thrown once the world
// has been replaced, the new one is broken.
void reload(std::unique_ptr<World>& world, Content content);

} // namespace ebertan::core
