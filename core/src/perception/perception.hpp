#pragma once

#include "foundation/parallel_for.hpp"
#include "perception/neighbour_grid.hpp"
#include "roster/scene.hpp"

#include <span>

namespace ebertan::core {

inline constexpr uint32_t most_listed = 32;

struct Scan {
    uint32_t count = 0;
    bool more = false; // it sees others too, for whom there was no room
};

// Who sees whom. Rays are most of a tick's cost, so a look casts them only at enemies, whom every behaviour
// cares about. Anyone else is looked for when a behaviour asks.
class Perception {
public:
    explicit Perception(const Scene& scene) : scene_(scene) {}

    // Makes room for the roster's latest NPC.
    void add(NpcIndex npc);

    // Sorts the living by place, for `scan`.
    void locate_everyone() { neighbours_.rebuild(scene_.terrain.grid(), scene_.roster); }

    // The sense phase: everyone who is due takes a look.
    void look_around(const ParallelFor& parallel_for);

    void look_again_soon(NpcIndex npc) { looks_[npc].overdue = true; }

    // Drops what it saw, and has it look at the next tick.
    void forget(NpcIndex npc) { looks_[npc] = {looks_[npc].period}; }

    // Whom it saw at its last look, nearest first. Some may have died since.
    [[nodiscard]] std::span<const ebt_npc> enemies_seen(NpcIndex npc) const {
        return {&enemies_[size_t{npc} * row_length_], looks_[npc].count};
    }
    [[nodiscard]] bool saw_more_enemies(NpcIndex npc) const { return looks_[npc].more; }

    // Of those who still live, by where they stand now; or `nobody`.
    [[nodiscard]] NpcIndex nearest_enemy(NpcIndex npc) const;

    // Casts rays now, and lists the nearest seen whose relation is in the mask.
    [[nodiscard]] Scan scan(NpcIndex npc, uint32_t relations, std::span<ebt_npc> seen) const;

    [[nodiscard]] bool can_see(NpcIndex npc, Eye other) const;

private:
    struct Look {
        uint16_t period = 1; // ticks
        uint8_t count = 0;
        bool more = false;
        bool overdue = true;
    };

    void look(NpcIndex npc);

    const Scene& scene_;
    NeighbourGrid neighbours_;
    std::vector<Look> looks_;
    std::vector<ebt_npc> enemies_; // a row for each NPC
    uint32_t row_length_ = 0;
};

} // namespace ebertan::core
