#include "window.hpp"

#include <cstdlib>

namespace planner {
namespace {

using ebertan::Cell;

constexpr float hopeless = -1e5F;
constexpr float steering_tolerance = 0.1F;

} // namespace

void Window::open(Cell centre, const Aim& aim) {
    centre_ = centre;
    aim_ = aim;
    surveyed_ = 0;
    treacherous_ = 0;
    iteration_ = {};
    spots_.fill({});
    values_.fill(hopeless);
}

void Window::close_cell(Cell cell) {
    if (depth_of(cell) >= 0) {
        spots_[state_of(cell)].closed = 1;
    }
}

void Window::work_on(ebertan::Npc npc, uint32_t work) {
    for (; work > 0 && !surveyed(); --work) {
        survey(npc, surveyed_++);
    }
    if (treacherous()) {
        iteration_.advance(*this, values_, steering_tolerance, work);
    }
}

void Window::survey(ebertan::Npc npc, uint32_t state) {
    const Cell cell = cell_of(state);
    Spot& spot = spots_[state];
    const std::optional<ebt_ground> ground = npc.ground(cell);
    if (!ground || spot.closed != 0 || !npc.can_stand(cell)) {
        return;
    }
    spot.cost = ground->cost;
    spot.slip = ground->slip;
    spot.pain = ground->hazard * aim_.caution;
    treacherous_ = treacherous() || spot.slip > 0 || spot.pain > 0 ? 1 : 0;

    const float to_go = ebertan::distance(cell, aim_.goal);
    const bool on_edge = depth_of(cell) == 0;
    if (to_go == 0 || (on_edge && depth_of(aim_.goal) < 0 && to_go <= aim_.way_out)) {
        // Counted from `way_out`, so that a far goal costs no precision.
        values_[state] = to_go == 0 ? 0 : aim_.way_out - to_go;
        return;
    }
    for (uint32_t direction = 0; direction < direction_count; ++direction) {
        const Cell next{cell.x + directions[direction].x, cell.z + directions[direction].z};
        if (depth_of(next) >= 0 && spots_[state_of(next)].closed == 0 && npc.can_step(cell, next)) {
            spot.steps |= static_cast<uint8_t>(1U << direction);
        }
    }
}

int64_t Window::depth_of(Cell cell) const {
    return reach - std::max(std::abs(int64_t{cell.x} - centre_.x), std::abs(int64_t{cell.z} - centre_.z));
}

std::optional<Cell> Window::step_from(Cell cell) const {
    if (depth_of(cell) < 0) {
        return std::nullopt;
    }
    const std::optional<Decision> best = decide(*this, values_, state_of(cell));
    if (!best || best->choice == give_up) {
        return std::nullopt;
    }
    return Cell{cell.x + directions[best->choice].x, cell.z + directions[best->choice].z};
}

uint32_t Window::state_of(Cell cell) const {
    return static_cast<uint32_t>((cell.z - centre_.z + reach) * side + cell.x - centre_.x + reach);
}

Cell Window::cell_of(uint32_t state) const {
    const auto number = static_cast<int32_t>(state);
    return {centre_.x - reach + number % side, centre_.z - reach + number / side};
}

} // namespace planner
