#pragma once

#include "assembly/memory_layout.hpp"
#include "minds/mind.hpp"
#include "minds/motives.hpp"

namespace ebertan::core {

// Minds apart from the behaviours that drive them. Behaviours and states go by name, so that a plugin can
// change.
struct SavedMinds {
    struct Behaviour {
        std::string name;
        MemoryLayout layout;
        std::vector<std::string> states;
        std::string shared;                          // what its NPCs share
        const core::Behaviour* running_on = nullptr; // through a reload

        void transfer(auto& archive) { archive(name, layout, states, shared); }
    };

    // A behaviour that has had NPCs, and may have more.
    struct Idle {
        std::string asked_as;
        uint32_t version = 0;
        std::string shared;
        const core::Behaviour* source = nullptr; // unless it has been stored

        void transfer(auto& archive) { archive(asked_as, version, shared); }
    };

    // What only tools see.
    struct Motive {
        uint32_t reason_tick = 0;
        Reason reason{};
        std::optional<Motives::Offer> offer{};
        std::string notes{};

        [[nodiscard]] bool is_empty() const { return reason.is_empty() && !offer && notes.empty(); }
        void transfer(auto& archive) { archive(reason_tick, reason, offer, notes); }
    };

    struct Driven {
        uint32_t behaviour = 0;
        uint32_t seat_number = 0;
        uint32_t shown_state = 0;
        uint32_t turn = 0;
        uint8_t nonsense_told = 0;
        ebt_intent intent = first_intent(0);
        bool running = false;
        std::string memory; // that the host keeps
        std::string own;    // that the behaviour keeps
        Motive motive{};
    };

    struct Mind {
        uint32_t busy_until = 0;
        float last_turn = 0;
        bool suspended = false;
        std::optional<Driven> driven;
    };

    void transfer(Archive& archive);

    // They have a section of their own, which comes after the rest, and which a save may lack.
    [[nodiscard]] bool has_motives() const;
    void transfer_motives(Archive& archive);

    std::map<uint32_t, uint32_t> next_turns;
    std::map<NpcIndex, std::string> faults;
    std::vector<Behaviour> behaviours;
    std::vector<Idle> idle;
    std::vector<Mind> minds;
};

} // namespace ebertan::core
