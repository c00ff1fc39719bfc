#include "combat/combat.hpp"

#include "foundation/spelling.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

MainAttack main_attack_of(std::span<const Action> actions, const Moment& now) {
    MainAttack best;
    for (const Action& action : actions) {
        const float damage = -amount_of(action.on_target, hp_variable);
        const float seconds = std::max(action.seconds, 1 / static_cast<float>(now.tick_rate));
        const float a_second = damage * action.success / std::max(seconds, action.cooldown);
        if (a_second > best.a_second) {
            best = {a_second, damage, seconds, action.success};
        }
    }
    return best;
}

} // namespace

Combat::Combat(Scene& scene, Perception& perception, Post& post, const Detail& detail,
               const ScenarioDefinition& scenario, std::span<const std::string> known_actions, Squads& squads)
    : harm(scene, perception.awareness, detail, scenario), areas(scene, perception),
      missiles(scene, areas, scenario.game.missiles), statuses(scene, perception), cooldowns(scene),
      scene_(scene), perception_(perception), post_(post), squads_(squads),
      game_resolves_all_(scenario.game.hits), sets_(1) {
    sets_.front().infos = std::make_shared<ActionInfos>(sets_.front().actions);
    for (const std::string& name : known_actions) {
        action_names.add(name);
    }
    for (const StatusDefinition& status : scenario.statuses) {
        declared_.emplace(status.name, dose_of(status, scene.roster.variables));
    }
    define(scenario.action_sets);
}

void Combat::define(std::span<const ActionSetDefinition> sets) {
    for (const ActionSetDefinition& definition : sets.subspan(sets_.size() - 1)) {
        add_set(definition);
    }
}

void Combat::take_infos_of(const Combat& earlier) {
    for (size_t set = 0; set < earlier.sets_.size(); ++set) {
        sets_[set].infos = earlier.sets_[set].infos;
    }
}

void Combat::add_set(const ActionSetDefinition& definition) {
    ActionSet& set = sets_.emplace_back();
    set.file_name = to_name(path_from_utf8(definition.source.file).filename());
    // A name means what its file declares, or else the scenario, or else the first action that says.
    for (const StatusDefinition& status : definition.statuses) {
        set.statuses.emplace(status.name, dose_of(status, scene_.roster.variables));
    }
    for (const bool takes_bare_ones : {false, true}) {
        definition.for_each_status([&](const StatusDefinition& status) {
            if (const auto declared = declared_.find(status.name); declared != declared_.end()) {
                set.statuses.insert(*declared);
            } else if (takes_bare_ones || !status.is_bare()) {
                set.statuses.emplace(status.name, dose_of(status, scene_.roster.variables));
            }
        });
    }
    for (const ActionDefinition& listed : definition.actions) {
        Action& action = set.actions.emplace_back(listed, action_names, scene_, set.statuses);
        set.ids.push_back(action.id);
        action.set = static_cast<uint32_t>(sets_.size() - 1);
        harm.lists_the_wounded = harm.lists_the_wounded || action.is_interruptible;
        if (action.needs_target() && (action.is_attack() || action.hinders())) {
            set.attack_range = std::max(set.attack_range, action.range);
        }
    }
    set.main_attack = main_attack_of(set.actions, scene_.now);
    set.infos = std::make_shared<ActionInfos>(set.actions);
}

void Combat::enlist(uint32_t action_set) {
    const uint32_t set = action_set + 1;
    if (!sets_[set].statuses.empty() && std::ranges::count(enlisted_, set) == 0) {
        enlisted_.push_back(set);
    }
}

const Dose& Combat::status_named(std::string_view name) const {
    const auto source = [&](size_t index) -> const DosesByName& {
        return index == 0 ? declared_ : sets_[enlisted_[index - 1]].statuses;
    };
    for (size_t index = 0; index <= enlisted_.size(); ++index) {
        if (const auto found = source(index).find(name); found != source(index).end()) {
            return found->second;
        }
    }
    NameTable names;
    for (size_t index = 0; index <= enlisted_.size(); ++index) {
        for (const auto& [known, dose] : source(index)) {
            names.add(known);
        }
    }
    throw Nonsensical(unknown_name("status", name, names.names()));
}

void Combat::enrol(NpcIndex npc, std::optional<uint32_t> action_set) {
    entry_for(casters_, npc) = {.set = action_set ? *action_set + 1 : 0};
}

uint32_t Combat::order(NpcIndex npc, const Action& action, ebt_npc target) {
    const uint32_t answer = casting(npc) != 0 ? uint32_t{EBT_CAST_BUSY} : check(npc, action, target);
    if (answer == EBT_CAST_OK) {
        casters_[npc].waiting = slot_of(npc, action);
        if (action.is_attack()) {
            squads_.excuse(npc);
        }
        casters_[npc].waiting_target = action.touches_others() ? target : 0;
    }
    return answer;
}

void Combat::stop(NpcIndex npc) {
    casters_[npc] = {.set = casters_[npc].set};
    statuses.clear(npc);
    cooldowns.forget(npc);
    harm.forget(npc);
}

void Combat::interrupt(NpcIndex npc) {
    if (const Caster& caster = casters_[npc]; casting(npc) != 0) {
        scene_.roster.news[npc].happened |= EBT_HAPPENED_INTERRUPTED;
        if (caster.current != 0) {
            scene_.events.add(
                EBT_EVENT_OUTCOME, scene_.roster[npc],
                {.name = action_in(npc, caster.current).name, .text = &interrupted_, .other = caster.target});
        }
        casters_[npc] = {.set = caster.set};
    }
}

Combat::Progress Combat::progress(NpcIndex npc) const {
    const Caster& caster = casters_[npc];
    if (caster.current == 0) {
        return {};
    }
    return {&action_in(npc, caster.current), caster.target, Countdown{caster.last_tick}.seconds_left(scene_)};
}

ebt_fighter Combat::fighter(NpcIndex npc) const {
    const std::vector<ebt_action_info>& infos = actions(npc).infos->actions;
    return {
        .size = sizeof(ebt_fighter),
        .npc = scene_.roster[npc].handle,
        .attack = harm.attack(npc),
        .defense = harm.defense(npc),
        .actions = infos.data(),
        .action_count = static_cast<uint32_t>(infos.size()),
        .action_stride = sizeof(ebt_action_info),
        .casting = casting(npc),
    };
}

NpcIndex Combat::aim(NpcIndex npc, ebt_npc target) const {
    return target == 0 ? perception_.nearest_enemy(npc) : scene_.roster.find_living(target);
}

NpcIndex Combat::aim(NpcIndex npc, const Action& action, ebt_npc target) const {
    if (action.needs_target()) {
        return aim(npc, target);
    }
    const NpcIndex wanted = action.has_area() ? scene_.roster.find_living(target) : nobody;
    return wanted != nobody && wanted != npc && areas.is_meant_for(npc, action, wanted) &&
                   in_reach(npc, action, wanted)
               ? wanted
               : nobody;
}

bool Combat::in_reach(NpcIndex npc, const Action& action, NpcIndex target) const {
    return (target == npc || !scene_.roster[npc].is_blocked(EBT_BLOCKS_SEE)) &&
           scene_.roster.distance(npc, target) <= action.range && perception_.has_line_to(npc, target);
}

uint32_t Combat::check(NpcIndex npc, const Action& action, ebt_npc target) const {
    if (scene_.roster[npc].is_blocked(EBT_BLOCKS_CAST)) {
        return EBT_CAST_BLOCKED;
    }
    if (action.cooldown > 0 && cooldowns.seconds_left(npc, action.id) > 0) {
        return EBT_CAST_COOLING_DOWN;
    }
    if (!action.affordable(scene_.roster.variables.row(npc))) {
        return EBT_CAST_CANNOT_PAY;
    }
    if (!action.needs_target()) {
        return EBT_CAST_OK;
    }
    const NpcIndex aimed_at = aim(npc, target);
    if (aimed_at == nobody) {
        return EBT_CAST_NO_TARGET;
    }
    return in_reach(npc, action, aimed_at) ? EBT_CAST_OK : EBT_CAST_OUT_OF_REACH;
}

bool Combat::take_turn(NpcIndex npc, const ebt_intent& intent) {
    Caster& caster = casters_[npc];
    // Checked every tick, as the dead may be back, under the same handle, by the time it matters.
    const auto is_gone = [&](ebt_npc target) {
        return target != 0 && scene_.roster.find_living(target) == nobody;
    };
    caster.target_gone = caster.target_gone || is_gone(caster.target);
    if (intent.cancel != 0 || is_gone(caster.waiting_target)) {
        caster.waiting_target = 0;
        caster.waiting = 0;
    }
    if (caster.current == 0 && caster.waiting != 0) {
        ebt_intent as_asked = intent;
        as_asked.target = std::exchange(caster.waiting_target, 0);
        caster.answer =
            static_cast<uint8_t>(start(npc, action_in(npc, std::exchange(caster.waiting, 0)), as_asked));
    }
    if (intent.action != 0) {
        caster.answer = static_cast<uint8_t>(request(npc, intent));
    }
    if (caster.current == 0) {
        return false;
    }
    if (scene_.now.tick >= caster.last_tick) {
        finish(npc);
    }
    return true;
}

uint32_t Combat::request(NpcIndex npc, const ebt_intent& intent) {
    Caster& caster = casters_[npc];
    const Action* action = actions(npc).find(intent.action);
    if (action == nullptr) {
        return EBT_CAST_UNKNOWN;
    }
    if (caster.current == 0) {
        return start(npc, *action, intent);
    }
    if (slot_of(npc, *action) != caster.current && caster.waiting == 0) {
        caster.waiting = slot_of(npc, *action);
        caster.waiting_target = action->touches_others() ? intent.target : 0;
    }
    return EBT_CAST_BUSY;
}

uint32_t Combat::start(NpcIndex npc, const Action& action, const ebt_intent& intent) {
    if (const uint32_t obstacle = check(npc, action, intent.target); obstacle != EBT_CAST_OK) {
        return obstacle;
    }
    if (squads_.has_members() && action.is_attack() && action.needs_target() &&
        !squads_.admits(npc, scene_.roster[aim(npc, intent.target)].handle, action.ticks)) {
        return EBT_CAST_BUSY;
    }
    Caster& caster = casters_[npc];
    const Force force = harm.force_of(npc, intent);
    caster.current = slot_of(npc, action);
    caster.attack = force.attack;
    caster.healing = force.healing;
    const NpcIndex target = aim(npc, action, intent.target);
    caster.target = target == nobody ? 0 : scene_.roster[target].handle;
    caster.target_gone = false;
    caster.last_tick = scene_.now.tick + std::max(action.ticks, 1U) - 1;
    harm.pay(action, npc);
    cooldowns.begin(npc, action);
    scene_.events.add(EBT_EVENT_CAST, scene_.roster[npc],
                      {.name = action.name, .other = caster.target, .value = action.seconds});
    return EBT_CAST_OK;
}

void Combat::finish(NpcIndex npc) {
    Caster& caster = casters_[npc];
    const Action& action = action_in(npc, std::exchange(caster.current, 0));
    const Body& body = scene_.roster[npc];
    const bool misleads_the_game = (action.is_the_games || game_resolves_all_) &&
                                   (caster.target_gone || scene_.roster.find_living(caster.target) == nobody);
    const auto announce = [&](const Label& outcome) {
        scene_.events.add(
            EBT_EVENT_OUTCOME, body,
            {.name = action.name, .text = &outcome, .other = misleads_the_game ? 0 : caster.target});
    };

    const double roll = scene_.now.random(body.handle, Purpose::Outcome);
    if (roll < action.success) {
        announce(works_);
        deliver(npc, action);
    } else if (roll < double{action.success} + action.backfire) {
        announce(backfires_);
        harm.backfire(action, npc);
    } else {
        announce(fizzles_);
    }
}

void Combat::deliver(NpcIndex npc, const Action& action) {
    const Roster& roster = scene_.roster;
    const Caster& caster = casters_[npc];
    const Force force{roster[npc].handle, caster.attack, caster.healing};
    harm.apply(action.on_caster, action, force, npc);
    for (const Dose& dose : action.caster_doses) {
        harm.afflict(npc, dose, force.caster);
    }
    for (const auto& [kind, radius, value] : action.stimuli) {
        post_.stimulate(
            {{sizeof(ebt_stimulus), roster[npc].handle, nullptr, roster[npc].cell, radius, value,
              roster[npc].is_steered ? 1U : 0U, roster[npc].is_steered ? roster.position(npc) : Point{}},
             kind,
             roster.floor(npc)});
    }
    if (action.touches_others()) {
        deliver_to_others(npc, action, force);
    }
}

void Combat::deliver_to_others(NpcIndex npc, const Action& action, const Force& force) {
    const Roster& roster = scene_.roster;
    const Caster& caster = casters_[npc];
    const NpcIndex target = caster.target_gone ? nobody : roster.find_living(caster.target);
    // Such an area lands whatever has become of the target.
    const bool is_from_the_caster = action.has_area() && (action.area.cone > 0 || caster.target == 0);
    if (action.is_the_games || game_resolves_all_) {
        if (is_from_the_caster || (action.has_area() && target != nobody)) {
            areas.announce(areas.blast_of(npc, action, target), action);
        }
    } else if (target != nobody && action.missile_speed > 0 && roster[target].cell != roster[npc].cell) {
        missiles.launch(action, force, npc, target);
    } else if (!is_from_the_caster &&
               (target == nobody || (action.ticks > 1 && !in_reach(npc, action, target)))) {
        harm.miss(action, force.caster, {.other = caster.target});
    } else if (action.has_area()) {
        areas.cast(action, force, target);
    } else {
        harm.strike(action, force, target);
    }
}

void Combat::run_down() {
    statuses.run_down();
    cooldowns.run_down();
}

void Combat::settle_effects() {
    const Roster& roster = scene_.roster;
    areas.land(harm);
    for (const auto& [npc, dose, by] : harm.afflictions) {
        if (roster[npc].alive && roster.hp(npc) > 0) {
            statuses.give(npc, dose, by);
            if (roster[npc].is_blocked(EBT_BLOCKS_CAST)) {
                interrupt(npc);
            }
        }
    }
    harm.afflictions.clear();
    for (const NpcIndex npc : harm.wounded) {
        if (const Action* action = progress(npc).action; action != nullptr && action->is_interruptible) {
            interrupt(npc);
        }
    }
    harm.wounded.clear();
}

std::span<const NpcIndex> Combat::settle_deaths() {
    const std::span<const NpcIndex> dead = harm.settle_deaths();
    for (const NpcIndex npc : dead) {
        stop(npc);
    }
    return dead;
}

void Combat::add_to(Hash& hash) const {
    missiles.add_to(hash);
    statuses.add_to(hash);
    cooldowns.add_to(hash, action_names);
}

} // namespace ebertan::core
