#include "simulation/world.hpp"

#include "assembly/stand_ins.hpp"
#include "simulation/floors.hpp"
#include "simulation/placement.hpp"

namespace ebertan::core {

World::World(Content its_content, std::shared_ptr<Ground> its_ground, const ParallelFor& its_threads,
             const Vocabulary& names, std::shared_ptr<Host> its_host)
    : content(std::move(its_content)), threads(its_threads),
      host(its_host ? std::move(its_host)
                    : std::make_shared<Host>(content.scenario.tick_rate, content.scenario.scripts)),
      ground(std::move(its_ground)),
      state(content.scenario, names, *ground, *host, threads, *content.recipe.game, content.log) {
    content.drop_map();
    take_charge();
}

std::unique_ptr<World> World::begin(Content content, const ParallelFor& threads) {
    Diagnostics diagnostics = std::move(content.errors);
    auto ground = std::make_shared<Ground>(Terrain(content.scenario.map));
    auto world = std::make_unique<World>(std::move(content), std::move(ground), threads);
    world->set_up_ground({}, diagnostics);
    if (!has_stand_in_ground(world->content.scenario)) {
        world->state.claims.check_room(diagnostics);
    }
    world->population.make_bodies(diagnostics);
    if (diagnostics.error_count() == 0) { // so that no table is built for those who do not fit
        world->prepare_paths(true);
    }
    world->set_up_behaviours(diagnostics);
    world->population.assign_roles(diagnostics);
    diagnostics.conclude(world->content.log);

    State& state = world->state;
    state.story.begin();
    state.perception.locate_everyone();
    world->population.begin();
    state.perception.forget_locations();
    world->dispatcher.dispatch();
    return world;
}

void World::take_charge() {
    host->turn_to(
        {&setup, &claiming_, &naming_, &thinking_, &requesting_, &director, &sharing_, &placing_, &calling_});
    for (uint32_t mover = 0; mover < content.scenario.movers.size(); ++mover) {
        ground->movers.set_hook(mover, nullptr);
    }
    for (MoverHooks& hooks : mover_hooks_) {
        hooks.attach_to_ground();
    }
}

void World::tick() {
    ++state.scene.now.tick;
    state.scene.events.begin_tick();
    apply_inputs();
    sense();
    profile_.time(Phase::Think, [&] { think(); });
    act();
    profile_.time(Phase::Settle, [&] { settle(); });
    state.scene.events.end_tick();
}

void World::set_up_ground(Repertoire::Bequest bequest, Diagnostics& diagnostics) {
    const ScenarioDefinition& scenario = content.scenario;
    check_places(scenario, state.scene.space, diagnostics);
    repertoire.begin(std::move(bequest), diagnostics);
    for (uint32_t index = 0; index < scenario.movers.size(); ++index) {
        const MoverDefinition& mover = scenario.movers[index];
        if (const auto hooks = repertoire.hooks_for(mover, diagnostics);
            mover.hooks && hooks.descriptor != nullptr) {
            mover_hooks_
                .emplace_back(hooks, *mover.hooks, index, setup, state.scene, ground->movers, state.minds,
                              content.log)
                .attach(state.walkers, diagnostics);
        }
    }
    const Stopwatch stopwatch(profile_.table_nanoseconds);
    for (const GroupDefinition& group : scenario.groups) {
        ground->movers.use(group.mover);
    }
    state.claims.set_up();
}

// Those that its NPCs have, and those that it lists for the game's. With none of either, the game's NPCs will
// have the nameless one.
std::vector<bool> World::expected_movers() const {
    const ScenarioDefinition& scenario = content.scenario;
    std::vector<bool> expected(scenario.movers.size());
    std::fill_n(expected.begin(), content.listed_movers, true);
    expected.front() = scenario.navigation.prepare || (content.listed_movers == 1 && !content.recipe.bare_map);
    for (const GroupDefinition& group : scenario.groups) {
        expected[group.mover] = expected[group.mover] || group.mover < content.listed_movers;
    }
    return expected;
}

// Tables that a save or an earlier world has wanted go on as they were.
void World::prepare_paths(bool is_new) {
    const Stopwatch stopwatch(profile_.table_nanoseconds);
    const NavigationDefinition& navigation = content.scenario.navigation;
    const std::vector<bool> expected = expected_movers();
    for (uint32_t mover = 0; mover < content.scenario.movers.size(); ++mover) {
        const bool is_expected = expected[mover];
        if (!is_expected && !ground->movers.is_in_use(mover)) {
            continue;
        }
        Pathfinder& paths = ground->movers.use(mover);
        if (is_expected && navigation.algorithm != PathAlgorithm::Exact && (is_new || !paths.wants.portals)) {
            paths.prepare(PathAlgorithm::Fast, threads);
        }
        if (is_expected && navigation.prepare && navigation.algorithm != PathAlgorithm::Fast &&
            !paths.wants.exact_tables) {
            paths.prepare(PathAlgorithm::Exact, threads);
        }
        paths.warm(threads);
    }
}

// After everyone exists, as a task, a substate or a parameter may name any NPC.
void World::set_up_behaviours(Diagnostics& diagnostics) {
    state.story.set_up(diagnostics);
    if (const std::optional<HooksDefinition>& script = content.scenario.story.task_script) {
        task_giver.use(repertoire.task_script_for(*script, diagnostics));
    }
    groups.set_up(repertoire, diagnostics);
}

// Those who are back may look around as their behaviours start, so everyone is located first.
void World::apply_inputs() {
    Roster& roster = state.scene.roster;
    std::span<const NpcIndex> respawned;
    profile_.time(Phase::Inputs, [&] {
        ground->movers.catch_up();
        roster.seat_guests();
        respawned = population.respawn();
        for (const NpcIndex npc : respawned) {
            task_giver.welcome_back(roster[npc].handle);
        }
    });
    profile_.time(Phase::Locate, [&] { state.perception.locate_everyone(); });
    profile_.time(Phase::Inputs, [&] {
        state.minds.start(respawned);
        task_giver.serve();
        state.tasks.start_given();
    });
}

void World::sense() {
    Perception& perception = state.perception;
    profile_.time(Phase::Post, [&] { dispatcher.deliver_post(threads); });
    profile_.time(Phase::Look, [&] {
        state.detail.update(state.post, threads);
        perception.look_around(state.detail, threads);
    });
    profile_.time(Phase::Search, [&] { state.places.work(state.walkers.budget()); });
}

void World::think() {
    state.claims.prepare_answers([this](NpcIndex npc) {
        const Mind& mind = state.minds[npc];
        return !mind.is_driven() || state.minds.is_due(npc, mind);
    });
    state.minds.think(threads);
}

void World::act() {
    find_floors_meant(state.scene, state.minds, state.perception, state.post, state.claims, state.steering);
    state.perception.forget_locations();
    state.post.clear();
    profile_.time(Phase::Act, [&] {
        dispatcher.dispatch();
        state.claims.settle();
    });
    profile_.time(Phase::Plan, [&] { turns_.plan(threads); });
    profile_.time(Phase::Search,
                  [&] { state.walkers.begin_tick(state.places.work_done() + state.tasks.order_places()); });
    profile_.time(Phase::Act, [&] { turns_.take(); });
    profile_.time(Phase::Search, [&] { state.walkers.end_tick(); });
    profile_.time(Phase::Plan, [&] { state.steering.steer_all(threads); });
    profile_.time(Phase::Act, [&] { state.bodies.glide(); });
}

void World::settle() {
    for (const auto& [npc, cell] : state.walkers.on_hazards()) {
        state.combat.harm.scald(npc, cell);
    }
    state.combat.missiles.fly(state.combat.harm);
    state.combat.run_down();
    bury_the_dead();
    state.story.advance();
    state.squads.tokens.hand_round();
}

void World::bury_the_dead() {
    state.combat.settle_effects();
    const std::span<const NpcIndex> dead = state.combat.settle_deaths();
    for (const NpcIndex npc : dead) {
        population.bury(npc);
    }
    if (!dead.empty()) {
        state.perception.awareness.forget_the_dead();
    }
    dispatcher.dispatch();
}

void World::forgive() {
    state.minds.forgive();
    task_giver.forgive();
    dispatcher.dispatch();
}

ebt_profile World::profile() const {
    const EventLog& events = state.scene.events;
    return {
        .phase_count = Profile::names.size(),
        .phase_names = Profile::names.data(),
        .phase_nanoseconds = profile_.nanoseconds.data(),
        .moves = events.count(EBT_EVENT_MOVE),
        .destinations = state.walkers.destination_count(),
        .casts = events.count(EBT_EVENT_CAST),
        .looks = state.perception.look_count(),
        .rays = state.perception.ray_count(),
        .nodes = state.walkers.node_count(),
        .map_bytes = ground->bytes(),
        .map_nanoseconds = profile_.table_nanoseconds,
    };
}

uint64_t World::hash() const {
    const Scene& scene = state.scene;
    Hash hash;
    hash.add(scene.now.tick).add(scene.events.hash());
    for (NpcIndex npc = 0; npc < scene.roster.size(); ++npc) {
        const Body& body = scene.roster[npc];
        const Mind& mind = state.minds[npc];
        if (!body.present) {
            continue;
        }
        hash.add(body.handle, body.alive ? 1 : 0).add_cell(body.cell).add_number(body.heading);
        if (body.is_steered || body.is_aloft) {
            const Point position = scene.roster.position(npc);
            hash.add_number(position.x).add_number(position.y).add_number(position.z);
        }
        hash.add(mind.role == nullptr ? 0 : mind.role->behaviour->states()[mind.shown_state].hash);
        scene.roster.variables.add_to(hash, npc);
        state.tasks.add_to(hash, npc);
    }
    state.combat.add_to(hash);
    state.story.add_to(hash);
    state.objects.add_to(hash);
    state.squads.add_to(hash);
    state.perception.awareness.add_to(hash);
    state.places.add_to(hash);
    return hash.add(ground->terrain.hash()).add(ground->movers.hash()).value();
}

Vocabulary World::vocabulary() const {
    return {state.scene.roster.variables.names().names(), state.combat.action_names.names()};
}

void World::learn(const Vocabulary& names) {
    for (const std::string& name : names.variables) {
        state.scene.roster.variables.declare(name);
    }
    for (const std::string& name : names.actions) {
        state.combat.action_names.add(name);
    }
}

} // namespace ebertan::core
