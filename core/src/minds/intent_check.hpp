#pragma once

#include "combat/combat.hpp"
#include "minds/mind.hpp"
#include "minds/request.hpp"

namespace ebertan::core {

inline bool is_valid_scale(float scale) {
    return scale >= 0 && scale <= 10;
}

// Makes what a behaviour wrote the NPC's standing intent. A part that makes no sense is reported, and what
// stood before it stays.
void check_intent(Scene& scene, const Combat& combat, NpcIndex npc, Mind& mind, const ebt_intent& written,
                  Outbox& outbox);

} // namespace ebertan::core
