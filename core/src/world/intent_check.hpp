#pragma once

#include "world/mind.hpp"
#include "world/systems.hpp"

namespace ebertan::core {

inline bool is_valid_scale(float scale) {
    return scale >= 0 && scale <= 10;
}

// Makes what a behaviour wrote the NPC's standing intent. A part that makes no sense is reported, and what
// stood before it stays.
void accept_intent(Systems& systems, NpcIndex npc, Mind& mind, const ebt_intent& written);

} // namespace ebertan::core
