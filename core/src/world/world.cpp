#include "world/world.hpp"

#include "foundation/archive.hpp"
#include "world/acting.hpp"
#include "world/requests.hpp"

namespace ebertan::core {

World::World(ScenarioDefinition scenario, Surroundings surroundings)
    : scenario_(std::move(scenario)), surroundings_(std::move(surroundings)) {
    set_up_ground();
    population_.make_bodies();
    set_up_behaviours();
    systems_.perception.locate_everyone();
    population_.begin();
    systems_.perception.forget_locations();
    settle_requests();
}

World::World(ScenarioDefinition scenario, Surroundings surroundings, Archive& saved, const Swaps& substitutes)
    : scenario_(std::move(scenario)), surroundings_(std::move(surroundings)) {
    set_up_ground();
    transfer(saved, substitutes);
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

void World::set_up_ground() {
    scenario_.map.heights.samples = std::vector<float>(); // the terrain has them now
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
    systems_.movers.begin_journal();
}

// After everyone exists, as a task, a substate or a parameter may name any NPC.
void World::set_up_behaviours() {
    Diagnostics diagnostics;
    systems_.story.begin(diagnostics);
    if (scenario_.story.task_script) {
        task_giver_.use(repertoire_.task_script_for(*scenario_.story.task_script, diagnostics));
    }
    casting_.set_up(diagnostics);
    diagnostics.conclude(surroundings_.log);
    population_.give_roles();
}

// Starting a behaviour uses up its NPC's news, so all that is told only once comes after the minds.
void World::transfer(Archive& archive, const Swaps& substitutes) {
    Scene& scene = systems_.scene;
    if (archive.pass(scene.terrain.fingerprint()) != scene.terrain.fingerprint()) {
        throw Unreadable("it was made on another map");
    }
    if (archive.pass(scene.now.tick_rate) != scene.now.tick_rate) {
        throw Unreadable("it was made at another tick rate");
    }
    population_.transfer(archive, substitutes);
    archive(scene.now.tick, systems_.movers, systems_.walkers, systems_.tasks);
    if (archive.reading()) {
        set_up_behaviours();
    }
    archive(systems_.story);
    minds_.transfer(archive, surroundings_.log);
    for (News& news : scene.roster.news) {
        archive(news.happened, news.hit_by);
    }
    archive(systems_.perception, systems_.post, systems_.combat, task_giver_, poses_, scene.events);
}

void World::apply_inputs() {
    Roster& roster = systems_.scene.roster;
    roster.seat_guests();
    const std::span<const NpcIndex> respawned = population_.respawn();
    for (const NpcIndex npc : respawned) {
        task_giver_.welcome_back(roster[npc].handle);
        poses_.forget(npc);
    }
    systems_.perception.locate_everyone();
    minds_.start(respawned);
    task_giver_.serve();
    systems_.tasks.start_given();
}

void World::sense() {
    systems_.post.deliver(systems_.perception.neighbours());
    systems_.perception.look_around(surroundings_.parallel_for);
}

void World::act() {
    const Roster& roster = systems_.scene.roster;
    const std::span<Request> requests = minds_.take_requests();
    auto request = requests.begin();
    systems_.perception.forget_locations();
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
        population_.bury(npc);
    }
    settle_requests();
    systems_.story.advance();
}

// A command that fails leaves a fault to tell, and that leaves nothing.
void World::settle_requests() {
    for (auto requests = minds_.take_requests(); !requests.empty(); requests = minds_.take_requests()) {
        for (Request& request : requests) {
            carry_out_request(host_, request);
        }
    }
}

void World::forgive() {
    minds_.forgive();
    task_giver_.forgive();
    settle_requests();
}

ebt_profile World::profile() const {
    const EventLog& events = systems_.scene.events;
    return {
        .phase_count = Profile::names.size(),
        .phase_names = Profile::names.data(),
        .phase_nanoseconds = profile_.nanoseconds.data(),
        .moves = events.count(EBT_EVENT_MOVE),
        .casts = events.count(EBT_EVENT_CAST),
    };
}

uint64_t World::hash() const {
    const Scene& scene = systems_.scene;
    Hash hash;
    hash.add(scene.now.tick).add(scene.events.hash());
    for (NpcIndex npc = 0; npc < scene.roster.size(); ++npc) {
        const Body& body = scene.roster[npc];
        const Mind& mind = minds_[npc];
        if (!body.present) {
            continue;
        }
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
