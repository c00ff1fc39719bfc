// Letting NPCs sleep who only wait.
//
// A think that has changed nothing, and has read only what cannot change without news, would be the same again
// until some time is up. So whatever does or reads anything else marks its members as `restless`, and whatever
// waits for a time sets an alarm.
#pragma once

#include "logic/running/operation.hpp"

namespace ebertan::logic {

// Whether it has no effect, and keeps its value while the NPC does nothing, has no news and sees no enemy.
bool is_steady(const Expression& expression, const ebt_host* host);

// For a condition that only waits for a steady time in a state, it gives the tick at which that may be over.
// Null for any other.
Compiled alarm_for(const Expression& condition, const ebt_host* host, Origin origin);

// It gives a tick that lies in an NPC's memory, plus `offset`.
Compiled alarm_at(Slot<uint32_t> tick, double offset = 0);

// At the end of a think, for those who are not restless.
void let_sleep(const Cohort& cohort, Members members);

} // namespace ebertan::logic
