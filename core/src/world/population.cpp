#include "world/population.hpp"

#include "foundation/archive.hpp"
#include "foundation/heading.hpp"
#include "foundation/limits.hpp"
#include "world/placement.hpp"

#include <numeric>

#include <fmt/core.h>

namespace ebertan::core {

void Population::make_bodies(Diagnostics& diagnostics) {
    constexpr size_t most_in_a_faulty_scenario = 50'000; // more would make its refusal slow
    std::vector<Cell> cells = place_npcs(systems_, scenario_, diagnostics);
    size_t count = 0;
    for (const GroupDefinition& group : scenario_.groups) {
        count += group.count;
    }
    if (count > most_in_a_faulty_scenario) {
        diagnostics.throw_if_failed();
    }
    cells.resize(count);
    reserve(cells.size());
    Roster& roster = systems_.scene.roster;
    for (uint32_t index = 0; index < scenario_.groups.size(); ++index) {
        const GroupDefinition& group = scenario_.groups[index];
        const auto side = static_cast<Side>(group.side.value_or(scenario_.characters[group.character].side));
        for (uint32_t member = 1; member <= group.count; ++member) {
            const std::string name = group.position ? group.name : group.name + std::to_string(member);
            const NpcIndex npc = roster.add(name, group.character, side, cells[roster.size()]);
            roster.face(npc, as_heading(group.heading));
            systems_.movers.keep_repaired(group.mover);
            enrol(npc, {index});
        }
    }
}

// With room for some more, so that the first whom a game adds does not move everyone.
void Population::reserve(size_t count) {
    const size_t room = count + count / 64;
    parts_.reserve(room);
    systems_.scene.roster.reserve(room);
    systems_.perception.reserve(room);
    systems_.post.reserve(room);
    systems_.walkers.reserve(room);
    systems_.combat.reserve(room);
    systems_.tasks.reserve(room);
    host_.minds.reserve(room);
}

void Population::enrol(NpcIndex npc, Part part) {
    entry_for(parts_, npc) = part;
    systems_.perception.enrol(npc);
    systems_.detail.enrol(npc);
    systems_.walkers.enrol(npc, group_of(npc).mover);
    systems_.combat.enrol(npc, group_of(npc).actions);
    systems_.tasks.enrol(npc);
    host_.minds.enrol(npc);
}

void Population::give_roles() {
    Diagnostics diagnostics;
    for (NpcIndex npc = 0; npc < parts_.size() && diagnostics.error_count() == 0; ++npc) {
        if (systems_.scene.roster[npc].present) {
            give_role(npc, diagnostics);
        }
    }
    diagnostics.conclude(host_.logger);
}

void Population::give_role(NpcIndex npc, Diagnostics& diagnostics) {
    const Role* role = casting_.role_of(parts_[npc]);
    if (role != nullptr) {
        host_.minds.assign(npc, *role);
    }
    systems_.set_driven(npc, host_.minds[npc].is_driven());
    if (role == nullptr || role->selector == nullptr || role->selector->descriptor().add == nullptr) {
        return;
    }
    const ebt_selector& selector = role->selector->descriptor();
    const ebt_fighter fighter = systems_.combat.fighter(npc);
    host_.set_up(selector.name, group_of(npc).source, diagnostics, [&] {
        return guarded_call("add", [&] {
            return selector.add(role->selector->get(), &fighter, systems_.scene.roster.variables.maxima(npc));
        });
    });
}

void Population::begin() {
    std::vector<NpcIndex> everyone(parts_.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    for (const NpcIndex npc : everyone) {
        give_tasks(npc);
    }
    host_.minds.start(everyone);
}

void Population::give_tasks(NpcIndex npc) {
    for (const std::shared_ptr<const Task>& task : casting_.group(parts_[npc].group).tasks) {
        if (task->record.target == 0 || systems_.scene.roster.find(task->record.target) != nobody) {
            systems_.tasks.give(npc, task);
        }
    }
}

// The NPC is in the world by now, so a selector that cannot take it on faults it.
void Population::start_role(NpcIndex npc) {
    Diagnostics diagnostics;
    give_role(npc, diagnostics);
    try {
        diagnostics.conclude(host_.logger);
    } catch (const InputError& error) {
        host_.minds[npc].fault(error.what());
    }
    if (systems_.scene.roster[npc].alive) {
        host_.minds.start({&npc, 1});
    }
}

// All that can be checked before any file is read.
void Population::check_room(const Newcomer& newcomer) const {
    const Scene& scene = systems_.scene;
    const Roster& roster = scene.roster;
    const Cell cell = newcomer.cell;
    if (!scene.terrain.grid().contains(cell)) {
        throw Nonsensical(off_the_map("cell", cell, scene.terrain.grid()));
    }
    if (!std::isfinite(newcomer.heading)) {
        throw Nonsensical("the heading is not a finite number");
    }
    if (index_in(roster.next_handle()) >= most_npcs) {
        throw Nonsensical(fmt::format("a world holds at most {} NPCs", most_npcs));
    }
    if ((uint64_t{index_in(roster.next_handle())} + 1) * (roster.variables.names().size() - 1) >
        limits::npc_variables.most) {
        throw Nonsensical(limits::npc_variables.cause());
    }
    if (newcomer.name.size() > limits::name.most) {
        throw Nonsensical(limits::name.cause());
    }
    if (newcomer.name.find('\0') != std::string::npos) {
        throw Nonsensical("the name holds a zero byte");
    }
    if (roster.find_named(newcomer.name) != nobody) {
        throw Nonsensical(fmt::format(R"(there is already an NPC named "{}")", newcomer.name));
    }
    if (!scene.terrain.has_ground(cell)) {
        throw Nonsensical(fmt::format("there is no ground at {},{}", cell.x, cell.z));
    }
    if (!newcomer.behaviour.name.empty() && roster.occupant(cell) != nobody) {
        throw Nonsensical(
            fmt::format("the cell {},{} is taken by {}", cell.x, cell.z, roster.name(roster.occupant(cell))));
    }
}

ebt_npc Population::add(const Newcomer& newcomer) {
    Scene& scene = systems_.scene;
    check_room(newcomer);
    const size_t known_movers = scenario_.movers.size();
    const auto can_stand = [&](uint32_t mover) {
        return mover < known_movers
                   ? systems_.movers.use(mover).graph().can_stand(newcomer.cell)
                   : StepGraph(scene.terrain, scenario_.movers[mover], {}).can_stand(newcomer.cell);
    };
    Part part;
    part.group = casting_.group_for(newcomer.outfit, [&](const GroupDefinition& group) {
        if (!newcomer.behaviour.name.empty() && !can_stand(group.mover)) {
            throw Nonsensical(fmt::format("it cannot stand at {},{}", newcomer.cell.x, newcomer.cell.z));
        }
        part.choice = casting_.choice_for(newcomer.behaviour, group);
    });

    const GroupDefinition& definition = *casting_.group(part.group).definition;
    const CharacterDefinition& character = scenario_.characters[definition.character];
    std::string name = newcomer.name;
    for (uint32_t number = scene.roster.next_handle(); name.empty() || scene.roster.find_named(name) != nobody;
         ++number) {
        name = fmt::format("{}#{}", character.name, number);
    }
    const Side side = newcomer.side.value_or(static_cast<Side>(character.side));
    const NpcIndex npc = scene.roster.add(name, definition.character, side, newcomer.cell);
    scene.roster.face(npc, as_heading(newcomer.heading));
    systems_.movers.use(definition.mover);
    systems_.movers.keep_repaired(definition.mover);
    enrol(npc, part);
    scene.events.add(EBT_EVENT_SPAWN, scene.roster[npc]);
    start_role(npc);
    return scene.roster[npc].handle;
}

void Population::remove(NpcIndex npc) {
    stop_everything(npc);
    host_.minds.unassign(npc);
    systems_.scene.roster.remove(npc);
}

void Population::set_behaviour(NpcIndex npc, const BehaviourChoice& choice) {
    parts_[npc].choice = casting_.choice_for(choice, group_of(npc));
    host_.minds.unassign(npc);
    systems_.walkers.stand(npc);
    start_role(npc);
}

void Population::suspend(NpcIndex npc, bool suspended) {
    host_.minds[npc].suspended = suspended;
    if (suspended) {
        systems_.walkers.stand(npc);
    }
    systems_.set_driven(npc, host_.minds[npc].is_driven());
}

void Population::stop_everything(NpcIndex npc) {
    host_.minds.stop(npc);
    systems_.perception.forget(npc);
    systems_.walkers.halt(npc);
    systems_.combat.stop(npc);
    systems_.tasks.drop_all(npc);
}

void Population::bury(NpcIndex npc) {
    stop_everything(npc);
    if (const auto seconds = group_of(npc).respawn_seconds) {
        // It stays dead through one whole tick at least, so that those who aim at it notice.
        const Moment& now = systems_.scene.now;
        respawn_at(now.tick + std::max(now.ticks_in(*seconds), 2U), npc);
    }
}

void Population::respawn_at(uint32_t tick, NpcIndex npc) {
    respawns_.emplace_back(tick, systems_.scene.roster[npc].handle);
    std::push_heap(respawns_.begin(), respawns_.end(), std::greater<>());
}

std::span<const NpcIndex> Population::respawn() {
    Scene& scene = systems_.scene;
    respawned_.clear();
    while (!respawns_.empty() && respawns_.front().first <= scene.now.tick) {
        const NpcIndex npc = scene.roster.find(respawns_.front().second);
        std::pop_heap(respawns_.begin(), respawns_.end(), std::greater<>());
        respawns_.pop_back();
        if (npc == nobody || scene.roster[npc].alive) {
            continue;
        }
        if (const auto cell = place_again(systems_, group_of(npc), npc)) {
            scene.roster.revive(npc, *cell);
            scene.roster.face(npc, as_heading(group_of(npc).heading));
            scene.events.add(EBT_EVENT_SPAWN, scene.roster[npc]);
            give_tasks(npc);
            respawned_.push_back(npc);
        } else {
            respawn_at(scene.now.tick + 1, npc);
        }
    }
    return respawned_;
}

void Population::transfer(Archive& archive, const Swaps& substitutes) {
    casting_.transfer(archive, parts_, substitutes);
    archive(respawns_);
    archive.require(parts_.size() <= most_npcs &&
                    std::is_heap(respawns_.begin(), respawns_.end(), std::greater<>()));
    if (archive.reading()) {
        // Twice the limit, as a save also has the variables that a patch has dropped.
        const size_t variables = systems_.scene.roster.variables.names().names().size();
        archive.require(variables * parts_.size() <= 2 * limits::npc_variables.most);
        reserve(parts_.size());
    }
    std::vector<uint32_t> characters(parts_.size());
    for (NpcIndex npc = 0; npc < parts_.size(); ++npc) {
        characters[npc] = group_of(npc).character;
    }
    systems_.scene.roster.transfer(archive, characters);
    for (NpcIndex npc = 0; archive.reading() && npc < parts_.size(); ++npc) {
        enrol(npc, parts_[npc]);
    }
}

} // namespace ebertan::core
