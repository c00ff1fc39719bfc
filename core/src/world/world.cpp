#include "world/world.hpp"

#include "foundation/heading.hpp"
#include "foundation/spelling.hpp"
#include "world/acting.hpp"
#include "world/placement.hpp"
#include "world/request_check.hpp"
#include "world/requests.hpp"

#include <numeric>

namespace ebertan::core {
namespace {

std::shared_ptr<const Task> task_from(const TaskDefinition& definition, const Scene& scene) {
    std::vector<ebt_task_place> places;
    places.reserve(definition.places.size());
    for (const TaskPlace& place : definition.places) {
        places.push_back({sizeof(ebt_task_place), place.cell, place.within, place.wait_seconds,
                          place.heading ? 1U : 0U, place.heading.value_or(0)});
    }
    const Roster& roster = scene.roster;
    const ebt_task task{
        .size = sizeof(ebt_task),
        .place_count = static_cast<uint32_t>(places.size()),
        .places = places.data(),
        .place_stride = sizeof(ebt_task_place),
        .any_order = definition.ordered ? 0U : 1U,
        .loops = definition.loops ? 1U : 0U,
        .seconds = definition.seconds,
        .kind = definition.kind.c_str(),
        .value = definition.value,
        .target =
            definition.target.empty() ? 0 : roster[roster.named(definition.target, definition.source)].handle,
    };
    try {
        return checked_task(scene, &task);
    } catch (const Nonsensical& nonsense) {
        throw InputError(definition.source, nonsense.what());
    }
}

// A character may serve several behaviours, so only a near miss is suspect.
void warn_of_misspelt_states(const CharacterDefinition& character, const Behaviour& behaviour,
                             Diagnostics& diagnostics) {
    const ebt_behaviour& described = behaviour.descriptor();
    for (const AnimationDefinition& animation : character.animations) {
        const std::vector<std::string> states(described.states, described.states + described.state_count);
        if (const auto nearest = nearest_name(animation.state, states);
            nearest && states[*nearest] != animation.state) {
            diagnostics.warning(animation.source, unknown_name("state", animation.state, states));
        }
    }
}

} // namespace

World::World(ScenarioDefinition scenario, Surroundings surroundings)
    : scenario_(std::move(scenario)), surroundings_(std::move(surroundings)), systems_(scenario_),
      minds_(systems_), host_(systems_, minds_, surroundings_.files, surroundings_.log, scenario_.scripts),
      repertoire_(surroundings_.catalog, host_), task_giver_(host_) {
    scenario_.map.heights.samples = std::vector<float>(); // the terrain has them now
    set_up_movers();
    populate();
    set_up_story();
    give_behaviours();
}

void World::tick() {
    ++systems_.scene.now.tick;
    systems_.scene.events.begin_tick();
    apply_inputs();
    sense();
    minds_.think(surroundings_.parallel_for);
    act();
    systems_.scene.events.end_tick();
}

void World::set_up_movers() {
    Diagnostics diagnostics;
    repertoire_.create_functions(scenario_.source, diagnostics);
    for (uint32_t mover = 0; mover < scenario_.movers.size(); ++mover) {
        const std::optional<HooksDefinition>& definition = scenario_.movers[mover].hooks;
        if (!definition) {
            continue;
        }
        if (const ebt_mover_hooks* hooks = repertoire_.hooks_for(*definition, diagnostics)) {
            mover_hooks_.emplace_back(*hooks, *definition, mover, host_).attach(diagnostics);
        }
    }
    diagnostics.conclude(surroundings_.log);
    for (const GroupDefinition& group : scenario_.groups) {
        Pathfinder& paths = systems_.movers.use(group.mover);
        if (scenario_.navigation.prepare) {
            paths.prepare(scenario_.navigation.algorithm);
        }
    }
}

void World::populate() {
    const std::vector<Cell> cells = place_npcs(systems_, scenario_);
    Roster& roster = systems_.scene.roster;
    for (const GroupDefinition& group : scenario_.groups) {
        const auto side = static_cast<Side>(group.side.value_or(scenario_.characters[group.character].side));
        groups_.push_back({&group, {}});
        for (uint32_t member = 1; member <= group.count; ++member) {
            std::string name = group.position ? group.name : group.name + std::to_string(member);
            const NpcIndex npc = roster.add(std::move(name), group.character, side, cells[roster.size()]);
            systems_.perception.add(npc);
            systems_.walkers.add(group.mover, group.behaviour.has_value());
            systems_.combat.add(group.actions);
            systems_.tasks.add();
            minds_.add();
            roster.face(npc, as_heading(group.heading));
            group_of_.push_back(&groups_.back());
        }
    }
}

// After everyone exists, as a task or a substate may name any NPC.
void World::set_up_story() {
    Diagnostics diagnostics;
    for (Group& group : groups_) {
        for (const TaskDefinition& task : group.definition->tasks) {
            diagnostics.attempt([&] { group.tasks.push_back(task_from(task, systems_.scene)); });
        }
    }
    systems_.story.begin(diagnostics);
    if (scenario_.story.task_script) {
        task_giver_.use(repertoire_.task_script_for(*scenario_.story.task_script, diagnostics));
    }
    diagnostics.conclude(surroundings_.log);
    for (NpcIndex npc = 0; npc < group_of_.size(); ++npc) {
        give_tasks(npc);
    }
}

// Likewise, as a parameter may.
void World::give_behaviours() {
    Diagnostics diagnostics;
    NpcIndex first = 0;
    for (const GroupDefinition& group : scenario_.groups) {
        const Role* role = group.behaviour ? repertoire_.role_for(*group.behaviour, diagnostics) : nullptr;
        for (uint32_t member = 0; role != nullptr && member < group.count; ++member) {
            give_role(first + member, *role, group.source, diagnostics);
        }
        if (role != nullptr) {
            warn_of_misspelt_states(scenario_.characters[group.character], *role->behaviour, diagnostics);
        }
        first += group.count;
    }
    diagnostics.conclude(surroundings_.log);

    std::vector<NpcIndex> everyone(systems_.scene.roster.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    systems_.perception.locate_everyone();
    minds_.start(everyone);
}

void World::give_role(NpcIndex npc, const Role& role, const Source& asker, Diagnostics& diagnostics) {
    minds_.assign(npc, role);
    if (role.selector == nullptr || role.selector->descriptor().add == nullptr ||
        diagnostics.error_count() > 0) {
        return;
    }
    const ebt_selector& selector = role.selector->descriptor();
    const ebt_fighter fighter = systems_.combat.fighter(npc);
    host_.set_up(selector.name, asker, diagnostics, [&] {
        return guarded_call("add", [&] {
            return selector.add(role.selector->get(), &fighter, systems_.scene.roster.variables.maxima(npc));
        });
    });
}

void World::give_tasks(NpcIndex npc) {
    for (const std::shared_ptr<const Task>& task : group_of_[npc]->tasks) {
        systems_.tasks.give(npc, task);
    }
}

void World::apply_inputs() {
    respawn();
    task_giver_.serve();
    systems_.tasks.start_given();
}

void World::respawn() {
    Scene& scene = systems_.scene;
    respawned_.clear();
    while (!respawns_.empty() && respawns_.top().first <= scene.now.tick) {
        const NpcIndex npc = respawns_.top().second;
        respawns_.pop();
        const GroupDefinition& group = *group_of_[npc]->definition;
        if (const auto cell = place_again(systems_, group, npc)) {
            scene.roster.revive(npc, *cell);
            scene.roster.face(npc, as_heading(group.heading));
            task_giver_.welcome_back(scene.roster[npc].handle);
            scene.events.add(EBT_EVENT_SPAWN, scene.roster[npc]);
            give_tasks(npc);
            respawned_.push_back(npc);
        } else {
            respawns_.emplace(scene.now.tick + 1, npc);
        }
    }
    minds_.start(respawned_);
}

void World::sense() {
    systems_.perception.locate_everyone();
    systems_.post.deliver(systems_.perception.neighbours());
    systems_.perception.look_around(surroundings_.parallel_for);
}

void World::act() {
    const Roster& roster = systems_.scene.roster;
    const std::span<Request> requests = minds_.take_requests();
    auto request = requests.begin();
    systems_.walkers.begin_tick();
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        for (; request != requests.end() && request->npc == npc; ++request) {
            carry_out_request(host_, *request);
        }
        if (roster[npc].alive) {
            carry_out_intent(systems_, npc, minds_[npc]);
        }
    }
    systems_.walkers.end_tick();
    for (const NpcIndex npc : systems_.walkers.on_hazards()) {
        systems_.combat.harm.scald(npc);
    }
    for (const NpcIndex npc : systems_.combat.resolve_hits()) {
        bury(npc);
    }
    systems_.story.advance();
}

void World::bury(NpcIndex npc) {
    minds_.stop(npc);
    systems_.perception.forget(npc);
    systems_.walkers.stand(npc);
    systems_.tasks.drop_all(npc);
    if (const auto seconds = group_of_[npc]->definition->respawn_seconds) {
        // It stays dead through one whole tick at least, so that those who aim at it notice.
        const Moment& now = systems_.scene.now;
        respawns_.emplace(now.tick + std::max(now.ticks_in(*seconds), 2U), npc);
    }
}

uint64_t World::hash() const {
    const Scene& scene = systems_.scene;
    Hash hash;
    hash.add(scene.now.tick).add(scene.events.hash());
    for (NpcIndex npc = 0; npc < scene.roster.size(); ++npc) {
        const Body& body = scene.roster[npc];
        const Mind& mind = minds_[npc];
        hash.add(body.handle, body.alive ? 1 : 0).add_cell(body.cell).add_number(body.heading);
        hash.add(mind.role == nullptr ? 0 : mind.role->behaviour->states()[mind.shown_state].hash);
        scene.roster.variables.add_to(hash, npc);
        systems_.tasks.add_to(hash, npc);
    }
    systems_.combat.add_to(hash);
    systems_.story.add_to(hash);
    systems_.movers.add_to(hash);
    return hash.value();
}

} // namespace ebertan::core
