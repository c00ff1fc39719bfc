#include "combat/harm.hpp"

#include <algorithm>
#include <tuple>

namespace ebertan::core {

float Harm::attack(NpcIndex npc) const {
    const Variables& variables = scene_.roster.variables;
    return evenness_ + variables.get(npc, variables.known().level) +
           variables.get(npc, variables.known().power);
}

float Harm::defense(NpcIndex npc) const {
    const Variables& variables = scene_.roster.variables;
    return evenness_ + variables.get(npc, variables.known().level) +
           variables.get(npc, variables.known().defense);
}

Force Harm::force_of(NpcIndex caster, const ebt_intent& intent) const {
    return {scene_.roster[caster].handle, attack(caster) * intent.damage_scale, intent.healing_scale};
}

float Harm::hp_change(float listed, const Force& force, NpcIndex subject) const {
    if (listed >= 0) {
        return listed * force.healing;
    }
    if (scene_.roster[subject].handle == force.caster) {
        return listed;
    }
    return listed * (force.attack / defense(subject));
}

void Harm::apply(std::span<const Change> changes, const Action& action, const Force& force, NpcIndex subject) {
    for (Change effect : changes) {
        if (effect.variable == hp_variable) {
            effect.amount = hp_change(effect.amount, force, subject);
        }
        change(subject, effect, action.name, force.caster);
    }
}

void Harm::strike(const Action& action, const Force& force, NpcIndex target) {
    apply(action.on_target, action, force, target);
    for (const Dose& dose : action.target_doses) {
        afflict(target, dose, force.caster);
    }
}

void Harm::afflict(NpcIndex npc, const Dose& dose, ebt_npc by) {
    afflictions.push_back({npc, dose, by});
    tell(npc, by, dose.status->blocks != 0 || is_hostile(npc, by, dose.status->is_harmful()));
}

void Harm::miss(const Action& action, ebt_npc caster, EventDetails details) {
    Roster& roster = scene_.roster;
    const NpcIndex npc = roster.find(caster);
    details.name = action.name;
    scene_.events.add(EBT_EVENT_MISS, npc == nobody ? Body{.handle = caster} : roster[npc], details);
    if (npc != nobody) {
        roster.news[npc].happened |= EBT_HAPPENED_MISSED;
    }
}

// Nothing says whether more of a variable is better, so it goes by who changes it.
bool Harm::is_hostile(NpcIndex subject, ebt_npc by, bool is_loss) const {
    const NpcIndex doer = scene_.roster.find(by);
    const Relation relation = doer == nobody ? Relation::Neutral : scene_.roster.relation(subject, doer);
    return relation == Relation::Enemy || (relation == Relation::Neutral && is_loss);
}

void Harm::tell(NpcIndex subject, ebt_npc by, bool is_hit) {
    if (by == 0 || by == scene_.roster[subject].handle) {
        return;
    }
    News& news = scene_.roster.news[subject];
    news.happened |= EBT_HAPPENED_AFFECTED;
    if (is_hit) {
        news.happened |= EBT_HAPPENED_HIT | (detail_.is_player(by) ? News::hit_by_a_player : 0);
        news.hit_by = by;
        awareness_.alarm(subject, by);
        helpers_.erase(subject);
    } else {
        helpers_[subject] = by;
    }
}

ebt_npc Harm::affected_by(NpcIndex npc) const {
    const auto helper = helpers_.find(npc);
    if (helper == helpers_.end()) {
        return scene_.roster.news[npc].hit_by;
    }
    return scene_.roster.find_living(helper->second) == nobody ? 0 : helper->second;
}

void Harm::backfire(const Action& action, NpcIndex caster) {
    for (const Change& effect : action.on_backfire) {
        change(caster, effect, action.name, scene_.roster[caster].handle);
    }
}

void Harm::pay(const Action& action, NpcIndex caster) {
    const bool was_standing = scene_.roster.hp(caster) > 0;
    for (const Change& cost : action.costs) {
        scene_.roster.variables.change(caster, cost.variable, -cost.amount);
    }
    if (was_standing) {
        notice_if_dying(caster, scene_.roster[caster].handle);
    }
}

void Harm::scald(NpcIndex npc, Cell cell) {
    const TerrainKindDefinition& kind = scene_.terrain.kind_at(cell);
    change(npc, {hp_variable, -kind.hazard}, scene_.events.keep(kind.name), 0);
}

void Harm::change(NpcIndex subject, Change change, const Label* cause, ebt_npc caster) {
    Roster& roster = scene_.roster;
    const bool was_standing = roster.hp(subject) > 0;
    if (!was_standing && change.variable == hp_variable && change.amount > 0) {
        return; // hp stops at 0, so healing would undo a blow of any size
    }
    roster.variables.change(subject, change.variable, change.amount);
    if (change.variable != hp_variable || change.amount >= 0) {
        if (caster != roster[subject].handle && roster.variables.maxima(subject)[change.variable] > 0) {
            tell(subject, caster,
                 change.variable != hp_variable && !has_first_rules_ &&
                     is_hostile(subject, caster, change.amount < 0));
        }
        return;
    }
    scene_.events.add(EBT_EVENT_HIT, roster[subject],
                      {.name = cause, .other = caster, .value = -change.amount});
    tell(subject, caster, true);
    if (lists_the_wounded && caster != roster[subject].handle) {
        wounded.push_back(subject);
    }
    if (was_standing) {
        notice_if_dying(subject, caster);
    }
}

void Harm::notice_if_dying(NpcIndex npc, ebt_npc killer) {
    if (scene_.roster.hp(npc) <= 0) {
        dying_.push_back({npc, killer});
    }
}

std::span<const NpcIndex> Harm::settle_deaths() {
    Roster& roster = scene_.roster;
    // Of two entries for one NPC, the one that names a killer comes first.
    std::sort(dying_.begin(), dying_.end(), [](const Dying& left, const Dying& right) {
        return std::tie(left.npc, right.killer) < std::tie(right.npc, left.killer);
    });
    dead_.clear();
    for (const auto [npc, killer] : dying_) {
        if (!roster[npc].alive || roster.hp(npc) > 0) {
            continue;
        }
        scene_.events.add(EBT_EVENT_DEATH, roster[npc], {.other = killer});
        roster.kill(npc);
        dead_.push_back(npc);
        if (const NpcIndex victor = roster.find_living(killer); victor != nobody) {
            roster.news[victor].happened |= EBT_HAPPENED_KILL;
        }
    }
    dying_.clear();
    return dead_;
}

} // namespace ebertan::core
