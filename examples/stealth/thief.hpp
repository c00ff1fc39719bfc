// The player: a character with no behaviour, whom the game moves itself.
#pragma once

#include <ebertan/ebertan.hpp>

class Thief {
public:
    Thief(ebertan::World& world, ebertan::Cell start);

    [[nodiscard]] ebt_npc npc() const { return npc_; }

    void crouch(bool crouches);
    void throw_pebble(ebertan::Cell at);

    // Goes one frame's way, round the walls. Returns true once there.
    bool walk_towards(ebertan::Cell goal, float seconds);

private:
    ebertan::World& world_;
    ebt_point position_;
    ebt_npc npc_;
    bool crouches_ = false;
};
