#pragma once

#include "claims/claims.hpp"
#include "combat/rating.hpp"
#include "ground/ground.hpp"
#include "places/places.hpp"
#include "simulation/bodies.hpp"
#include "simulation/poses.hpp"
#include "squads/formations.hpp"
#include "story/story.hpp"
#include "walking/steering.hpp"

namespace ebertan::core {

// The subsystems that hold what changes in every tick. Each is given only those that it needs, and nothing
// below `simulation` knows of them all.
struct State {
    State(const ScenarioDefinition& scenario, const Vocabulary& names, Ground& ground, const ebt_host& host,
          const ParallelFor& threads, Game& game, const Log& log)
        : scene(scenario, ground.terrain, ground.occupants, names.variables, game),
          perception(scene, scenario.game), detail(scene, scenario),
          walkers(scene, ground.movers, scenario, threads), steering(scene, walkers, scenario.game),
          squads(scene, scenario.squads),
          combat(scene, perception, post, detail, scenario, names.actions, squads),
          rating(scene, combat, forecaster, scenario.rating), tasks(scene, scenario.navigation),
          objects(scene, scenario.objects), story(scene, objects, scenario.story),
          claims(scene, objects, walkers, steering, ground.movers, scenario),
          minds(host, scene, senses, combat, detail),
          places(scene, perception, walkers, steering, objects, minds, ground.movers, scenario),
          bodies(scene, walkers, steering, minds, log) {}

    Scene scene;
    Perception perception;
    Post post{scene, perception};
    Detail detail;
    Walkers walkers;
    Steering steering;
    Squads squads;
    Formations formations{scene, squads, walkers, steering};
    Combat combat;
    Forecaster forecaster{scene, perception, combat};
    RatingSelector rating;
    Tasks tasks;
    Objects objects;
    Story story;
    Claims claims;
    Senses senses{scene, perception, walkers, combat, tasks};
    Minds minds;
    Places places;
    Bodies bodies;
    Poses poses{scene, walkers, steering, minds};
};

} // namespace ebertan::core
