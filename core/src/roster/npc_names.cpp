#include "roster/npc_names.hpp"

#include <bit>
#include <utility>

namespace ebertan::core {

void NpcNames::reserve(size_t count) {
    if (2 * count <= slots_.size()) {
        return;
    }
    for (const NpcIndex npc : std::exchange(slots_, std::vector(std::bit_ceil(2 * count), nobody))) {
        if (npc != nobody) {
            slots_[slot_for(names_[npc])] = npc;
        }
    }
}

void NpcNames::add(NpcIndex npc, std::string name) {
    reserve(count_ + 1);
    names_.resize(std::max<size_t>(names_.size(), npc + 1));
    slots_[slot_for(name)] = npc;
    names_[npc] = std::move(name);
    ++count_;
}

// Those that follow in its run may have passed over it, so they are placed again.
void NpcNames::remove(NpcIndex npc) {
    const size_t mask = slots_.size() - 1;
    size_t slot = slot_for(names_[npc]);
    slots_[slot] = nobody;
    for (slot = (slot + 1) & mask; slots_[slot] != nobody; slot = (slot + 1) & mask) {
        const NpcIndex moved = std::exchange(slots_[slot], nobody);
        slots_[slot_for(names_[moved])] = moved;
    }
    names_[npc].clear();
    --count_;
}

size_t NpcNames::slot_for(std::string_view name) const {
    const size_t mask = slots_.size() - 1;
    size_t slot = std::hash<std::string_view>()(name) & mask;
    while (slots_[slot] != nobody && names_[slots_[slot]] != name) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

} // namespace ebertan::core
