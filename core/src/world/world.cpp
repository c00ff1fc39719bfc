#include "world/world.hpp"

#include "world/acting.hpp"
#include "world/placement.hpp"

#include <numeric>

#include <fmt/core.h>

namespace ebertan::core {

World::World(ScenarioDefinition scenario, Surroundings surroundings)
    : scenario_(std::move(scenario)), surroundings_(std::move(surroundings)), systems_(scenario_),
      minds_(systems_), host_(systems_, minds_, surroundings_.files, surroundings_.log),
      repertoire_(surroundings_.catalog, host_) {
    scenario_.map.heights.samples = std::vector<float>(); // the terrain has them now
    set_up_movers();
    populate();
    give_behaviours();
}

void World::tick() {
    ++systems_.scene.now.tick;
    systems_.scene.events.begin_tick();
    apply_inputs();
    systems_.perception.look_around(surroundings_.parallel_for);
    minds_.think(surroundings_.parallel_for);
    act();
}

void World::set_up_movers() {
    Diagnostics diagnostics;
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
        for (uint32_t member = 1; member <= group.count; ++member) {
            std::string name = group.position ? group.name : group.name + std::to_string(member);
            const NpcIndex npc = roster.add(std::move(name), group.character, side, cells[roster.size()]);
            systems_.perception.add(npc);
            systems_.walkers.add(group.mover, group.behaviour.has_value());
            systems_.combat.add(group.actions);
            systems_.tasks.add();
            minds_.add();
            groups_.push_back(&group);
            give_tasks(npc);
        }
    }
}

// After everyone exists, as a parameter may name any NPC.
void World::give_behaviours() {
    Diagnostics diagnostics;
    NpcIndex first = 0;
    for (const GroupDefinition& group : scenario_.groups) {
        const Role* role = group.behaviour ? repertoire_.role_for(*group.behaviour, diagnostics) : nullptr;
        for (uint32_t member = 0; role != nullptr && member < group.count; ++member) {
            minds_.assign(first + member, *role);
        }
        first += group.count;
    }
    diagnostics.conclude(surroundings_.log);

    std::vector<NpcIndex> everyone(systems_.scene.roster.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    systems_.perception.locate_everyone();
    minds_.start(everyone);
}

void World::give_tasks(NpcIndex npc) {
    for (const TaskDefinition& task : groups_[npc]->tasks) {
        // The scenario outlives the queues, so they need no share in it.
        systems_.tasks.give(npc, {std::shared_ptr<void>(), &task});
    }
}

void World::apply_inputs() {
    respawn();
    systems_.tasks.start_given();
}

void World::respawn() {
    Scene& scene = systems_.scene;
    respawned_.clear();
    while (!respawns_.empty() && respawns_.top().first <= scene.now.tick) {
        const NpcIndex npc = respawns_.top().second;
        respawns_.pop();
        if (const auto cell = place_again(systems_, *groups_[npc], npc)) {
            scene.roster.revive(npc, *cell);
            scene.events.add(EBT_EVENT_SPAWN, scene.roster[npc]);
            give_tasks(npc);
            respawned_.push_back(npc);
        } else {
            respawns_.emplace(scene.now.tick + 1, npc);
        }
    }
    minds_.start(respawned_);
}

void World::act() {
    const Roster& roster = systems_.scene.roster;
    const std::span<const Remark> remarks = minds_.take_remarks();
    auto remark = remarks.begin();
    systems_.walkers.begin_tick();
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        for (; remark != remarks.end() && remark->npc == npc; ++remark) {
            tell(*remark);
        }
        if (roster[npc].alive) {
            carry_out_intent(systems_, npc, minds_[npc]);
        }
    }
    systems_.walkers.end_tick();
    for (const NpcIndex npc : systems_.combat.resolve_hits()) {
        bury(npc);
    }
}

void World::tell(const Remark& remark) {
    Scene& scene = systems_.scene;
    scene.events.add_text(remark.event, scene.roster[remark.npc], remark.text);
    const auto log = [&](uint32_t level, std::string_view what) {
        surroundings_.log.write(
            level, fmt::format("tick {}: {} ({}) {}: {}", scene.now.tick, scene.roster.name(remark.npc),
                               minds_[remark.npc].role->behaviour->name(), what, remark.text));
    };
    if (remark.event == EBT_EVENT_FAULT) {
        log(EBT_LOG_ERROR, "faulted");
        minds_.stop(remark.npc);
    } else if (remark.event == EBT_EVENT_REFUSED) {
        log(EBT_LOG_WARNING, "had an intent refused");
    }
}

void World::bury(NpcIndex npc) {
    minds_.stop(npc);
    systems_.perception.forget(npc);
    systems_.walkers.stand(npc);
    systems_.tasks.drop_all(npc);
    if (const auto seconds = groups_[npc]->respawn_seconds) {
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
        hash.add(body.handle, body.alive ? 1 : 0).add_cell(body.cell);
        hash.add(mind.role == nullptr ? 0 : mind.role->behaviour->states()[mind.shown_state].hash);
        scene.roster.variables.add_to(hash, npc);
        systems_.tasks.add_to(hash, npc);
    }
    systems_.combat.add_to(hash);
    systems_.movers.add_to(hash);
    return hash.value();
}

} // namespace ebertan::core
