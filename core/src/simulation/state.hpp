#pragma once

#include "combat/rating.hpp"
#include "ground/ground.hpp"
#include "simulation/poses.hpp"
#include "story/story.hpp"

namespace ebertan::core {

// The subsystems that hold what changes in every tick. Each is given only those that it needs, and nothing
// below `simulation` knows of them all.
struct State {
    State(const ScenarioDefinition& scenario, const Vocabulary& names, Ground& ground, const ebt_host& host,
          const ParallelFor& threads)
        : scene(scenario, ground.terrain, ground.occupants, names.variables), detail(scene, scenario.detail),
          walkers(scene, ground.movers, scenario.navigation, threads),
          combat(scene, perception, post, scenario, names.actions), rating(scene, combat, scenario.rating),
          tasks(scene, scenario.navigation), objects(scene, scenario.objects),
          story(scene, objects, scenario.story), minds(host, scene, senses, combat, detail) {}

    Scene scene;
    Perception perception{scene};
    Post post{scene, perception.neighbours()};
    Detail detail;
    Walkers walkers;
    Combat combat;
    RatingSelector rating;
    Tasks tasks;
    Objects objects;
    Story story;
    Senses senses{scene, perception, walkers, combat, tasks};
    Minds minds;
    Poses poses{scene, walkers, minds};
};

} // namespace ebertan::core
