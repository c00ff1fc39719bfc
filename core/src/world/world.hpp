#pragma once

#include "world/mover_hooks.hpp"
#include "world/repertoire.hpp"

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
    [[nodiscard]] Movers& movers() { return systems_.movers; }
    [[nodiscard]] uint64_t path_work() const { return systems_.walkers.work_done(); }
    [[nodiscard]] const Minds& minds() const { return minds_; }
    [[nodiscard]] const std::deque<Behaviour>& behaviours() const { return repertoire_.behaviours(); }

private:
    using Respawn = std::pair<uint32_t, NpcIndex>; // the tick first

    void set_up_movers();
    void populate();
    void give_behaviours();
    void give_tasks(NpcIndex npc);

    void apply_inputs();
    void respawn();
    void act();
    void tell(const Remark& remark);
    void bury(NpcIndex npc);

    ScenarioDefinition scenario_;
    Surroundings surroundings_;
    Systems systems_;
    Minds minds_;
    Host host_;
    Repertoire repertoire_;
    std::deque<MoverHooks> mover_hooks_;
    std::vector<const GroupDefinition*> groups_; // by NPC
    std::priority_queue<Respawn, std::vector<Respawn>, std::greater<>> respawns_;
    std::vector<NpcIndex> respawned_;
};

} // namespace ebertan::core
