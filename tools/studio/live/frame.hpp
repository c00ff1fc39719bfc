#pragma once

#include "live/scene.hpp"

namespace ebertan::studio {

// The protocol's `Frame` and its arrays, with the detail of this NPC if it is there.
std::string frame_bytes(const View& view, const Showing& showing, Versions& versions, ebt_npc npc,
                        bool with_texts);

} // namespace ebertan::studio
