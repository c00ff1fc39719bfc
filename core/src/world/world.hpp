#pragma once

#include "world/mover_hooks.hpp"
#include "world/repertoire.hpp"
#include "world/task_giver.hpp"

#include <queue>

namespace ebertan::core {

// What a world is given from outside the scenario.
struct Surroundings {
    Catalog catalog;
    Files files;
    Log log;
    ParallelFor parallel_for;
};

// A scenario in play.
class World {
public:
    // Throws InputError.
    World(ScenarioDefinition scenario, Surroundings surroundings);

    void tick();

    [[nodiscard]] uint64_t hash() const;
    [[nodiscard]] const ScenarioDefinition& scenario() const { return scenario_; }
    [[nodiscard]] const Catalog& catalog() const { return surroundings_.catalog; }
    [[nodiscard]] const Scene& scene() const { return systems_.scene; }
    [[nodiscard]] Systems& systems() { return systems_; }
    [[nodiscard]] Movers& movers() { return systems_.movers; }
    [[nodiscard]] uint64_t path_work() const { return systems_.walkers.work_done(); }
    [[nodiscard]] Minds& minds() { return minds_; }
    [[nodiscard]] const std::deque<Behaviour>& behaviours() const { return repertoire_.behaviours(); }

private:
    using Respawn = std::pair<uint32_t, NpcIndex>; // the tick first

    // What the members of one <NPC> or <Spawn> share.
    struct Group {
        const GroupDefinition* definition;
        std::vector<std::shared_ptr<const Task>> tasks;
    };

    void set_up_movers();
    void populate();
    void set_up_story();
    void give_behaviours();
    void give_role(NpcIndex npc, const Role& role, const Source& asker, Diagnostics& diagnostics);
    void give_tasks(NpcIndex npc);

    void apply_inputs();
    void respawn();
    void sense();
    void act();
    void bury(NpcIndex npc);

    ScenarioDefinition scenario_;
    Surroundings surroundings_;
    Systems systems_;
    Minds minds_;
    Host host_;
    Repertoire repertoire_;
    std::deque<MoverHooks> mover_hooks_;
    TaskGiver task_giver_;
    std::deque<Group> groups_;
    std::vector<const Group*> group_of_; // by NPC
    std::priority_queue<Respawn, std::vector<Respawn>, std::greater<>> respawns_;
    std::vector<NpcIndex> respawned_;
};

} // namespace ebertan::core
