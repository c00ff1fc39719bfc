#include "combat/forecast.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// The share of its time that counts, of a status whose good is unknown or small. So one is still better than
// waiting.
constexpr float slight = 0.1F;

constexpr float longest_fight = 60; // seconds
constexpr uint32_t disarming = EBT_BLOCKS_CAST | EBT_BLOCKS_SEE;

} // namespace

struct Forecaster::Fight {
    NpcIndex npc;
    const Action& action;
    Force force;
    NpcIndex enemy;    // whom its attacks go to; may be nobody
    float threat = 0;  // of that one and all that it sees
    float seconds = 0; // that it would take to kill them, but for the last blow
};

Forecaster::Fight Forecaster::fight_of(NpcIndex npc, const ebt_intent& intent, const Action& action) const {
    const Roster& roster = scene_.roster;
    const NpcIndex aimed_at = combat_.aim(npc, intent.target);
    Fight fight{npc, action, combat_.harm.force_of(npc, intent),
                aimed_at != nobody && roster.relation(npc, aimed_at) != Relation::Ally ? aimed_at : nobody};
    if (fight.enemy != nobody) {
        fight.threat = threat_of(fight.enemy);
        fight.seconds = seconds_to_kill(fight, fight.enemy);
    }
    for (const ebt_npc handle : perception_.enemies_seen(npc)) {
        if (const NpcIndex enemy = roster.find_living(handle); enemy != nobody && enemy != fight.enemy) {
            fight.threat += threat_of(enemy);
            fight.seconds += seconds_to_kill(fight, enemy) + combat_.actions(npc).main_attack.seconds;
        }
    }
    fight.seconds = std::min(fight.seconds, longest_fight);
    return fight;
}

float Forecaster::threat_of(NpcIndex npc) const {
    return combat_.actions(npc).main_attack.a_second * combat_.harm.attack(npc);
}

// But for the last blow, which it might as well strike now.
float Forecaster::seconds_to_kill(const Fight& fight, NpcIndex enemy) const {
    const MainAttack& attack = combat_.actions(fight.npc).main_attack;
    const float might = fight.force.attack / combat_.harm.defense(enemy);
    const float a_second = attack.a_second * might;
    const float hp = scene_.roster.hp(enemy) - attack.damage * might;
    return a_second > 0 ? std::clamp(hp / a_second, 0.0F, longest_fight) : longest_fight;
}

ebt_forecast Forecaster::forecast(NpcIndex npc, const ebt_intent& intent, const Action& action) const {
    const Fight fight = fight_of(npc, intent, action);
    ebt_forecast forecast{.size = sizeof(ebt_forecast), .undisturbed = chance_undisturbed(fight)};
    const auto add = [&](NpcIndex victim) {
        if (victim == fight.enemy || scene_.roster.relation(npc, victim) == Relation::Enemy) {
            add_enemy(fight, victim, forecast);
        } else {
            add_friend(fight, victim, forecast);
        }
    };
    const NpcIndex target = combat_.aim(npc, action, intent.target);
    if (action.has_area() && (target != nobody || !action.needs_target())) {
        std::vector<NpcIndex> victims;
        combat_.areas.find_victims(combat_.areas.blast_of(npc, action, target), action, victims);
        std::ranges::for_each(victims, add);
    } else if (target != nobody) {
        add(target);
    }
    forecast.seconds_won -= seconds_lost(fight, npc, action.caster_doses, fight.seconds);
    return forecast;
}

// Negative for healing, which stops at the maximum.
float Forecaster::hp_lost(const Fight& fight, NpcIndex victim) const {
    const Roster& roster = scene_.roster;
    const float change =
        combat_.harm.hp_change(amount_of(fight.action.on_target, hp_variable), fight.force, victim);
    return std::max(-change, roster.hp(victim) - roster.max_hp(victim));
}

void Forecaster::add_enemy(const Fight& fight, NpcIndex enemy, ebt_forecast& forecast) const {
    const float hp = scene_.roster.hp(enemy);
    const float lost = hp_lost(fight, enemy);
    ++forecast.enemies;
    if (enemy == fight.enemy) {
        forecast.damage = lost;
    } else {
        forecast.splash += std::min(lost, hp);
        forecast.kills += lost >= hp ? 1 : 0;
    }
    if (lost < hp) {
        const float longest = enemy == fight.enemy ? seconds_to_kill(fight, enemy) : fight.seconds;
        const float share =
            fight.threat > 0 ? std::clamp(threat_of(enemy) / fight.threat, slight, 1.0F) : slight;
        const float seconds = seconds_lost(fight, enemy, fight.action.target_doses, longest) +
                              std::min(cast_lost(fight, enemy), longest);
        forecast.seconds_won += share * seconds;
    }
}

// A friend's time counts as much as the caster's own.
void Forecaster::add_friend(const Fight& fight, NpcIndex other, ebt_forecast& forecast) const {
    const float hp = scene_.roster.hp(other);
    const float lost = hp_lost(fight, other);
    ++forecast.friends;
    forecast.splash -= std::min(lost, hp);
    forecast.kills -= lost >= hp ? 1 : 0;
    forecast.seconds_won -= seconds_lost(fight, other, fight.action.target_doses, fight.seconds) +
                            (other == fight.npc ? 0 : cast_lost(fight, other));
}

// Of the victim's own time; negative if it gains. A status that it will still have by then counts for nothing.
float Forecaster::seconds_lost(const Fight& fight, NpcIndex victim, std::span<const Dose> doses,
                               float longest) const {
    const bool is_enemy = victim == fight.enemy || scene_.roster.relation(fight.npc, victim) == Relation::Enemy;
    const float for_the_caster = is_enemy ? slight : -slight;
    float blocked = 0; // these do not add up
    float weakened = 0;
    for (const auto& [status, seconds] : doses) {
        if (combat_.statuses.seconds_left(victim, status->name) > fight.action.seconds) {
            continue;
        }
        const float counted = std::min(seconds, longest);
        const float share = share_weakened(victim, *status);
        blocked = std::max(blocked, counted * share_blocked(fight, victim, status->blocks));
        // One whose meaning only the behaviours know is taken to serve whoever gives it.
        weakened += counted * (status->changes.empty() && status->blocks == 0 ? for_the_caster : share);
    }
    return blocked + weakened;
}

float Forecaster::share_blocked(const Fight& fight, NpcIndex victim, uint32_t blocks) const {
    const auto will_be_blocked = [&](uint32_t any_of) {
        return combat_.statuses.seconds_blocked(victim, any_of) > fight.action.seconds;
    };
    if (blocks == 0 || will_be_blocked((blocks & disarming) != 0 ? disarming : disarming | EBT_BLOCKS_MOVE)) {
        return 0;
    }
    const bool is_held_off =
        victim != fight.npc && scene_.roster.distance(fight.npc, victim) > combat_.actions(victim).attack_range;
    return (blocks & disarming) != 0 || is_held_off ? 1 : slight;
}

float Forecaster::share_weakened(NpcIndex victim, const Status& status) const {
    const Variables& variables = scene_.roster.variables;
    const Variables::Known& known = variables.known();
    float attack = 0;
    float defense = 0;
    float other = 0;
    for (const auto [variable, listed] : status.changes) {
        const float value = variables.get(victim, variable);
        const float amount = std::clamp(value + listed, 0.0F, variables.maxima(victim)[variable]) - value;
        const bool is_attack = variable == known.level || variable == known.power;
        const bool is_defense = variable == known.level || variable == known.defense;
        attack += is_attack ? amount : 0;
        defense += is_defense ? amount : 0;
        if (!is_attack && !is_defense && amount != 0) {
            other += amount < 0 ? slight : -slight;
        }
    }
    // Rounding may bring a strength that is all but gone to 0.
    const float defense_after =
        std::max(combat_.harm.defense(victim) + defense, combat_.harm.defense(victim) / 100);
    return other - attack / combat_.harm.attack(victim) - defense / defense_after;
}

// The seconds that the victim will have spent on an action that this one breaks off.
float Forecaster::cast_lost(const Fight& fight, NpcIndex victim) const {
    const Combat::Progress theirs = combat_.progress(victim);
    if (theirs.action == nullptr || theirs.seconds_left <= fight.action.seconds) {
        return 0;
    }
    const auto silences = [](const Dose& dose) { return (dose.status->blocks & EBT_BLOCKS_CAST) != 0; };
    const bool breaks = (theirs.action->is_interruptible && fight.action.is_attack()) ||
                        std::ranges::any_of(fight.action.target_doses, silences);
    return breaks ? std::max(theirs.action->seconds - theirs.seconds_left + fight.action.seconds, 0.0F) : 0;
}

float Forecaster::chance_undisturbed(const Fight& fight) const {
    if (!fight.action.is_interruptible) {
        return 1;
    }
    const Roster& roster = scene_.roster;
    const ebt_npc self = fight.force.caster;
    float chance = 1;
    for (const ebt_npc handle : perception_.enemies_seen(fight.npc)) {
        const NpcIndex enemy = roster.find_living(handle);
        if (enemy == nobody) {
            continue;
        }
        const ActionSet& actions = combat_.actions(enemy);
        const Combat::Progress theirs = combat_.progress(enemy);
        const bool is_striking =
            theirs.action != nullptr && theirs.action->is_attack() && theirs.target == self;
        const bool may_strike = (roster[enemy].target == self || roster[enemy].target == 0) &&
                                roster.distance(enemy, fight.npc) <= actions.attack_range;
        const float free_in = std::max(theirs.seconds_left, combat_.statuses.seconds_blocked(enemy, disarming));
        if (is_striking && theirs.seconds_left < fight.action.seconds) {
            chance *= 1 - theirs.action->success;
        } else if (may_strike && free_in + actions.main_attack.seconds < fight.action.seconds) {
            chance *= 1 - actions.main_attack.success;
        }
    }
    return std::max(chance, slight); // they may do otherwise
}

} // namespace ebertan::core
