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

// A small world whose NPCs come and go would use up its indices, so each of the first few has aliases, which
// lie past the last real index.
inline constexpr uint32_t indices_with_aliases = 1024;
inline constexpr uint32_t first_alias = 1954 * indices_with_aliases;

constexpr uint32_t index_or_alias_in(ebt_npc handle) {
    return handle & ((1U << handle_index_bits) - 1);
}

constexpr NpcIndex index_in(ebt_npc handle) {
    const uint32_t index = index_or_alias_in(handle);
    if (index >= first_alias) [[unlikely]] {
        return index % indices_with_aliases;
    }
    return index;
}

// The next handle for the same index, or 0 if it has none left. None is ever given out twice.
constexpr ebt_npc successor_of(ebt_npc handle) {
    if (handle + make_handle(0, 1) > handle) {
        return handle + make_handle(0, 1);
    }
    const uint32_t index = index_or_alias_in(handle);
    const uint32_t alias = index + (index < first_alias ? first_alias : indices_with_aliases);
    return index_in(handle) < indices_with_aliases && alias == index_or_alias_in(alias) ? make_handle(alias, 1)
                                                                                        : 0;
}

// An NPC's entry in one of those arrays, which grows if the NPC is the latest.
template <class Entries>
auto& entry_for(Entries& entries, NpcIndex npc) {
    return npc == entries.size() ? entries.emplace_back() : entries[npc];
}

} // namespace ebertan::core
