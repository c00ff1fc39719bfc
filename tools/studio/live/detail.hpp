#pragma once

#include "live/json_text.hpp"
#include "live/timeline.hpp"

namespace ebertan::studio {

// protocol.ts's `Detail`, or null if there is no such NPC.
Json detail_json(Timeline& timeline, ebt_npc npc, std::span<const ebt_npc_info> everyone);

} // namespace ebertan::studio
