// Going where the routine says, and pottering about there.
#include "draws.hpp"
#include "machine.hpp"

#include <utility>

namespace villager {
namespace {

using ebertan::Npc;

State state_for(Period period) {
    constexpr std::array by_period{State::Home, State::Work, State::Gather, State::Home, State::Sleep};
    return by_period[static_cast<size_t>(period)];
}

const char* time_for(Period period) {
    constexpr std::array by_period{"time to be up", "time to work", "time to gather", "time to be at home",
                                   "time to sleep"};
    return by_period[static_cast<size_t>(period)];
}

} // namespace

State live(Npc npc, State state, const Settings& settings, Memory& memory) {
    if (npc.has_task()) {
        memory.period.reset();
        npc.follow_task();
        return npc.moving() ? npc.turn_to(State::Walk, "its task leads on")
                            : npc.turn_to(State::Work, "its task has it wait");
    }
    const Period period = settings.routine.period_at(npc.tick(), memory.habits);
    const State there = state_for(period);
    const bool is_out = there == State::Work || there == State::Gather;
    if (memory.period != period || (state == there && is_out && npc.tick() >= memory.wait_until)) {
        const bool strolls = std::exchange(memory.period, period) == period;
        const Cell spot = spot_near(npc, memory.habits.place_for(period), is_out ? settings.stroll : 0);
        if (!is_same(spot, npc.cell())) {
            npc.go_to(spot);
            return npc.turn_to(State::Walk, strolls ? "takes a stroll" : time_for(period));
        }
    } else if (state == there || npc.moving()) {
        return state;
    }
    npc.stand();
    memory.wait_until = npc.tick() + draw_below(npc, PauseDraw, size_t{2} * settings.pause);
    return npc.turn_to(there, state == State::Walk ? "its walk is over" : time_for(period));
}

} // namespace villager
