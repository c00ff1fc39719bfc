// A scenario that was read with errors is still set up, so that one load finds the errors that only a world
// can.
#pragma once

#include "definitions/scenario.hpp"

namespace ebertan::core {

// Drops what could not be read, or puts something harmless in its place, so that it causes no second error.
void put_in_stand_ins(ScenarioDefinition& scenario);

// Nothing is then known of any place: not even whether it lies on the map.
bool has_stand_in_ground(const ScenarioDefinition& scenario);

} // namespace ebertan::core
