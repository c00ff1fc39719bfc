#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::fuzz {

inline constexpr uint32_t order_count = 24;

// What the game owns in a scenario of world/.
ebt_load_options options_for(std::string_view scenario);

// Does one of the things that a game can do, in any scenario of world/. The world may refuse it.
void give_order(World& world, uint32_t order);

} // namespace ebertan::fuzz
