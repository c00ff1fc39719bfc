#pragma once

#include "minds/minds.hpp"
#include "squads/formations.hpp"

namespace ebertan::core {

// The functions of ebt_host for a thinker's squad, blackboards and awareness.
class SquadServices {
public:
    SquadServices(const Perception& perception, const Squads& squads, const Formations& formations,
                  Minds& minds)
        : perception_(perception), squads_(squads), formations_(formations), minds_(minds) {}

    [[nodiscard]] uint32_t awareness(const ebt_senses* npc, ebt_npc other, ebt_awareness* out) const;
    [[nodiscard]] uint32_t squad(const ebt_senses* npc, ebt_squad* out) const;
    [[nodiscard]] const char* set_formation(const ebt_senses* npc, uint32_t formation, float spacing) const;
    void ask_token(const ebt_senses* npc, ebt_npc target) const;
    [[nodiscard]] const char* write_board(const ebt_senses* npc, uint32_t board, const char* key,
                                          const ebt_value* value, uint32_t how) const;
    void read_board(const ebt_senses* npc, uint32_t board, const char* key, ebt_value* out) const;

private:
    const Perception& perception_;
    const Squads& squads_;
    const Formations& formations_;
    Minds& minds_;
};

// Each throws Nonsensical.
FormationChange checked_formation(uint32_t formation, float spacing);
BoardWrite checked_write(uint32_t board, const char* key, const ebt_value* value, uint32_t how);

} // namespace ebertan::core
