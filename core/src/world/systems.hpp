#pragma once

#include "combat/combat.hpp"
#include "combat/rating.hpp"
#include "navigation/walkers.hpp"
#include "perception/perception.hpp"
#include "story/tasks.hpp"

namespace ebertan::core {

// The simulation without its behaviours: all that senses are read from, and that intents act on.
struct Systems {
    explicit Systems(const ScenarioDefinition& scenario)
        : scene(scenario), perception(scene), movers(scene.terrain, scenario.movers),
          walkers(scene, movers, scenario.navigation), combat(scene, perception, scenario),
          rating(scene, combat, scenario.rating), tasks(scene) {}

    Scene scene;
    Perception perception;
    Movers movers;
    Walkers walkers;
    Combat combat;
    RatingSelector rating;
    Tasks tasks;
};

} // namespace ebertan::core
