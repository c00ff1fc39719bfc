#pragma once

#include "services/claim_services.hpp"
#include "services/director.hpp"
#include "services/dispatcher.hpp"
#include "services/function_services.hpp"
#include "services/mover_hooks.hpp"
#include "services/name_services.hpp"
#include "services/place_services.hpp"
#include "services/request_services.hpp"
#include "services/squad_services.hpp"
#include "services/think_services.hpp"
#include "simulation/namesakes.hpp"
#include "simulation/profile.hpp"
#include "simulation/state.hpp"
#include "simulation/task_giver.hpp"
#include "simulation/turns.hpp"

namespace ebertan::core {

// A scenario in play: its content, its ground and its state, and the tick that moves the state on. Only a
// game's inputs, `persistence` and `api` see it whole.
class World {
public:
    // With nobody in it. The names get their ids first. A reload may pass on the ground and the host.
    World(Content its_content, std::shared_ptr<Ground> its_ground, const ParallelFor& its_threads,
          const Vocabulary& names = {}, std::shared_ptr<Host> its_host = nullptr);

    ~World() { repertoire.end(); }
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    // At its start. Throws InputError, with every error that it finds and those of the content.
    static std::unique_ptr<World> begin(Content content, const ParallelFor& threads);

    // The steps of setting a world up, before and after it has its bodies.
    void set_up_ground(Repertoire::Bequest bequest, Diagnostics& diagnostics);
    void prepare_paths(bool is_new = false);
    void set_up_behaviours(Diagnostics& diagnostics);

    // Has the host and the ground call on this world, and no other that shares them.
    void take_charge();

    void tick();

    // Those who have lost their last hp.
    void bury_the_dead();

    // Lets every behaviour and task script that has faulted start afresh.
    void forgive();

    [[nodiscard]] uint64_t hash() const;
    [[nodiscard]] ebt_profile profile() const;
    [[nodiscard]] Vocabulary vocabulary() const;
    // Gives ids to the names that it lacks.
    void learn(const Vocabulary& names);

    // What a snapshot knows its world by.
    const std::shared_ptr<const void> identity = std::make_shared<char>();

    Content content;
    const ParallelFor threads;
    const std::shared_ptr<Host> host;
    const std::shared_ptr<Ground> ground;
    State state;

    Setup setup{*host, content.files, content.log};
    Repertoire repertoire{content, setup};
    Queries queries{content};
    Groups groups{content, state.scene, state.combat, ground->movers};
    Roles roles{state.scene, state.walkers, state.detail, state.combat, state.minds,
                groups,      repertoire,    setup,        content.log};
    Population population{content.scenario, ground->movers, state.scene,   state.perception,
                          state.post,       state.detail,   state.walkers, state.steering,
                          state.bodies,     state.combat,   state.tasks,   state.claims,
                          state.minds,      state.places,   groups,        roles,
                          state.squads};
    Namesakes namesakes{state.scene.roster, state.story, state.tasks, population, roles};

    Director director{state.scene, state.tasks, state.post, state.combat, state.objects, state.story};
    TaskGiver task_giver{*host, state.scene, state.story, state.tasks, director, content.log};
    Dispatcher dispatcher{*host,    state.scene, state.post,  state.tasks,  state.claims, state.minds,
                          director, repertoire,  content.log, state.squads, state.places, queries};

private:
    [[nodiscard]] std::vector<bool> expected_movers() const;
    void apply_inputs();
    void sense();
    void think();
    void act();
    void settle();

    NameServices naming_{state.scene.roster,
                         state.combat.action_names,
                         state.objects,
                         state.story,
                         repertoire,
                         setup,
                         content.scenario.known_names,
                         queries};
    ThinkServices thinking_{*host,        state.scene,      state.perception, state.post,  state.walkers,
                            state.combat, state.forecaster, state.rating,     state.tasks, state.minds};
    RequestServices requesting_{state.scene, state.post, state.tasks, state.minds};
    FunctionServices calling_{*host, state.scene, state.minds, repertoire};
    ClaimServices claiming_{state.scene, state.claims, state.minds};
    SquadServices sharing_{state.perception, state.squads, state.formations, state.minds};
    PlaceServices placing_{state.scene, state.perception.sight(), state.places, state.minds};
    std::deque<MoverHooks> mover_hooks_;
    Turns turns_{state.scene,  state.perception, state.detail, state.walkers, state.steering,
                 state.combat, state.tasks,      state.senses, state.minds,   state.formations};
    Profile profile_{threads};
};

} // namespace ebertan::core
