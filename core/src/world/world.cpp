#include "world/world.hpp"

#include "foundation/archive.hpp"
#include "foundation/limits.hpp"
#include "world/placement.hpp"
#include "world/requests.hpp"

namespace ebertan::core {

World::World(ScenarioDefinition scenario, Surroundings surroundings, Diagnostics diagnostics)
    : scenario_(std::move(scenario)), surroundings_(std::move(surroundings)) {
    set_up_ground(diagnostics);
    population_.make_bodies(diagnostics);
    set_up_behaviours(diagnostics);
    systems_.perception.locate_everyone();
    population_.begin();
    systems_.perception.forget_locations();
    settle_requests();
}

World::World(ScenarioDefinition scenario, Surroundings surroundings, Archive& saved, const Swaps& substitutes)
    : scenario_(std::move(scenario)), surroundings_(std::move(surroundings)) {
    Diagnostics diagnostics;
    set_up_ground(diagnostics);
    diagnostics.conclude(surroundings_.log);
    transfer(saved, substitutes);
}

void World::tick() {
    ++systems_.scene.now.tick;
    systems_.scene.events.begin_tick();
    apply_inputs();
    sense();
    profile_.time(Phase::Think, [&] { minds_.think(surroundings_.parallel_for); });
    act();
    profile_.time(Phase::Settle, [&] { settle(); });
    systems_.scene.events.end_tick();
}

void World::set_up_ground(Diagnostics& diagnostics) {
    scenario_.map.heights.samples = std::vector<float>(); // the terrain has them now
    scenario_.map.obstacle_heights = std::vector<float>();
    scenario_.map.painted = std::vector<TerrainKind>();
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
    const Stopwatch stopwatch(profile_.table_nanoseconds);
    for (const GroupDefinition& group : scenario_.groups) {
        systems_.movers.use(group.mover);
    }
    if (scenario_.navigation.prepare) {
        (void)place_npcs(systems_, scenario_,
                         diagnostics); // so that no table is built for those who do not fit
    }
    if (scenario_.navigation.prepare && diagnostics.error_count() == 0) {
        for (const GroupDefinition& group : scenario_.groups) {
            systems_.movers.use(group.mover).prepare(scenario_.navigation.algorithm);
        }
    }
    systems_.movers.begin_journal();
}

// After everyone exists, as a task, a substate or a parameter may name any NPC.
void World::set_up_behaviours(Diagnostics& diagnostics) {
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
    Diagnostics diagnostics;
    if (archive.reading()) {
        (void)place_npcs(systems_, scenario_, diagnostics); // for its checks
        diagnostics.throw_if_failed();
    }
    population_.transfer(archive, substitutes);
    archive(scene.now.tick, systems_.movers, systems_.walkers, systems_.tasks);
    archive.require(scene.now.tick <= limits::ticks.most);
    if (archive.reading()) {
        set_up_behaviours(diagnostics);
    }
    archive(systems_.story);
    minds_.transfer(archive, surroundings_.log);
    for (News& news : scene.roster.news) {
        archive(news.happened, news.hit_by);
    }
    archive(systems_.perception, systems_.detail, systems_.post, systems_.combat, task_giver_, poses_,
            scene.events);
    host_.check_memory();
}

// Those who are back may look around as their behaviours start, so everyone is located first.
void World::apply_inputs() {
    Roster& roster = systems_.scene.roster;
    std::span<const NpcIndex> respawned;
    profile_.time(Phase::Inputs, [&] {
        roster.seat_guests();
        respawned = population_.respawn();
        for (const NpcIndex npc : respawned) {
            task_giver_.welcome_back(roster[npc].handle);
            poses_.forget(npc);
        }
    });
    profile_.time(Phase::Locate, [&] { systems_.perception.locate_everyone(); });
    profile_.time(Phase::Inputs, [&] {
        minds_.start(respawned);
        task_giver_.serve();
        systems_.tasks.start_given();
    });
}

void World::sense() {
    const ParallelFor& threads = surroundings_.parallel_for;
    Perception& perception = systems_.perception;
    profile_.time(Phase::Post, [&] { systems_.post.deliver(threads); });
    profile_.time(Phase::Look, [&] {
        systems_.detail.update(perception.neighbours(), threads);
        perception.look_around(systems_.detail, threads);
    });
}

void World::act() {
    systems_.perception.forget_locations();
    systems_.post.clear();
    profile_.time(Phase::Act, [&] { settle_requests(); });
    profile_.time(Phase::Plan, [&] { turns_.plan(surroundings_.parallel_for); });
    profile_.time(Phase::Search, [&] { systems_.walkers.begin_tick(); });
    profile_.time(Phase::Act, [&] { turns_.take(); });
    profile_.time(Phase::Search, [&] { systems_.walkers.end_tick(); });
}

void World::settle() {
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
    host_.check_memory();
}

void World::forgive() {
    minds_.forgive();
    task_giver_.forgive();
    settle_requests();
}

ebt_profile World::profile() const {
    const EventLog& events = systems_.scene.events;
    const Terrain& terrain = systems_.scene.terrain;
    return {
        .phase_count = Profile::names.size(),
        .phase_names = Profile::names.data(),
        .phase_nanoseconds = profile_.nanoseconds.data(),
        .moves = events.count(EBT_EVENT_MOVE),
        .destinations = systems_.walkers.destination_count(),
        .casts = events.count(EBT_EVENT_CAST),
        .looks = systems_.perception.look_count(),
        .rays = systems_.perception.ray_count(),
        .nodes = systems_.walkers.node_count(),
        .map_bytes = terrain.bytes() + terrain.grid().cell_count() * sizeof(NpcIndex) + systems_.movers.bytes(),
        .map_nanoseconds = profile_.table_nanoseconds,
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
