#pragma once

#include "combat/action.hpp"
#include "perception/awareness.hpp"

#include <span>
#include <tuple>

namespace ebertan::core {

// The force behind an action, fixed when it starts, as a missile can outlive its caster.
struct Force {
    ebt_npc caster = 0;
    float attack = 0; // the caster's strength, times its intent's damage scale
    float healing = 1;

    [[nodiscard]] bool is_sound() const {
        return attack >= 0 && healing >= 0 && std::isfinite(attack + healing);
    }

    void transfer(auto& archive) {
        archive(caster, attack, healing);
        archive.require(is_sound());
    }
};

// What actions do to characters: damage, healing and death.
class Harm {
public:
    Harm(Scene& scene, Awareness& awareness, const CombatDefinition& rules)
        : scene_(scene), awareness_(awareness), evenness_(rules.evenness) {}

    [[nodiscard]] float attack(NpcIndex npc) const;
    [[nodiscard]] float defense(NpcIndex npc) const;
    [[nodiscard]] Force force_of(NpcIndex caster, const ebt_intent& intent) const;

    // What a change of `listed` hp comes to.
    [[nodiscard]] float hp_change(float listed, const Force& force, NpcIndex subject) const;

    // Costs and backfires count as listed. Everything else is scaled by the force.
    void apply(std::span<const Change> changes, const Action& action, const Force& force, NpcIndex subject);
    void backfire(const Action& action, NpcIndex caster);
    void pay(const Action& action, NpcIndex caster);

    // For one who has just stepped onto a hazard.
    void scald(NpcIndex npc, Cell cell);

    // The game's word: a loss if `amount` is negative.
    void change_hp(NpcIndex npc, float amount, ebt_npc by) { change(npc, {hp_variable, amount}, nullptr, by); }

    // For a loss of hp that no action caused.
    void notice_if_dying(NpcIndex npc, ebt_npc killer = 0);

    // After all of a tick's hits, so that a duel can be a draw. Gives the newly dead, in NPC order.
    std::span<const NpcIndex> settle_deaths();

    auto state() { return std::tie(dying_); }
    void transfer(Archive& archive);

private:
    struct Dying {
        NpcIndex npc;
        ebt_npc killer;
    };

    void change(NpcIndex subject, Change change, const Label* cause, ebt_npc caster);

    Scene& scene_;
    Awareness& awareness_;
    float evenness_;
    std::vector<Dying> dying_;
    std::vector<NpcIndex> dead_;
};

} // namespace ebertan::core
