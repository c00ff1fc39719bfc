// Checks what a behaviour, a script or a game asks of the world, and makes a copy to keep.
#pragma once

#include "story/tasks.hpp"

namespace ebertan::core {

// Each throws Nonsensical.

NpcIndex checked_npc(const Roster& roster, ebt_npc npc);
NpcIndex checked_living(const Roster& roster, ebt_npc npc);
void check_room_for_task(const Roster& roster, const Tasks& tasks, NpcIndex npc);

std::shared_ptr<const Task> checked_task(const Scene& scene, const ebt_task* task);

// A `thinker` other than 0 stands in for the record's sender or source.
Message checked_message(const Scene& scene, const ebt_message* message, ebt_npc thinker = 0);
Stimulus checked_stimulus(const Scene& scene, const ebt_stimulus* stimulus, ebt_npc thinker = 0);

// For the ABI: null if `work` is done, or else why not, kept in `refusal`.
template <class Work>
const char* refusal_of(std::string& refusal, Work work) {
    try {
        work();
        return nullptr;
    } catch (const Nonsensical& nonsense) {
        refusal = nonsense.what();
        return refusal.c_str();
    }
}

} // namespace ebertan::core
