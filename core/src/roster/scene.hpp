#pragma once

#include "foundation/moment.hpp"
#include "ground/terrain/terrain.hpp"
#include "roster/event_log.hpp"
#include "roster/roster.hpp"

namespace ebertan::core {

// The place, the time, who there is and what they have just done: what every subsystem works on.
struct Scene {
    Scene(const ScenarioDefinition& scenario, const Terrain& its_terrain, std::span<NpcIndex> occupants,
          std::span<const std::string> variable_names)
        : now{scenario.seed, scenario.tick_rate}, terrain(its_terrain),
          roster(terrain.grid(), occupants, scenario, variable_names), events(now) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    Moment now;
    const Terrain& terrain;
    Roster roster;
    EventLog events;
};

} // namespace ebertan::core
