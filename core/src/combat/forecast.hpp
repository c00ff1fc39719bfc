#pragma once

#include "combat/combat.hpp"

namespace ebertan::core {

// Foresees what an action would do to everyone, for any selector to weigh. Any thread may ask.
//
// A fight is taken for a race of damage. So a status is worth the seconds that it wins: one that silences the
// only enemy for two seconds wins two, and one that doubles the caster's attack for as long does too.
class Forecaster {
public:
    Forecaster(const Scene& scene, const Perception& perception, const Combat& combat)
        : scene_(scene), perception_(perception), combat_(combat) {}

    [[nodiscard]] ebt_forecast forecast(NpcIndex npc, const ebt_intent& intent, const Action& action) const;

private:
    struct Fight;

    [[nodiscard]] Fight fight_of(NpcIndex npc, const ebt_intent& intent, const Action& action) const;
    [[nodiscard]] float threat_of(NpcIndex npc) const;
    [[nodiscard]] float seconds_to_kill(const Fight& fight, NpcIndex enemy) const;
    void add_enemy(const Fight& fight, NpcIndex enemy, ebt_forecast& forecast) const;
    void add_friend(const Fight& fight, NpcIndex other, ebt_forecast& forecast) const;
    [[nodiscard]] float hp_lost(const Fight& fight, NpcIndex victim) const;
    [[nodiscard]] float seconds_lost(const Fight& fight, NpcIndex victim, std::span<const Dose> doses,
                                     float longest) const;
    [[nodiscard]] float share_blocked(const Fight& fight, NpcIndex victim, uint32_t blocks) const;
    [[nodiscard]] float share_weakened(NpcIndex victim, const Status& status) const;
    [[nodiscard]] float cast_lost(const Fight& fight, NpcIndex victim) const;
    [[nodiscard]] float chance_undisturbed(const Fight& fight) const;

    const Scene& scene_;
    const Perception& perception_;
    const Combat& combat_;
};

} // namespace ebertan::core
