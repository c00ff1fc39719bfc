#pragma once

#include "navigation/pathfinder.hpp"
#include "roster/scene.hpp"

#include <span>

namespace ebertan::core {

struct Destination {
    Cell goal;
    float within = 0;   // cells
    bool moves = false; // a moving goal is not worth a new path for each of its steps
};

// Moves NPCs a cell at a time. A step takes its new cell at once, and then takes time.
// Each call is one NPC's turn in the act phase. Speeds are in cells a second.
class Walkers {
public:
    explicit Walkers(Scene& scene) : scene_(scene), paths_(scene.terrain) {}

    // Makes room for the roster's latest NPC.
    void add() { walkers_.emplace_back(); }

    void stand(NpcIndex npc);

    // Returns whether its last step takes this tick too. If not, it may walk or flee.
    bool finish_step(NpcIndex npc) {
        if (mid_step(npc)) {
            walkers_[npc].movement = EBT_MOVEMENT_UNDER_WAY;
        }
        return mid_step(npc);
    }
    void walk(NpcIndex npc, const Destination& destination, float speed);
    void flee(NpcIndex npc, std::span<const Cell> threats, std::optional<Cell> refuge, float speed);

    // EBT_MOVEMENT_*
    [[nodiscard]] uint32_t movement(NpcIndex npc) const { return walkers_[npc].movement; }
    [[nodiscard]] bool mid_step(NpcIndex npc) const { return walkers_[npc].ready_at >= scene_.now.tick + 1; }
    [[nodiscard]] bool can_stand(Cell cell) const { return paths_.graph().can_stand(cell); }

private:
    static constexpr Cell nowhere{-1, -1};

    struct Walker {
        Steps steps;
        Cell goal = nowhere; // that `steps` lead to
        double ready_at = 0; // in ticks, with the fraction that keeps its speed true
        uint32_t movement = EBT_MOVEMENT_IDLE;
        uint32_t waited = 0; // ticks
    };

    bool plan(NpcIndex npc, const Destination& destination);
    bool go_around(NpcIndex npc);
    void step(NpcIndex npc, Direction direction, float speed);
    [[nodiscard]] bool is_free(NpcIndex npc, Direction direction) const;

    Scene& scene_;
    Pathfinder paths_;
    std::vector<Walker> walkers_;
    Steps detour_;
};

} // namespace ebertan::core
