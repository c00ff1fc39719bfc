// The worlds that are measured.
#pragma once

#include "host.hpp"

namespace ebertan::crowd {

World shipped_crowd(cli::Host& host, uint32_t npcs);

// The shipped crowd on a map of the same size as another's, which makes it the same map.
World crowd_on_map_of(cli::Host& host, uint32_t npcs, const World& other);

// The shipped crowd with two levels of detail, around one player in the middle.
World crowd_with_detail(cli::Host& host, uint32_t npcs);

// All of one side, on the crowd's hills. They have this behaviour, as in "<FSM>Lurker</FSM>", but for one in a
// thousand, who strolls about. The machine `Lurker` waits for an alarm or an enemy, and `Lurker.lua` for an
// hour.
World waiting_crowd(cli::Host& host, uint32_t npcs, const std::string& behaviour);

// Someone on every cell, of 16 sides mixed at random: three beasts that never flee to each guard. The dead come
// back after three ticks.
World packed_crowd(cli::Host& host, uint32_t npcs);

} // namespace ebertan::crowd
