// Passing facts from one villager to the next, as messages.
#pragma once

#include "recollection.hpp"

#include <ebertan/plugin/npc.hpp>

namespace villager {

inline constexpr auto gossip_kind = "gossip";

// A message with a fact's `about`, `cell` and `value`, which is its tick.
ebt_message message_of(const char* kind, const Fact& fact);

// Tells its next piece of news to those of its side within `earshot` cells.
void tell_news(ebertan::Npc npc, Recollection& recollection, float earshot);

// It prefers what it saw itself to a report that is up to `trust` ticks newer, unless that is of a death.
void hear_news(ebertan::Npc npc, const ebt_message& gossip, Recollection& recollection, uint32_t trust);

} // namespace villager
