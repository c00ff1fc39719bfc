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

struct LastSeen {
    ebt_npc enemy = 0;
    Cell cell{};
    uint32_t tick = 0;
};

// Who sees whom. Rays are most of a tick's cost, so a look casts them only at enemies, whom every behaviour
// cares about. Anyone else is looked for when a behaviour asks.
class Perception {
public:
    explicit Perception(const Scene& scene) : scene_(scene) {}

    // For an NPC that has just been added to the roster.
    void enrol(NpcIndex npc);

    // Sorts the living by place, for `scan`.
    void locate_everyone() { neighbours_.rebuild(scene_.terrain.grid(), scene_.roster); }
    void forget_locations() { neighbours_.clear(); }
    [[nodiscard]] const NeighbourGrid& neighbours() const { return neighbours_; }

    // The sense phase: everyone who is due takes a look. They must have been located.
    void look_around(const ParallelFor& parallel_for);

    void look_again_soon(NpcIndex npc) { looks_[npc].overdue = true; }

    // Drops what it saw, and has it look at the next tick.
    void forget(NpcIndex npc) {
        looks_[npc] = {looks_[npc].period};
        last_seen_[npc] = {};
    }

    // The NPC's own to change while it thinks.
    [[nodiscard]] LastSeen& last_seen(NpcIndex npc) { return last_seen_[npc]; }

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
    [[nodiscard]] bool can_see(NpcIndex npc, NpcIndex other) const;

    void transfer(Archive& archive);

private:
    struct Look {
        uint16_t period = 1; // ticks
        uint8_t count = 0;
        bool more = false;
        bool overdue = true;
    };

    void look(NpcIndex npc);
    [[nodiscard]] bool in_view(NpcIndex npc, Cell cell) const;
    [[nodiscard]] bool sees(NpcIndex npc, Eye eye, NpcIndex other) const;
    [[nodiscard]] bool sees_light(NpcIndex npc, Eye eye, Eye bearer, float radius) const;

    const Scene& scene_;
    NeighbourGrid neighbours_;
    std::vector<LastSeen> last_seen_;
    std::vector<Look> looks_;
    std::vector<ebt_npc> enemies_; // a row for each NPC
    uint32_t row_length_ = 0;
};

} // namespace ebertan::core
