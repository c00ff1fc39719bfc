#include "surefoot.hpp"

namespace planner {
namespace {

using ebertan::Cell;
using ebertan::distance;
using ebertan::Npc;
using Memory = Surefoot::Memory;
using State = Surefoot::State;

// It opens a new window this far from the edge of the old one, before it can step blindly into danger.
constexpr int32_t margin = 5;
constexpr double seconds_to_be_stuck = 1;

// Each window must bring it nearer than it has ever been, so it cannot go round in circles.
void open_window(Npc npc, const Surefoot::Settings& settings, Memory& memory) {
    memory.window.open(
        npc.cell(),
        {.goal = npc.senses().task_place, .way_out = memory.nearest - 1, .caution = settings.caution});
}

// A target that it follows moves all the time, which matters only once it is near.
bool goal_has_moved(Npc npc, const Window& window) {
    const Cell goal = npc.senses().task_place;
    return distance(window.aim().goal, goal) * 4 > distance(npc.cell(), goal);
}

bool has_outgrown(Npc npc, State state, const Window& window) {
    const bool on_a_detour =
        state == State::Steer && distance(npc.cell(), window.aim().goal) > window.aim().way_out;
    return window.depth_of(npc.cell()) < (on_a_detour ? 0 : margin);
}

bool is_stuck(Npc npc, State state, Memory& memory) {
    if (state != State::Steer || npc.under_way() || distance(npc.cell(), npc.intent().goal) == 0) {
        memory.stuck_at = npc.tick_after(seconds_to_be_stuck);
    }
    return npc.tick() > memory.stuck_at;
}

void keep_window_current(Npc npc, State state, const Surefoot::Settings& settings, Memory& memory) {
    const float to_go = distance(npc.cell(), npc.senses().task_place);
    const bool new_goal = state == State::Stand || goal_has_moved(npc, memory.window);
    memory.nearest = new_goal ? to_go : std::min(memory.nearest, to_go);

    if (new_goal || has_outgrown(npc, state, memory.window)) {
        open_window(npc, settings, memory);
    } else if (is_stuck(npc, state, memory)) {
        open_window(npc, settings, memory);
        for (const ebt_sighting& other : npc.seen()) {
            memory.window.close_cell(other.cell);
        }
        memory.window.close_cell(npc.intent().goal);
    }
}

} // namespace

Surefoot::Settings::Settings(ebertan::Setup /*setup*/, ebertan::Parameters given)
    : caution(given.number("caution")), work(static_cast<uint32_t>(given.number("work"))) {}

State Surefoot::think(Npc npc, State state, const Settings& settings, Memory& memory) {
    if (!npc.has_task()) {
        npc.stand();
        return State::Stand;
    }
    // XML may start it in any state.
    keep_window_current(npc, npc.happened(EBT_HAPPENED_NEW_TASK) ? State::Stand : state, settings, memory);

    Window& window = memory.window;
    if (!window.ready()) {
        window.work_on(npc, settings.work);
    }
    if (!window.ready() && (window.treacherous() || state != State::Walk)) {
        npc.stand();
        return State::Plan;
    }
    if (const std::optional<Cell> next = window.treacherous() ? window.step_from(npc.cell()) : std::nullopt) {
        npc.go_to(*next);
        return State::Steer;
    }
    npc.follow_task();
    return State::Walk;
}

} // namespace planner
