#include "live/tripwires.hpp"

#include "live/lookup.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::studio {
namespace {

void check_breakpoint(const World& world, const Breakpoint& breakpoint) {
    const std::vector<ebt_behaviour_cost> behaviours = world.costs();
    const auto found = std::ranges::find_if(behaviours, [&](const ebt_behaviour_cost& behaviour) {
        return behaviour.name == breakpoint.behaviour;
    });
    if (found == behaviours.end()) {
        throw std::runtime_error(fmt::format(R"(the world has no behaviour "{}")", breakpoint.behaviour));
    }
    const auto states = state_names(world, static_cast<uint32_t>(found - behaviours.begin()));
    if (std::ranges::count(states, breakpoint.state) == 0) {
        throw std::runtime_error(
            fmt::format(R"({} has no state "{}")", breakpoint.behaviour, breakpoint.state));
    }
    if (breakpoint.npc != 0 && !look_up(world, breakpoint.npc)) {
        throw std::runtime_error(fmt::format("there is no NPC {}", breakpoint.npc));
    }
}

// One for a single NPC stays with it, whatever behaviour it is given.
bool concerns(const Breakpoint& breakpoint, const ebt_npc_info& npc) {
    return npc.behaviour != nullptr &&
           (breakpoint.npc == 0 ? breakpoint.behaviour == npc.behaviour : breakpoint.npc == npc.npc);
}

// A statechart is in more states than the one that events name.
bool is_in(World& world, const ebt_npc_info& npc, const std::string& state, bool may_be_in_several) {
    if (npc.state != nullptr && state == npc.state) {
        return true;
    }
    if (!may_be_in_several) {
        return false;
    }
    const ebt_activity activity = world.activity(npc.npc);
    return std::ranges::any_of(unstrided(activity.active, activity.active_count, activity.active_stride),
                               [&](const ebt_active& active) { return state == active.name; });
}

Notice entering(const ebt_npc_info& npc, std::string_view state, uint32_t tick) {
    return {fmt::format("{} entered {}.", npc.name, state), npc.npc, tick};
}

} // namespace

void Tripwires::check(const World& world, const controls::Breakpoints& breakpoints) const {
    for (const Breakpoint& breakpoint : breakpoints) {
        if (std::ranges::count(breakpoints_, breakpoint) == 0) {
            check_breakpoint(world, breakpoint);
        }
    }
}

Tripwires::Within Tripwires::find_all_within(World& world) const {
    Within within;
    if (breakpoints_.empty()) {
        return within;
    }
    const std::vector<ebt_behaviour_cost> behaviours = world.costs();
    for (const ebt_npc_info& npc : world.npcs()) {
        for (const Breakpoint& breakpoint : breakpoints_) {
            if (npc.alive != 0 && concerns(breakpoint, npc) &&
                is_in(world, npc, breakpoint.state, is_machine(behaviours[npc.behaviour_index]))) {
                within.emplace(npc.npc, npc.behaviour, breakpoint.state);
            }
        }
    }
    return within;
}

// A state that is left again at once shows only in the events: as the one entered, or as the one left.
std::optional<Notice> Tripwires::notice_of(const World& world, const ebt_event& event,
                                           const Within& before) const {
    if (event.type == EBT_EVENT_END) {
        const std::optional<ebt_npc_info> winner = look_up(world, event.npc);
        const std::string won = winner ? fmt::format(" {} has won.", winner->name) : "";
        return Notice{fmt::format("The story has ended in {}.{}", event.name, won), event.npc, event.tick};
    }
    for (const Breakpoint& breakpoint : breakpoints_) {
        const std::string& state = breakpoint.state;
        if (event.type != EBT_EVENT_STATE || (state != event.name && state != event.text)) {
            continue;
        }
        if (const std::optional<ebt_npc_info> npc = look_up(world, event.npc);
            npc && concerns(breakpoint, *npc) &&
            (state == event.name || !before.contains({event.npc, npc->behaviour, state}))) {
            return entering(*npc, state, event.tick);
        }
    }
    return std::nullopt;
}

std::optional<Notice> Tripwires::follow(World& world) {
    const Within before = std::exchange(within_, find_all_within(world));
    for (const ebt_event& event : world.events()) {
        if (std::optional<Notice> notice = notice_of(world, event, before)) {
            return notice;
        }
    }
    for (const auto& one : within_) {
        if (!before.contains(one)) {
            return entering(world.npc(std::get<ebt_npc>(one)), std::get<2>(one), world.info().tick);
        }
    }
    return std::nullopt;
}

} // namespace ebertan::studio
