// The host's functions by which a thinker reads the world.
#include "foundation/growable.hpp"
#include "world/intent_check.hpp"
#include "world/senses.hpp"
#include "world/service.hpp"

namespace ebertan::core {
namespace {

Systems& systems_of(const ebt_host* host) {
    return Host::of(host).systems;
}

// The record is the host's own, so its handle is sound.
NpcIndex thinker(const ebt_senses* npc) {
    return index_in(npc->self);
}

double random(const ebt_host* host, const ebt_senses* npc, uint32_t draw) {
    return systems_of(host).scene.now.random(npc->self, Purpose::Behaviour, draw);
}

uint32_t seen(const ebt_host* host, const ebt_senses* npc, uint32_t relations, ebt_sighting* out,
              uint32_t stride, uint32_t capacity, uint32_t* more) {
    const Perception& perception = systems_of(host).perception;
    const Roster& roster = systems_of(host).scene.roster;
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

uint32_t inspect(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_sighting* out) {
    const Roster& roster = systems_of(host).scene.roster;
    const NpcIndex index = roster.find_living(other);
    if (index == nobody || out == nullptr) {
        return 0;
    }
    write_growable(sighting_of(roster, thinker(npc), index), out, out->size);
    return 1;
}

float variable_of(const ebt_host* host, const ebt_senses* npc, ebt_npc other, ebt_variable variable) {
    const Roster& roster = systems_of(host).scene.roster;
    const NpcIndex index = roster.find_living(other);
    if (index == nobody || variable >= roster.variables.names().size() ||
        (other != npc->self && !roster.variables.is_public(roster[index].character, variable))) {
        return 0;
    }
    return roster.variables.get(index, variable);
}

uint32_t fighter(const ebt_host* host, const ebt_senses* /*npc*/, ebt_npc other, ebt_fighter* out) {
    const NpcIndex index = systems_of(host).scene.roster.find_living(other);
    if (index == nobody || out == nullptr) {
        return 0;
    }
    write_growable(systems_of(host).combat.fighter(index), out, out->size);
    return 1;
}

uint32_t ground(const ebt_host* host, const ebt_senses* npc, ebt_cell cell, ebt_ground* out) {
    const Terrain& terrain = systems_of(host).scene.terrain;
    if (!terrain.has_ground(cell) || out == nullptr) {
        return 0;
    }
    const StepGraph& graph = systems_of(host).walkers.paths(thinker(npc)).graph();
    ebt_ground described = terrain.describe(cell);
    described.cost = graph.terrain_cost(terrain.grid().index(cell));
    write_growable(described, out, out->size);
    return 1;
}

uint32_t can_step(const ebt_host* host, const ebt_senses* npc, ebt_cell from, ebt_cell to) {
    return systems_of(host).walkers.can_step(thinker(npc), from, to) ? 1 : 0;
}

uint32_t can_stand(const ebt_host* host, const ebt_senses* npc, ebt_cell cell) {
    return systems_of(host).walkers.paths(thinker(npc)).graph().can_stand(cell) ? 1 : 0;
}

ebt_cell nearest_reachable(const ebt_host* host, const ebt_senses* npc, ebt_cell goal) {
    const Systems& systems = systems_of(host);
    return systems.walkers.paths(thinker(npc))
        .regions()
        .nearest_reachable(systems.scene.roster[thinker(npc)].cell, goal);
}

uint32_t can_see(const ebt_host* host, const ebt_senses* npc, ebt_cell cell) {
    const Systems& systems = systems_of(host);
    return systems.perception.can_see(thinker(npc), {cell, systems.scene.roster.eye(thinker(npc)).height}) ? 1
                                                                                                           : 0;
}

uint32_t can_cast(const ebt_host* host, const ebt_senses* npc, ebt_action action, ebt_npc target) {
    const Combat& combat = systems_of(host).combat;
    const Action* known = combat.actions(thinker(npc)).find(action);
    if (known == nullptr) {
        return EBT_CAST_UNKNOWN;
    }
    return combat.casting(thinker(npc)) != 0 ? uint32_t{EBT_CAST_BUSY}
                                             : combat.check(thinker(npc), *known, target);
}

// A selector that fails faults the NPC that it was choosing for.
ebt_action ask_selector(const ebt_host* host, const ebt_senses* npc, const ebt_intent& intent,
                        std::optional<std::span<const ebt_action>> allowed) {
    const Systems& systems = systems_of(host);
    const NpcIndex self = thinker(npc);
    Mind& mind = Host::of(host).minds[self];
    std::vector<ebt_action>& possible = mind.seat().lane->possible;
    possible.clear();
    for (const Action& action : systems.combat.actions(self).actions) {
        if ((!allowed || std::find(allowed->begin(), allowed->end(), action.id) != allowed->end()) &&
            systems.combat.check(self, action, intent.target) == EBT_CAST_OK) {
            possible.push_back(action.id);
        }
    }
    if (possible.empty()) {
        return 0;
    }
    const NpcIndex enemy = systems.combat.aim(self, intent.target);
    const ebt_choice choice{sizeof(ebt_choice),
                            enemy == nobody ? 0 : systems.scene.roster[enemy].handle,
                            host,
                            npc,
                            &intent,
                            possible.data(),
                            static_cast<uint32_t>(possible.size())};
    const Instance<ebt_selector>& selector = *mind.role->selector;
    ebt_action chosen = 0;
    if (Failure failure = guarded_call(selector.descriptor().name, [&] {
            chosen = selector.descriptor().choose(selector.get(), &choice);
        })) {
        mind.fault(*std::move(failure));
    }
    return std::find(possible.begin(), possible.end(), chosen) == possible.end() ? 0 : chosen;
}

ebt_action choose_action(const ebt_host* host, const ebt_senses* npc, const ebt_intent* intent,
                         const ebt_action* allowed, uint32_t count) {
    const ebt_intent aim = read_growable(intent);
    if (intent == nullptr || !is_valid_scale(aim.damage_scale) || !is_valid_scale(aim.healing_scale)) {
        return 0;
    }
    const auto among = allowed == nullptr ? std::nullopt : std::optional(std::span(allowed, count));
    return Host::of(host).minds[thinker(npc)].role->selector != nullptr
               ? ask_selector(host, npc, aim, among)
               : systems_of(host).rating.choose(thinker(npc), aim, among);
}

const ebt_message* received_message(const ebt_host* host, const ebt_senses* npc, uint32_t index) {
    return (npc->happened & EBT_HAPPENED_MESSAGE) == 0 ? nullptr
                                                       : systems_of(host).post.message(thinker(npc), index);
}

const ebt_stimulus* received_stimulus(const ebt_host* host, const ebt_senses* npc, uint32_t index) {
    return (npc->happened & EBT_HAPPENED_STIMULUS) == 0 ? nullptr
                                                        : systems_of(host).post.stimulus(thinker(npc), index);
}

const ebt_task* current_task(const ebt_host* host, const ebt_senses* npc) {
    const Tasks::Progress* progress = systems_of(host).tasks.current(thinker(npc));
    return progress == nullptr ? nullptr : &progress->task->record;
}

} // namespace

void offer_think_services(ebt_host& host) {
    host.random = random;
    host.seen = seen;
    host.inspect = inspect;
    host.variable_of = variable_of;
    host.can_stand = can_stand;
    host.nearest_reachable = or_nothing<nearest_reachable>;
    host.can_see = can_see;
    host.can_cast = can_cast;
    host.choose_action = or_nothing<choose_action>;
    host.fighter = fighter;
    host.ground = ground;
    host.can_step = can_step;
    host.message = received_message;
    host.stimulus = received_stimulus;
    host.task = current_task;
}

} // namespace ebertan::core
