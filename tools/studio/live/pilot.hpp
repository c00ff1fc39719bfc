#pragma once

#include "live/control.hpp"

#include <deque>
#include <optional>

namespace ebertan::studio {

class Bystanders;

// Moves the NPC that the user has taken over, as a game moves its player. It is a value, so that history can
// keep it beside a save. An order that it refuses throws, and changes nothing.
class Pilot {
public:
    void possess(World& world, ebt_npc npc);
    void walk(World& world, Cell goal);

    // It waits for the action under way to end, and goes after a target that is out of reach.
    void cast(World& world, const orders::Cast& order);

    // Before each tick.
    void steer(World& world);

    [[nodiscard]] ebt_npc npc() const { return npc_; }
    [[nodiscard]] ebt_npc target() const { return target_; }
    [[nodiscard]] const std::deque<Cell>& path() const { return path_; }

private:
    [[nodiscard]] ebt_npc_info living_hero(const World& world) const;
    void set_out(World& world, Cell goal);
    void pursue(World& world, const orders::Cast& order);
    void face(World& world, ebt_npc target) const;
    void stride(World& world);
    bool make_way(World& world, const Bystanders& others);
    void stop();

    ebt_npc npc_ = 0;
    ebt_npc target_ = 0;
    std::deque<Cell> path_;
    Cell passed_{}; // the cell before the path's first
    std::optional<orders::Cast> waiting_;
};

// Why an action cannot start, by one of EBT_CAST_*.
const char* cast_obstacle(uint32_t answer);

} // namespace ebertan::studio
