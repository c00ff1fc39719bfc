#pragma once

#include "behaviours/behaviour.hpp"

namespace ebertan::core {

// A behaviour as one <NPC> or <Spawn> sets it up.
struct Role {
    Behaviour* behaviour = nullptr;
    std::string name; // as it was asked for, which is how a save knows it
    const ebt_value* parameters = nullptr;
    const void* settings = nullptr;
    const Instance<ebt_selector>* selector = nullptr; // null for the rating selector
    uint32_t start_state = 0;
    uint32_t every = 1; // ticks
};

constexpr ebt_intent first_intent(uint32_t state) {
    return {.size = sizeof(ebt_intent), .state = state, .damage_scale = 1, .healing_scale = 1};
}

// What drives one NPC. While it thinks, this and its lane are all that it may change.
struct Mind {
    ebt_intent intent = first_intent(0); // checked, and standing
    const Role* role = nullptr;          // null for a character that nothing drives
    uint32_t seat_number = 0;
    uint32_t turn = 0;         // spreads those who think at one interval over the ticks
    uint32_t shown_state = 0;  // the last that an event told of
    uint32_t busy_at = 0;      // the last tick in which it moved or cast
    float last_turn = 0;       // degrees, in the last tick
    uint8_t nonsense_told = 0; // a bit for each kind
    bool running = false;      // its behaviour has it: from `add` to `remove`
    bool faulted = false;
    bool suspended = false;

    [[nodiscard]] Behaviour::Seat seat() const { return role->behaviour->seat_numbered(seat_number); }
    [[nodiscard]] bool is_driven() const { return role != nullptr && !suspended; }

    template <class What>
    void request(What what) const {
        std::vector<Request>& requests = seat().lane->requests;
        Request& made = requests.emplace_back();
        made.npc = seat().lane->members[seat().slot];
        made.order = static_cast<uint32_t>(requests.size());
        made.what.emplace<What>(std::move(what));
    }

    void remark(uint32_t event, std::string text) const { request(Remark{event, std::move(text)}); }

    void fault(std::string message) {
        if (!faulted) {
            faulted = true;
            remark(EBT_EVENT_FAULT, std::move(message));
        }
    }
};

} // namespace ebertan::core
