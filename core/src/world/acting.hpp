// One living NPC's turn in the act phase: its state, its action, its step, its task and its rest. Most turns
// concern nobody else, so each is first planned, on any thread, and only what is left is taken in NPC order.
#pragma once

#include "world/mind.hpp"
#include "world/systems.hpp"

namespace ebertan::core {

// What is left of a turn once it is planned.
struct Turn {
    NpcIndex npc;
    Wish wish;
    bool shows_state : 1;
    bool casts : 1;
    bool ends_task : 1;
    bool is_drained : 1; // of its last hp

    [[nodiscard]] bool moves() const { return wish.kind != Wish::Kind::Nothing; }

    // If so it regains only once the turn is taken, as that decides whether it has rested.
    [[nodiscard]] bool exerts() const { return casts || moves(); }
};

// Changes nothing of any other NPC's, and reads of them only where they stand and whether they live.
// Returns whether anything is left, and if so writes it to `left`.
bool plan_turn(Systems& systems, NpcIndex npc, Mind& mind, Turn& left);

void take_turn(Systems& systems, const Turn& turn, Mind& mind);

} // namespace ebertan::core
