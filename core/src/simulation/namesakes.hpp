#pragma once

#include "simulation/population.hpp"
#include "story/story.hpp"

namespace ebertan::core {

// A name means the NPC that bears it now. When a game removes an NPC and adds another of the name, this makes
// the story, the scenario's tasks and all parameters mean the new one.
class Namesakes {
public:
    Namesakes(Roster& roster, Story& story, Tasks& tasks, const Population& population, Roles& roles)
        : roster_(roster), story_(story), tasks_(tasks), population_(population), roles_(roles) {}

    // For one who has just been added.
    void welcome(NpcIndex npc);
    // After a load or a reload, which may bring together a namesake and what names an earlier bearer.
    void welcome_everyone();

private:
    // Returns whether the scenario names it, and meant another.
    bool take_over_in_scenario(NpcIndex npc);

    Roster& roster_;
    Story& story_;
    Tasks& tasks_;
    const Population& population_;
    Roles& roles_;
};

} // namespace ebertan::core
