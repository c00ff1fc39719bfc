#include "services/think_services.hpp"

#include "foundation/growable.hpp"
#include "minds/intent_check.hpp"
#include "minds/witness.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// The record is the host's own, so its handle is sound.
NpcIndex thinker(const ebt_senses* npc) {
    return index_in(npc->self);
}

} // namespace

double ThinkServices::random(const ebt_senses* npc, uint32_t draw) const {
    return scene_.now.random(npc->self, Purpose::Behaviour, draw);
}

uint32_t ThinkServices::seen(const ebt_senses* npc, uint32_t relations, ebt_sighting* out, uint32_t stride,
                             uint32_t capacity, uint32_t* more) const {
    const Perception& perception = perception_;
    const Roster& roster = scene_.roster;
    const NpcIndex self = thinker(npc);
    const uint32_t room = out == nullptr ? 0 : std::min(capacity, roster.character(self).senses.listed);

    Scan found;
    std::array<ebt_npc, most_listed> handles{};
    if ((relations & EBT_RELATION_ENEMY) != 0) {
        found.more = perception.saw_more_enemies(self);
        for (const ebt_npc enemy : perception.enemies_seen(self)) {
            if (roster.find_living(enemy) == nobody) {
                continue;
            }
            if (found.count == room) {
                found.more = true;
                break;
            }
            handles[found.count++] = enemy;
        }
    }
    if (const uint32_t others = relations & (EBT_RELATION_ALLY | EBT_RELATION_NEUTRAL); others != 0) {
        const Scan rest =
            perception.scan(self, others, std::span(handles).subspan(found.count, room - found.count));
        found = {found.count + rest.count, found.more || rest.more};
    }

    for (uint32_t index = 0; index < found.count; ++index) {
        prefetch(roster[index_in(handles[index])]);
        prefetch(roster.variables.row(index_in(handles[index]))[hp_variable]);
    }
    for (uint32_t index = 0; index < found.count; ++index) {
        write_growable(sighting_of(roster, self, index_in(handles[index])),
                       EBT_AT(ebt_sighting, out, stride, index), stride);
    }
    if (more != nullptr) {
        *more = found.more ? 1 : 0;
    }
    return found.count;
}

uint32_t ThinkServices::count_seen(const ebt_senses* npc, uint32_t relations, ebt_npc target) const {
    const bool lists_all = npc->sees_more == 0;
    const uint32_t unlisted = perception_.count_unlisted(
        thinker(npc), lists_all ? relations & ~EBT_RELATION_ENEMY : relations, target);
    if ((relations & EBT_RELATION_ENEMY) == 0) {
        return unlisted;
    }
    const Roster& roster = scene_.roster;
    const auto counts = [&](ebt_npc handle) {
        const NpcIndex enemy = roster.find_living(handle);
        return enemy != nobody && (target == 0 || roster[enemy].target == target);
    };
    return unlisted +
           static_cast<uint32_t>(std::ranges::count_if(perception_.enemies_seen(thinker(npc)), counts));
}

uint32_t ThinkServices::inspect(const ebt_senses* npc, ebt_npc other, ebt_sighting* out) const {
    const Roster& roster = scene_.roster;
    const NpcIndex index = roster.find_living(other);
    if (index == nobody || out == nullptr) {
        return 0;
    }
    write_growable(sighting_of(roster, thinker(npc), index), out, out->size);
    return 1;
}

float ThinkServices::variable_of(const ebt_senses* npc, ebt_npc other, ebt_variable variable) const {
    const Roster& roster = scene_.roster;
    const NpcIndex index = roster.find_living(other);
    if (index == nobody || variable >= roster.variables.names().size() ||
        (other != npc->self && !roster.variables.is_public(roster[index].character, variable))) {
        return 0;
    }
    return roster.variables.get(index, variable);
}

uint32_t ThinkServices::fighter(const ebt_senses* /*npc*/, ebt_npc other, ebt_fighter* out) const {
    const NpcIndex index = scene_.roster.find_living(other);
    if (index == nobody || out == nullptr) {
        return 0;
    }
    write_growable(combat_.fighter(index), out, out->size);
    return 1;
}

uint32_t ThinkServices::ground(const ebt_senses* npc, ebt_cell cell, ebt_ground* out) const {
    const Terrain& terrain = scene_.terrain;
    if (!scene_.space.has_ground(cell) || out == nullptr) {
        return 0;
    }
    const StepGraph& graph = walkers_.paths(thinker(npc)).graph();
    ebt_ground described = terrain.describe(cell);
    described.cost = graph.terrain_cost(terrain.grid().index(cell));
    write_growable(described, out, out->size);
    return 1;
}

uint32_t ThinkServices::can_step(const ebt_senses* npc, ebt_cell from, ebt_cell to) const {
    return walkers_.can_step(thinker(npc), from, to) ? 1 : 0;
}

uint32_t ThinkServices::can_stand(const ebt_senses* npc, ebt_cell cell) const {
    return walkers_.can_stand(thinker(npc), cell) ? 1 : 0;
}

ebt_cell ThinkServices::nearest_reachable(const ebt_senses* npc, ebt_cell goal) const {
    return walkers_.nearest_reachable(thinker(npc), goal);
}

uint32_t ThinkServices::can_see(const ebt_senses* npc, ebt_cell cell) const {
    return perception_.can_see(thinker(npc), scene_.space.place_of(cell)) ? 1 : 0;
}

uint32_t ThinkServices::can_see_point(const ebt_senses* npc, ebt_point point) const {
    return scene_.space.cell_under(point) && perception_.can_see(thinker(npc), scene_.space.place_of(point))
               ? 1
               : 0;
}

ebt_point ThinkServices::point_at(const ebt_senses* npc, ebt_cell cell) const {
    return scene_.space.point_of(cell, scene_.roster.position(thinker(npc)).y);
}

uint32_t ThinkServices::can_cast(const ebt_senses* npc, ebt_action action, ebt_npc target) const {
    const Combat& combat = combat_;
    const Action* known = combat.actions(thinker(npc)).find(action);
    if (known == nullptr) {
        return EBT_CAST_UNKNOWN;
    }
    return combat.casting(thinker(npc)) != 0 ? uint32_t{EBT_CAST_BUSY}
                                             : combat.check(thinker(npc), *known, target);
}

// A selector that fails faults the NPC that it was choosing for.
ebt_action ThinkServices::ask_selector(const ebt_senses* npc, const ebt_intent& intent,
                                       std::optional<std::span<const ebt_action>> allowed) const {
    const NpcIndex self = thinker(npc);
    std::vector<ebt_action>& possible = minds_.outbox(self).possible;
    possible.clear();
    for (const Action& action : combat_.actions(self).actions) {
        if ((!allowed || std::find(allowed->begin(), allowed->end(), action.id) != allowed->end()) &&
            combat_.check(self, action, intent.target) == EBT_CAST_OK) {
            possible.push_back(action.id);
        }
    }
    if (possible.empty()) {
        return 0;
    }
    const NpcIndex enemy = combat_.aim(self, intent.target);
    const ebt_choice choice{sizeof(ebt_choice),
                            enemy == nobody ? 0 : scene_.roster[enemy].handle,
                            &host_,
                            npc,
                            &intent,
                            possible.data(),
                            static_cast<uint32_t>(possible.size())};
    const Instance<ebt_selector>& selector = minds_[self].role->selector->instance;
    const Witness witness(host_, minds_.outbox(self));
    ebt_action chosen = 0;
    if (Failure failure = guarded_call(selector.descriptor().name, [&] {
            chosen = selector.descriptor().choose(selector.get(), &choice);
        })) {
        minds_.fault(self, *std::move(failure));
    }
    chosen = std::find(possible.begin(), possible.end(), chosen) == possible.end() ? 0 : chosen;
    if (scene_.game.answers.is_recording && is_the_games(minds_[self].role->selector->library.origin)) {
        Deeds deeds = witness.deeds_of(self, intent, intent);
        deeds.name = combat_.action_names[chosen].text;
        scene_.game.answers.note(Deeds::question(Deeds::Of::Choice, npc->self), deeds);
    }
    return chosen;
}

ebt_action ThinkServices::choose_action(const ebt_senses* npc, const ebt_intent* intent,
                                        const ebt_action* allowed, uint32_t count) const {
    const ebt_intent aim = read_growable(intent);
    if (intent == nullptr || !is_valid_scale(aim.damage_scale) || !is_valid_scale(aim.healing_scale)) {
        return 0;
    }
    const auto among = allowed == nullptr ? std::nullopt : std::optional(std::span(allowed, count));
    minds_.motives.note_offer(thinker(npc), scene_.now.tick, among);
    return minds_[thinker(npc)].role->selector != nullptr ? ask_selector(npc, aim, among)
                                                          : rating_.choose(thinker(npc), aim, among);
}

uint32_t ThinkServices::status(const ebt_senses* /*npc*/, ebt_npc other, uint32_t index,
                               ebt_status_info* out) const {
    const auto statuses = combat_.statuses.of(scene_.roster.find_living(other));
    if (index >= statuses.size() || out == nullptr) {
        return 0;
    }
    write_growable(combat_.statuses.describe(statuses[index]), out, out->size);
    return 1;
}

float ThinkServices::cooldown(const ebt_senses* /*npc*/, ebt_npc other, ebt_action action) const {
    return combat_.cooldowns.seconds_left(scene_.roster.find_living(other), action);
}

uint32_t ThinkServices::forecast(const ebt_senses* npc, const ebt_intent* intent, ebt_action action,
                                 ebt_forecast* out) const {
    const ebt_intent aim = read_growable(intent);
    const Action* known = combat_.actions(thinker(npc)).find(action);
    if (known == nullptr || out == nullptr || intent == nullptr || !is_valid_scale(aim.damage_scale) ||
        !is_valid_scale(aim.healing_scale)) {
        return 0;
    }
    write_growable(forecaster_.forecast(thinker(npc), aim, *known), out, out->size);
    return 1;
}

const ebt_message* ThinkServices::message(const ebt_senses* npc, uint32_t index) const {
    return (npc->happened & EBT_HAPPENED_MESSAGE) == 0 ? nullptr : post_.message(thinker(npc), index);
}

const ebt_stimulus* ThinkServices::stimulus(const ebt_senses* npc, uint32_t index) const {
    return (npc->happened & EBT_HAPPENED_STIMULUS) == 0 ? nullptr : post_.stimulus(thinker(npc), index);
}

const ebt_task* ThinkServices::task(const ebt_senses* npc) const {
    const Tasks::Progress* progress = tasks_.current(thinker(npc));
    return progress == nullptr ? nullptr : &progress->task->record;
}

} // namespace ebertan::core
