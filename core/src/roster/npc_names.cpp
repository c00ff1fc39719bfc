#include "roster/npc_names.hpp"

#include <bit>
#include <utility>

namespace ebertan::core {

void NpcNames::reserve(size_t count) {
    const size_t needed = count + count / 4 + 1;
    if (needed <= slots_.size()) {
        return;
    }
    for (const NpcIndex npc : std::exchange(slots_, std::vector(std::bit_ceil(needed), nobody))) {
        if (npc != nobody) {
            slots_[slot_for((*this)[npc])] = npc;
        }
    }
}

void NpcNames::add(NpcIndex npc, const std::string& name) {
    reserve(count_ + 1);
    short_.resize(std::max<size_t>(short_.size(), npc + 1));
    if (name.empty() || name.size() >= short_[npc].size()) {
        long_[npc] = name;
    } else {
        name.copy(short_[npc].data(), name.size());
    }
    slots_[slot_for(name)] = npc;
    ++count_;
}

// Those that follow in its run may have passed over it, so they are placed again.
void NpcNames::remove(NpcIndex npc) {
    const size_t mask = slots_.size() - 1;
    size_t slot = slot_for((*this)[npc]);
    slots_[slot] = nobody;
    for (slot = (slot + 1) & mask; slots_[slot] != nobody; slot = (slot + 1) & mask) {
        const NpcIndex moved = std::exchange(slots_[slot], nobody);
        slots_[slot_for((*this)[moved])] = moved;
    }
    short_[npc] = {};
    long_.erase(npc);
    --count_;
}

size_t NpcNames::slot_for(std::string_view name) const {
    const size_t mask = slots_.size() - 1;
    size_t slot = std::hash<std::string_view>()(name) & mask;
    while (slots_[slot] != nobody && (*this)[slots_[slot]] != name) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

} // namespace ebertan::core
