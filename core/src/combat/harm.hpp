#pragma once

#include "combat/action.hpp"
#include "perception/awareness.hpp"
#include "perception/detail.hpp"

#include <map>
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
    // A status on its way. Those of a tick take hold together at its end, so that two can stun each other.
    struct Affliction {
        NpcIndex npc;
        Dose dose;
        ebt_npc by;
    };

    Harm(Scene& scene, Awareness& awareness, const Detail& detail, const ScenarioDefinition& scenario)
        : scene_(scene), awareness_(awareness), detail_(detail), evenness_(scenario.combat.evenness),
          has_first_rules_(scenario.has_first_rules) {}

    [[nodiscard]] float attack(NpcIndex npc) const;
    [[nodiscard]] float defense(NpcIndex npc) const;
    [[nodiscard]] Force force_of(NpcIndex caster, const ebt_intent& intent) const;

    // What a change of `listed` hp comes to.
    [[nodiscard]] float hp_change(float listed, const Force& force, NpcIndex subject) const;

    // Costs and backfires count as listed. Everything else is scaled by the force.
    void apply(std::span<const Change> changes, const Action& action, const Force& force, NpcIndex subject);
    void backfire(const Action& action, NpcIndex caster);
    void pay(const Action& action, NpcIndex caster);

    // All that the action does to a target.
    void strike(const Action& action, const Force& force, NpcIndex target);
    void afflict(NpcIndex npc, const Dose& dose, ebt_npc by);

    // The caster may be dead or gone, and `details` must then have a cell.
    void miss(const Action& action, ebt_npc caster, EventDetails details);

    // For one who has EBT_HAPPENED_AFFECTED.
    [[nodiscard]] ebt_npc affected_by(NpcIndex npc) const;
    void forget(NpcIndex npc) { helpers_.erase(npc); }

    // For one who has just stepped onto a hazard.
    void scald(NpcIndex npc, Cell cell);

    // The game's word: a loss if `amount` is negative.
    void change_hp(NpcIndex npc, float amount, ebt_npc by) { change(npc, {hp_variable, amount}, nullptr, by); }

    // For a loss of hp that no action caused.
    void notice_if_dying(NpcIndex npc, ebt_npc killer = 0);

    // After all of a tick's hits, so that a duel can be a draw. Gives the newly dead, in NPC order.
    std::span<const NpcIndex> settle_deaths();

    auto state() { return std::tie(dying_, helpers_); }
    void transfer(Archive& archive);
    [[nodiscard]] bool has_helpers() const { return !helpers_.empty(); }
    void transfer_helpers(Archive& archive);

    // For Combat, which empties both before the game is called or returned to.
    std::vector<Affliction> afflictions;
    std::vector<NpcIndex> wounded; // by others
    bool lists_the_wounded = false;

private:
    struct Dying {
        NpcIndex npc;
        ebt_npc killer;
    };

    void change(NpcIndex subject, Change change, const Label* cause, ebt_npc caster);
    [[nodiscard]] bool is_hostile(NpcIndex subject, ebt_npc by, bool is_loss) const;
    void tell(NpcIndex subject, ebt_npc by, bool is_hit);

    Scene& scene_;
    Awareness& awareness_;
    const Detail& detail_;
    float evenness_;
    bool has_first_rules_; // by which only damage is a hit
    std::vector<Dying> dying_;
    std::vector<NpcIndex> dead_;
    std::map<NpcIndex, ebt_npc> helpers_; // who last affected each, if that was no hit
};

} // namespace ebertan::core
