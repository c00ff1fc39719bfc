#pragma once

#include "live/chronicle.hpp"
#include "live/cost_window.hpp"
#include "live/journal.hpp"
#include "live/machine_texts.hpp"
#include "live/pilot.hpp"

namespace ebertan::studio {

// A world at one tick, with what the studio knows of it besides.
struct View {
    World& world;
    const Journal& journal;
    const Chronicle& chronicle;
    const CostWindow& costs;
    const Pilot& pilot;
    const MachineTexts& machines;

    // As the world runs it at this tick, whatever the disk has now.
    [[nodiscard]] std::optional<std::string> text_of(const std::string& path) const {
        const auto found = machines.find(path);
        return found == machines.end() ? std::nullopt : std::optional(found->second);
    }
};

} // namespace ebertan::studio
