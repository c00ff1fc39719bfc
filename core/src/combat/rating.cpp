#include "combat/rating.hpp"

#include <algorithm>
#include <limits>

namespace ebertan::core {
namespace {

float amount_of(std::span<const Change> changes, ebt_variable variable) {
    const auto found = std::find_if(changes.begin(), changes.end(),
                                    [&](const Change& change) { return change.variable == variable; });
    return found == changes.end() ? 0 : found->amount;
}

// How much of a variable feels like enough: what the dearest action costs, twice over.
float reserve_of(const ActionSet& set, ebt_variable variable) {
    float dearest = 0;
    for (const Action& action : set.actions) {
        dearest = std::max(dearest, amount_of(action.costs, variable));
    }
    return 2 * dearest;
}

// From 0 when `value` is enough to 1 when none is left.
float lack(float value, float enough) {
    return value >= enough ? 0 : 1 - std::max(value, 0.0F) / enough;
}

// Waiting rates 0. Any attack beats it all the same, or two drained fighters would stare for ever.
bool beats_waiting(const Action& action, float rating) {
    return rating < 0 || action.is_attack();
}

} // namespace

struct RatingSelector::Conflict {
    NpcIndex npc;
    NpcIndex enemy; // may be nobody
    Force force;
    float will_to_live;
    float will_to_kill;
};

RatingSelector::RatingSelector(const Scene& scene, const Combat& combat, const RatingDefinition& weights)
    : scene_(scene), combat_(combat), weights_(weights) {}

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
        const float rating = rate(conflict, action);
        if (beats_waiting(action, rating) && rating < lowest &&
            combat_.check(npc, action, intent.target) == EBT_CAST_OK) {
            lowest = rating;
            best = action.id;
        }
    }
    return best;
}

void RatingSelector::explain(NpcIndex npc, const ebt_intent& intent, std::vector<ebt_rating>& ratings) const {
    const Conflict conflict = conflict_of(npc, intent);
    const ebt_action best = choose(npc, intent, std::nullopt);
    ratings.clear();
    for (const Action& action : combat_.actions(npc).actions) {
        ebt_rating rated{sizeof(ebt_rating),
                         EBT_VERDICT_OUTRATED,
                         action.name->text.c_str(),
                         rate(conflict, action),
                         combat_.check(npc, action, intent.target),
                         action.needs_target() ? 1U : 0U};
        if (action.id == best) {
            rated.verdict = EBT_VERDICT_BEST;
        } else if (rated.cast != EBT_CAST_OK) {
            rated.verdict = EBT_VERDICT_IMPOSSIBLE;
        } else if (overheals(conflict, action)) {
            rated.verdict = EBT_VERDICT_OVERHEALS;
        } else if (!beats_waiting(action, rated.rating)) {
            rated.verdict = EBT_VERDICT_NO_GAIN;
        }
        ratings.push_back(rated);
    }
}

RatingSelector::Conflict RatingSelector::conflict_of(NpcIndex npc, const ebt_intent& intent) const {
    return {npc, combat_.aim(npc, intent.target), combat_.harm.force_of(npc, intent),
            priority(npc, scene_.roster.variables.known().live),
            priority(npc, scene_.roster.variables.known().kill)};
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

// By how much the action is expected to change the cost of the conflict.
float RatingSelector::rate(const Conflict& conflict, const Action& action) const {
    const float works =
        rate_own(conflict, action, action.on_caster, conflict.force.healing) + rate_enemy(conflict, action);
    const float backfires = rate_own(conflict, action, action.on_backfire, 1);
    const float fizzles = rate_own(conflict, action, {}, 1);
    return action.success * works + action.backfire * backfires +
           (1 - action.success - action.backfire) * fizzles + action.seconds * weights_.second;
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

float RatingSelector::rate_enemy(const Conflict& conflict, const Action& action) const {
    if (conflict.enemy == nobody) {
        return 0;
    }
    const Roster& roster = scene_.roster;
    const float hp = roster.hp(conflict.enemy);
    const float change =
        combat_.harm.hp_change(amount_of(action.on_target, hp_variable), conflict.force, conflict.enemy);
    // An enemy is less of a threat once it is nearly dead, so pressing on then beats healing.
    const auto cost = [&](float hp_left) {
        constexpr float relief = 0.25F;
        const float wounds = lack(hp_left, roster.max_hp(conflict.enemy));
        const float threat = weights_.survivor * (1 - relief * wounds * wounds * wounds);
        return hp_left <= 0 ? 0 : hp_left + threat * roster.max_hp(conflict.npc);
    };
    return conflict.will_to_kill * (cost(hp + change) - cost(hp));
}

} // namespace ebertan::core
