#pragma once

#include "claims/claims.hpp"
#include "minds/minds.hpp"
#include "walking/steering.hpp"

namespace ebertan::core {

// A behaviour that knows only cells says where to go, and not on which floor. That is its own, unless it has
// just sensed something in that cell on another. Called while the tick's messages and stimuli are still there.
void find_floors_meant(const Scene& scene, const Minds& minds, const Perception& perception, const Post& post,
                       const Claims& claims, Steering& steering);

} // namespace ebertan::core
