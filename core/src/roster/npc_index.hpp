#pragma once

#include <ebertan/plugin.h>

#include <cstdint>

namespace ebertan::core {

// An NPC's place in every subsystem's arrays, and so its turn in the act phase.
using NpcIndex = uint32_t;
inline constexpr NpcIndex nobody = UINT32_MAX;

// A handle is an index in its low bits and a generation, never 0, in the rest. It has 32 bits so that scripts
// can hold it as a plain number.
inline constexpr uint32_t handle_index_bits = 21;

constexpr ebt_npc make_handle(NpcIndex index, uint32_t generation) {
    return generation << handle_index_bits | index;
}

constexpr NpcIndex index_in(ebt_npc handle) {
    return handle & ((1U << handle_index_bits) - 1);
}

// Whether its index has a generation left.
constexpr bool has_successor(ebt_npc handle) {
    return handle + make_handle(0, 1) > handle;
}

// An NPC's entry in one of those arrays, which grows if the NPC is the latest.
template <class Entries>
auto& entry_for(Entries& entries, NpcIndex npc) {
    return npc == entries.size() ? entries.emplace_back() : entries[npc];
}

} // namespace ebertan::core
