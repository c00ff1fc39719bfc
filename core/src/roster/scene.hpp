#pragma once

#include "foundation/moment.hpp"
#include "ground/terrain/terrain.hpp"
#include "roster/event_log.hpp"
#include "roster/roster.hpp"

namespace ebertan::core {

// The place, the time, the cast and what they have just done: what every subsystem works on.
struct Scene {
    explicit Scene(const ScenarioDefinition& scenario)
        : now{scenario.seed, scenario.tick_rate}, terrain(scenario.map), roster(terrain.grid(), scenario),
          events(now) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    Moment now;
    Terrain terrain;
    Roster roster;
    EventLog events;
};

} // namespace ebertan::core
