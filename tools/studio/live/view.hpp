#pragma once

#include "live/chronicle.hpp"
#include "live/cost_window.hpp"
#include "live/journal.hpp"
#include "live/pilot.hpp"

namespace ebertan::studio {

// A world at one tick, with what the studio knows of it besides.
struct View {
    World& world;
    const Journal& journal;
    const Chronicle& chronicle;
    const CostWindow& costs;
    const Pilot& pilot;

    // As the world runs it at this tick, whatever the disk has now.
    [[nodiscard]] std::optional<std::string> text_of(const std::string& path) const {
        return world.text_in_use(path);
    }
};

} // namespace ebertan::studio
