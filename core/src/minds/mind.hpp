#pragma once

#include "assembly/role.hpp"
#include "minds/seats.hpp"

namespace ebertan::core {

constexpr ebt_intent first_intent(uint32_t state) {
    return {.size = sizeof(ebt_intent), .state = state, .damage_scale = 1, .healing_scale = 1};
}

// What drives one NPC. While it thinks, this, its memory and its lane's outbox are all that it may change.
struct Mind {
    ebt_intent intent = first_intent(0); // checked, and standing
    const Role* role = nullptr;          // null for a character that nothing drives
    uint32_t seat_number = 0;
    uint32_t turn = 0;         // spreads those who think at one interval over the ticks
    uint32_t shown_state = 0;  // the last that an event told of
    uint32_t busy_until = 0;   // the last tick in which it moves or casts, and so does not rest
    float last_turn = 0;       // degrees, in the last tick
    uint8_t nonsense_told = 0; // a bit for each kind
    bool running = false;      // its behaviour has it: from `add` to `remove`
    bool faulted = false;
    bool suspended : 1 = false;
    bool has_thought : 1 = false; // since `add`

    [[nodiscard]] Seat seat() const { return Seats::numbered(seat_number); }
    [[nodiscard]] bool is_driven() const { return role != nullptr && !suspended; }
};

} // namespace ebertan::core
