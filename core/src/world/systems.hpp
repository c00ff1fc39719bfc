#pragma once

#include "combat/combat.hpp"
#include "combat/rating.hpp"
#include "navigation/walkers.hpp"
#include "perception/perception.hpp"
#include "story/story.hpp"
#include "story/tasks.hpp"

namespace ebertan::core {

// The simulation without its behaviours: all that senses are read from, and that intents act on.
struct Systems {
    explicit Systems(const ScenarioDefinition& scenario)
        : scene(scenario), perception(scene), post(scene), movers(scene.terrain, scenario.movers),
          walkers(scene, movers, scenario.navigation), combat(scene, perception, post, scenario),
          rating(scene, combat, scenario.rating), tasks(scene), objects(scene, scenario.objects),
          story(scene, objects, scenario.story) {}

    Scene scene;
    Perception perception;
    Post post;
    Movers movers;
    Walkers walkers;
    Combat combat;
    RatingSelector rating;
    Tasks tasks;
    Objects objects;
    Story story;
};

} // namespace ebertan::core
