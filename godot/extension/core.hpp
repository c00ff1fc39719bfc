#pragma once

#include "functions.hpp"
#include "studio.hpp"
#include "threads.hpp"

#include <map>
#include <unordered_set>

#include <ebertan/ebertan.hpp>

namespace ebertan::godot {

// What an EbertanCore holds. The world uses the members that come before it.
struct Core {
    World& world() {
        if (!made) {
            throw std::logic_error("the world has not been loaded yet");
        }
        return *made;
    }

    // The world answers no questions during a tick, but a behaviour's host does.
    [[nodiscard]] const ebt_call* thinking() const { return functions ? functions->thinking() : nullptr; }

    Space space;
    Threads threads;
    std::optional<Functions> functions;
    Variant is_hidden; // a Callable that takes the two ends of a ray
    std::optional<World> made;
    std::optional<Studio> studio;

    Variant
        call_first; // a Callable for the next public method to call first, so that new agents are NPCs by then
    std::unordered_set<ebt_npc> with_agents;
    std::map<int64_t, Snapshot> snapshots;
    int64_t last_snapshot = 0;
    std::string last_error;
};

// The API takes null for a name that is left out.
inline const char* or_null(const std::string& name) {
    return name.empty() ? nullptr : name.c_str();
}

} // namespace ebertan::godot
