// Turning what a villager sees into facts.
#pragma once

#include "recollection.hpp"

#include <ebertan/plugin/npc.hpp>

namespace villager {

// What stood out in one look around.
struct Scene {
    std::optional<Cell> fight; // the nearest
    ebt_npc visitor = 0;       // the nearest who is near, neutral and of note
};

// Looks at the strangers in sight, who are all but its allies, and remembers them. `last_look` is the tick of
// the look before, and `reach` how close a visitor has to be.
Scene look_around(ebertan::Npc npc, Recollection& recollection, uint32_t last_look, float reach);

// Likewise, with eyes for the nearest enemy alone.
void look_at_pursuer(ebertan::Npc npc, Recollection& recollection);

// What it sees of one character now, stranger or not.
std::optional<Fact> look_at(ebertan::Npc npc, ebt_npc who, const Recollection& recollection);

} // namespace villager
