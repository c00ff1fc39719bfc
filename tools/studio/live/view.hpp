#pragma once

#include "live/cost_window.hpp"
#include "live/journal.hpp"
#include "live/pilot.hpp"

namespace ebertan::studio {

// A world at one tick, with what the studio knows of it besides.
struct View {
    World& world;
    const Journal& journal;
    Graphs& graphs;
    const CostWindow& costs;
    const Pilot& pilot;
};

} // namespace ebertan::studio
