#pragma once

#include "live/control.hpp"

#include <optional>
#include <set>

namespace ebertan::studio {

// Why the studio has paused by itself.
struct Notice {
    std::string text;
    ebt_npc npc = 0;
    uint32_t tick = 0;
};

// Notices who comes to be in the state of a breakpoint, in whatever way; and the story's end.
class Tripwires {
public:
    // Throws if a new one names what the world lacks. One that is set already may stay, even if a reload has
    // since taken its state away.
    void check(const World& world, const controls::Breakpoints& breakpoints) const;
    void set(controls::Breakpoints breakpoints) { breakpoints_ = std::move(breakpoints); }
    [[nodiscard]] const controls::Breakpoints& all() const { return breakpoints_; }

    // Whoever is in such a state now has not just entered it.
    void settle(World& world) { within_ = find_all_within(world); }

    // After one or more ticks.
    std::optional<Notice> follow(World& world);

private:
    using Within = std::set<std::tuple<ebt_npc, std::string, std::string>>; // with its behaviour and state

    [[nodiscard]] Within find_all_within(World& world) const;
    [[nodiscard]] std::optional<Notice> notice_of(const World& world, const ebt_event& event,
                                                  const Within& before) const;

    controls::Breakpoints breakpoints_;
    Within within_;
};

} // namespace ebertan::studio
