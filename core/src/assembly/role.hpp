#pragma once

#include "assembly/behaviour.hpp"

namespace ebertan::core {

// An action selector at work in one world.
struct Selector {
    explicit Selector(const Found<ebt_selector>& found)
        : library(*found.library), instance(*found.descriptor) {}

    Library library; // which keeps its code there
    Instance<ebt_selector> instance;
    Footprint footprint;
};

// A behaviour as one <NPC>, one <Spawn> or a game sets it up.
struct Role {
    [[nodiscard]] bool is_chosen() const { return choice && !choice->name.empty(); } // by the game

    Behaviour* behaviour = nullptr;
    std::shared_ptr<const Settings> settings = nullptr;
    uint32_t behaviour_index = 0; // among the world's
    uint32_t every = 1;           // ticks
    uint32_t start_state = 0;
    Selector* selector = nullptr; // null for the rating selector
    std::string name;             // as it was asked for, which is how a save knows it

    // Null for one that is as the scenario has it. Any other lasts while an NPC has it, or anything else shares
    // this. It is blank for a scenario's role in which a name has come to mean another NPC.
    std::shared_ptr<const BehaviourChoice> choice = nullptr;
};

} // namespace ebertan::core
