#pragma once

#include "live/json_text.hpp"
#include "live/view.hpp"

#include <span>

namespace ebertan::studio {

// The protocol's `Detail`, or null if there is no such NPC.
Json detail_json(const View& view, ebt_npc npc, std::span<const ebt_npc_info> everyone, bool with_texts);

} // namespace ebertan::studio
