// What a game, a task script or a command can do to the world, outside the think phase. Each throws
// Nonsensical.
#pragma once

#include "world/request_check.hpp"

namespace ebertan::core {

void give_task(Systems& systems, ebt_npc npc, const ebt_task* task, uint32_t how);
void cancel_tasks(Systems& systems, ebt_npc npc);
void set_variable(Systems& systems, ebt_npc npc, ebt_variable variable, float value);
void raise_story_event(Systems& systems, const char* object, const char* event, ebt_npc npc);

// Fails if no character of the world has such a variable.
ebt_variable variable_named(const Variables& variables, std::string_view name);

// The same, as plugins call them.
const ebt_director& director();

} // namespace ebertan::core
