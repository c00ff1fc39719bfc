#pragma once

#include "combat/combat.hpp"
#include "combat/rating.hpp"
#include "perception/perception.hpp"
#include "story/story.hpp"
#include "story/tasks.hpp"
#include "walking/walkers.hpp"

namespace ebertan::core {

// The simulation without its behaviours: all that senses are read from, and that intents act on.
struct Systems {
    Systems(const ScenarioDefinition& scenario, const ParallelFor& threads)
        : scene(scenario), perception(scene), post(scene, perception.neighbours()),
          detail(scene, scenario.detail), movers(scene.terrain, scenario.movers),
          walkers(scene, movers, scenario.navigation, threads), combat(scene, perception, post, scenario),
          rating(scene, combat, scenario.rating), tasks(scene), objects(scene, scenario.objects),
          story(scene, objects, scenario.story) {}

    // One that no behaviour drives is a player.
    void set_driven(NpcIndex npc, bool driven) {
        walkers.set_gives_way(npc, driven);
        detail.set_player(npc, !driven);
    }

    Scene scene;
    Perception perception;
    Post post;
    Detail detail;
    Movers movers;
    Walkers walkers;
    Combat combat;
    RatingSelector rating;
    Tasks tasks;
    Objects objects;
    Story story;
};

} // namespace ebertan::core
