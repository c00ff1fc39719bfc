#include "combat/rating.hpp"

#include <algorithm>
#include <limits>

namespace ebertan::core {
namespace {

// How much of a variable feels like enough: what the costliest action costs, twice over.
float reserve_of(const ActionSet& set, ebt_variable variable) {
    float costliest = 0;
    for (const Action& action : set.actions) {
        costliest = std::max(costliest, amount_of(action.costs, variable));
    }
    return 2 * costliest;
}

// From 0 when `value` is enough to 1 when none is left.
float lack(float value, float enough) {
    return value >= enough ? 0 : 1 - std::max(value, 0.0F) / enough;
}

} // namespace

struct RatingSelector::Conflict {
    NpcIndex npc;
    NpcIndex enemy; // may be nobody
    Force force;
    float will_to_live;
    float will_to_kill;
    const ebt_intent& intent;
};

RatingSelector::RatingSelector(const Scene& scene, const Combat& combat, const Forecaster& forecaster,
                               const RatingDefinition& weights)
    : scene_(scene), combat_(combat), forecaster_(forecaster), weights_(weights) {}

ebt_action RatingSelector::choose(NpcIndex npc, const ebt_intent& intent,
                                  std::optional<std::span<const ebt_action>> allowed) const {
    const Conflict conflict = conflict_of(npc, intent);
    ebt_action best = 0;
    float lowest = std::numeric_limits<float>::infinity();
    for (const Action& action : combat_.actions(npc).actions) {
        if ((allowed && std::find(allowed->begin(), allowed->end(), action.id) == allowed->end()) ||
            overheals(conflict, action)) {
            continue;
        }
        // The costlier of the two comes last: a forecast, or else the ray of a check.
        const auto can_start = [&] { return combat_.check(npc, action, intent.target) == EBT_CAST_OK; };
        if (!action.is_plain() && !can_start()) {
            continue;
        }
        const auto [rating, beats_waiting] = rate(conflict, action);
        if (beats_waiting && rating < lowest && (!action.is_plain() || can_start())) {
            lowest = rating;
            best = action.id;
        }
    }
    return best;
}

void RatingSelector::explain(NpcIndex npc, const ebt_intent& intent,
                             std::optional<std::span<const ebt_action>> allowed,
                             std::vector<ebt_rating>& ratings) const {
    const Conflict conflict = conflict_of(npc, intent);
    const ebt_action best = choose(npc, intent, allowed);
    ratings.clear();
    for (const Action& action : combat_.actions(npc).actions) {
        const auto [rating, beats_waiting] = rate(conflict, action);
        ebt_rating rated{sizeof(ebt_rating),
                         EBT_VERDICT_OUTRATED,
                         action.name->text.c_str(),
                         rating,
                         combat_.check(npc, action, intent.target),
                         action.needs_target() ? 1U : 0U};
        if (action.id == best) {
            rated.verdict = EBT_VERDICT_BEST;
        } else if (allowed && std::ranges::count(*allowed, action.id) == 0) {
            rated.verdict = EBT_VERDICT_FORBIDDEN;
        } else if (rated.cast != EBT_CAST_OK) {
            rated.verdict = EBT_VERDICT_IMPOSSIBLE;
        } else if (overheals(conflict, action)) {
            rated.verdict = EBT_VERDICT_OVERHEALS;
        } else if (!beats_waiting) {
            rated.verdict = EBT_VERDICT_NO_GAIN;
        }
        ratings.push_back(rated);
    }
}

RatingSelector::Conflict RatingSelector::conflict_of(NpcIndex npc, const ebt_intent& intent) const {
    return {npc,
            combat_.aim(npc, intent.target),
            combat_.harm.force_of(npc, intent),
            priority(npc, scene_.roster.variables.known().live),
            priority(npc, scene_.roster.variables.known().kill),
            intent};
}

// From ½ at a priority of 0 to 1½ at 100.
float RatingSelector::priority(NpcIndex npc, ebt_variable variable) const {
    const Variables& variables = scene_.roster.variables;
    const float maximum = variables.maxima(npc)[variable];
    return maximum > 0 ? 0.5F + variables.get(npc, variable) / maximum : 1;
}

bool RatingSelector::overheals(const Conflict& conflict, const Action& action) const {
    const float healing = amount_of(action.on_caster, hp_variable) * conflict.force.healing;
    return !action.is_attack() && scene_.roster.hp(conflict.npc) + healing > scene_.roster.max_hp(conflict.npc);
}

// That of a plain action is only its damage, unless that would break off the enemy's cast.
ebt_forecast RatingSelector::foresee(const Conflict& conflict, const Action& action) const {
    const bool may_interrupt = conflict.enemy != nobody && combat_.harm.lists_the_wounded;
    const Action* theirs = may_interrupt ? combat_.progress(conflict.enemy).action : nullptr;
    if (!action.is_plain() || (theirs != nullptr && theirs->is_interruptible)) {
        return forecaster_.forecast(conflict.npc, conflict.intent, action);
    }
    const float listed = amount_of(action.on_target, hp_variable);
    return {.damage =
                conflict.enemy == nobody ? 0 : -combat_.harm.hp_change(listed, conflict.force, conflict.enemy),
            .undisturbed = 1};
}

// By how much the action is expected to change the cost of the conflict. Waiting rates 0. An attack beats it
// all the same, or two drained fighters would stare for ever; unless it hurts friends more than enemies.
RatingSelector::Rated RatingSelector::rate(const Conflict& conflict, const Action& action) const {
    constexpr float cooldown_weight = 1e-3F; // of two that are as good, the one that is sooner back is spent
    const ebt_forecast forecast = foresee(conflict, action);
    const float others = rate_enemy(conflict, forecast.damage) + rate_the_rest(conflict, action, forecast);
    const float works = rate_own(conflict, action, action.on_caster, conflict.force.healing) + others;
    const float backfires = rate_own(conflict, action, action.on_backfire, 1);
    const float fizzles = rate_own(conflict, action, {}, 1);
    const float success = action.success * forecast.undisturbed;
    const float backfire = action.backfire * forecast.undisturbed;
    const float rating = success * works + backfire * backfires + (1 - success - backfire) * fizzles +
                         action.seconds * weights_.second;
    return {rating + action.cooldown * cooldown_weight,
            rating < 0 || (action.is_attack() && (action.is_plain() || others < 0))};
}

// The seconds won are worth what its main attack does in them. Actions are compared one to one, however long
// they take, so those seconds count for more in one that is quicker than that attack.
float RatingSelector::rate_the_rest(const Conflict& conflict, const Action& action,
                                    const ebt_forecast& forecast) const {
    if (forecast.splash == 0 && forecast.kills == 0 && forecast.seconds_won == 0) {
        return 0;
    }
    constexpr float most_haste = 4;
    constexpr float unarmed = 0.1F; // of its maximum hp: what a second is worth to one who has no attack
    const float max_hp = scene_.roster.max_hp(conflict.npc);
    const MainAttack& attack = combat_.actions(conflict.npc).main_attack;
    const float might =
        conflict.force.attack / combat_.harm.defense(conflict.enemy == nobody ? conflict.npc : conflict.enemy);
    const float seconds = std::max(action.seconds, 1 / static_cast<float>(scene_.now.tick_rate));
    const float a_second = attack.a_second > 0
                               ? attack.a_second * might * std::min(attack.seconds / seconds, most_haste)
                               : unarmed * max_hp;
    return -conflict.will_to_kill *
           (forecast.splash + static_cast<float>(forecast.kills) * weights_.survivor * max_hp +
            forecast.seconds_won * a_second);
}

float RatingSelector::rate_own(const Conflict& conflict, const Action& action, std::span<const Change> effects,
                               float healing) const {
    float rating = 0;
    for (const Change& effect : effects) {
        const float scale = effect.variable == hp_variable && effect.amount > 0 ? healing : 1;
        rating += rate_variable(conflict, effect.variable,
                                effect.amount * scale - amount_of(action.costs, effect.variable));
    }
    for (const Change& cost : action.costs) {
        if (amount_of(effects, cost.variable) == 0) {
            rating += rate_variable(conflict, cost.variable, -cost.amount);
        }
    }
    return rating;
}

// Both curves are flat while there is plenty and steep near the end. That is why a fighter attacks first, and
// heals or prays only when it must.
float RatingSelector::rate_variable(const Conflict& conflict, ebt_variable variable, float change) const {
    const Variables& variables = scene_.roster.variables;
    const float maximum = variables.maxima(conflict.npc)[variable];
    const float value = variables.get(conflict.npc, variable);
    const float enough = variable == hp_variable
                             ? maximum
                             : std::min(reserve_of(combat_.actions(conflict.npc), variable), maximum);
    if (enough <= 0) {
        return 0;
    }
    const float before = lack(value, enough);
    const float after = lack(value + change, enough);
    if (variable == hp_variable) {
        return conflict.will_to_live * weights_.wounds * maximum *
               (after * after * after - before * before * before);
    }
    return weights_.shortage * (after * after - before * before);
}

float RatingSelector::rate_enemy(const Conflict& conflict, float damage) const {
    if (conflict.enemy == nobody) {
        return 0;
    }
    const Roster& roster = scene_.roster;
    const float hp = roster.hp(conflict.enemy);
    // An enemy is less of a threat once it is nearly dead, so pressing on then beats healing.
    const auto cost = [&](float hp_left) {
        constexpr float relief = 0.25F;
        const float wounds = lack(hp_left, roster.max_hp(conflict.enemy));
        const float threat = weights_.survivor * (1 - relief * wounds * wounds * wounds);
        return hp_left <= 0 ? 0 : hp_left + threat * roster.max_hp(conflict.npc);
    };
    return conflict.will_to_kill * (cost(hp - damage) - cost(hp));
}

} // namespace ebertan::core
