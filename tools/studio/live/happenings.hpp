#pragma once

#include "live/json_text.hpp"
#include "live/view.hpp"

#include <span>

namespace ebertan::studio {

// The protocol's `Happenings`, with the detail of this NPC if it is there. The texts of its files are needed
// only in the first frame that a page asks for.
Json happenings_json(const View& view, ebt_npc npc, std::span<const ebt_npc_info> npcs, bool with_texts);

// The arrays that follow a frame.
void append_crowd(std::string& bytes, const View& view, std::span<const ebt_npc_info> npcs);

} // namespace ebertan::studio
