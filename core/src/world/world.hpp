#pragma once

#include "world/mover_hooks.hpp"
#include "world/population.hpp"
#include "world/poses.hpp"
#include "world/profile.hpp"
#include "world/task_giver.hpp"
#include "world/turns.hpp"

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
    // At its start. Throws InputError, with every error that it finds and those that `diagnostics` has already.
    World(ScenarioDefinition scenario, Surroundings surroundings, Diagnostics diagnostics = {});

    // As `save` left it. Throws InputError or Unreadable.
    World(ScenarioDefinition scenario, Surroundings surroundings, Archive& saved, const Swaps& substitutes);

    void tick();
    void save(Archive& archive) { transfer(archive, {}); }

    // Does what behaviours have asked for outside the think phase, so that no request waits between ticks.
    void settle_requests();

    // Lets every behaviour and task script that has faulted start afresh.
    void forgive();

    [[nodiscard]] uint64_t hash() const;
    [[nodiscard]] ebt_profile profile() const;
    [[nodiscard]] const ScenarioDefinition& scenario() const { return scenario_; }
    [[nodiscard]] const Catalog& catalog() const { return surroundings_.catalog; }
    [[nodiscard]] const Files& files() const { return surroundings_.files; }
    [[nodiscard]] const Scene& scene() const { return systems_.scene; }
    [[nodiscard]] Systems& systems() { return systems_; }
    [[nodiscard]] Movers& movers() { return systems_.movers; }
    [[nodiscard]] Minds& minds() { return minds_; }
    [[nodiscard]] Population& population() { return population_; }
    [[nodiscard]] Poses& poses() { return poses_; }
    [[nodiscard]] uint64_t path_work() const { return systems_.walkers.work_done(); }
    [[nodiscard]] const std::deque<Behaviour>& behaviours() const { return repertoire_.behaviours(); }

private:
    void set_up_ground(Diagnostics& diagnostics);
    void set_up_behaviours(Diagnostics& diagnostics);
    void transfer(Archive& archive, const Swaps& substitutes);

    void apply_inputs();
    void sense();
    void act();
    void settle();

    ScenarioDefinition scenario_;
    Surroundings surroundings_;
    Profile profile_{surroundings_.parallel_for};
    Systems systems_{scenario_, surroundings_.parallel_for};
    Minds minds_{systems_};
    Host host_{systems_, minds_, surroundings_.files, surroundings_.log, scenario_.scripts};
    Repertoire repertoire_{scenario_, surroundings_.catalog, host_};
    std::deque<MoverHooks> mover_hooks_;
    Casting casting_{scenario_, surroundings_.catalog, host_, repertoire_};
    Population population_{scenario_, casting_, host_};
    TaskGiver task_giver_{host_};
    Poses poses_{systems_, minds_};
    Turns turns_{systems_, minds_};
};

} // namespace ebertan::core
