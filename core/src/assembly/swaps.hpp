// Behaviours as a game or the command line names them: "GuardFSM", "guard.lua", "luajit:guard.lua",
// "tree:Duel".
#pragma once

#include "assembly/catalog.hpp"
#include "definitions/scenario.hpp"
#include "files/files.hpp"

namespace ebertan::core {

// Points `behaviour` at what `to` names, and keeps its start, interval and parameters. Throws InputError.
void retarget(BehaviourDefinition& behaviour, const std::string& to, const Catalog& catalog,
              const Files& files);

// What `name` is swapped for, or else itself.
const std::string& swapped(const std::string& name, const Swaps& swaps);

// The swaps that do `first` and then `second`.
Swaps combined(Swaps first, const Swaps& second);

// Each NPC is swapped once at most, so two behaviours can change places.
void apply_swaps(ScenarioDefinition& scenario, const Swaps& swaps, const Catalog& catalog, const Files& files);

} // namespace ebertan::core
