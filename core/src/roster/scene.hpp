#pragma once

#include "foundation/moment.hpp"
#include "ground/terrain/terrain.hpp"
#include "roster/event_log.hpp"
#include "roster/roster.hpp"

namespace ebertan::core {

// The place, the time, who there is and what they have just done: what every subsystem works on.
struct Scene {
    Scene(const ScenarioDefinition& scenario, const Terrain& its_terrain, std::span<NpcIndex> occupants,
          std::span<const std::string> variable_names, Game& its_game)
        : now{scenario.seed, scenario.tick_rate}, terrain(its_terrain), space(terrain, scenario),
          roster(space, occupants, scenario, variable_names), events(now), game(its_game),
          known_names(scenario.known_names) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    Moment now;
    const Terrain& terrain; // without a map, nobody's cell is on it
    const Space space;
    Roster roster;
    EventLog events;
    Game& game;
    const KnownNames& known_names;
};

} // namespace ebertan::core
