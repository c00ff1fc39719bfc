// The parts of the protocol's `Detail` that say why an NPC acts as it does.
#pragma once

#include "live/json_text.hpp"
#include "live/view.hpp"

namespace ebertan::studio {

// Adds `active`, `cause`, `transitions`, `marks`, `graph`, `nodes`, `source` and `query`.
void add_reasoning(Json& detail, const View& view, const ebt_npc_info& npc, bool with_texts);

Json fields_json(const ebt_field_value* fields, uint32_t count, uint32_t stride);

} // namespace ebertan::studio
