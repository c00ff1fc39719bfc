#include "walking/gathering.hpp"

#include <algorithm>

namespace ebertan::core {

// Floods outwards from the goal, through the crowd, so that no room is found beyond a wall. Those who are
// squeezing through it count too: their cells are no room, or everyone would chase them.
Gathering::Room Gathering::find_room(const Feet& feet, NpcIndex npc, uint32_t most_cells) {
    constexpr float as_good = 1; // cells farther than the very nearest; it saves a walk around the crowd
    const StepGraph& graph = feet.graph(npc);
    const Grid& grid = graph.grid();
    const Cell goal = feet.walkers[npc].goal;
    const Cell here = feet.cell(npc);
    was_offered_.resize(grid.cell_count());
    offer(grid, goal, grid.index(goal));

    std::optional<Cell> best;
    float farthest = unlimited;
    while (!open_.empty() && offered_.size() < most_cells &&
           distance(goal, grid.cell(open_.front().second)) <= farthest) {
        std::pop_heap(open_.begin(), open_.end(), std::greater<>());
        const CellIndex index = open_.back().second;
        const Cell cell = grid.cell(index);
        open_.pop_back();
        if (cell == here || feet.scene.roster.occupant(cell) == nobody) {
            // One who must come within reach takes no cell beyond it while there is one inside.
            const float apart = distance(goal, cell);
            const float within = feet.walkers[npc].within;
            farthest =
                std::min({farthest, cell == goal ? 0 : apart + as_good, apart <= within ? within : unlimited});
            best = best && squared_distance(here, *best) <= squared_distance(here, cell) ? best : cell;
            continue;
        }
        for (Direction direction = 0; direction < direction_count; ++direction) {
            if (graph.can_step(cell, direction)) {
                offer(grid, goal, graph.neighbour(index, direction));
            }
        }
    }

    bool at_the_crowd = best != goal && was_offered_[grid.index(feet.next_cell(npc))];
    if (offered_.size() >= most_cells) {
        const Walker& ahead = feet.walkers[feet.scene.roster.occupant(feet.next_cell(npc))];
        at_the_crowd = ahead.goal == goal && ahead.end == feet.next_cell(npc);
        best = here;
    }
    const Room room{at_the_crowd ? best : std::nullopt, static_cast<uint32_t>(offered_.size())};
    for (const CellIndex cell : offered_) {
        was_offered_[cell] = false;
    }
    offered_.clear();
    open_.clear();
    return room;
}

void Gathering::offer(const Grid& grid, Cell goal, CellIndex cell) {
    if (!was_offered_[cell]) {
        was_offered_[cell] = true;
        offered_.push_back(cell);
        open_.emplace_back(squared_distance(goal, grid.cell(cell)), cell);
        std::push_heap(open_.begin(), open_.end(), std::greater<>());
    }
}

} // namespace ebertan::core
