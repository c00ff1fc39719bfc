#pragma once

#include "walking/feet.hpp"

namespace ebertan::core {

// Finds room in the crowd that stands around a goal.
class Gathering {
public:
    struct Room {
        std::optional<Cell> cell; // unset if the one who blocks the NPC is no part of such a crowd
        uint32_t work = 0;
    };

    // Of the cells nearest to the goal that nobody else is in, the one nearest to the NPC: perhaps its own.
    // In a crowd of more than `most_cells`, it is its own.
    Room find_room(const Feet& feet, NpcIndex npc, uint32_t most_cells);

private:
    using Candidate = std::pair<int32_t, CellIndex>; // its squared distance from the goal first

    void offer(const Grid& grid, Cell goal, CellIndex cell);

    std::vector<Candidate> open_; // a heap
    std::vector<CellIndex> offered_;
    std::vector<bool> was_offered_; // by cell
};

} // namespace ebertan::core
