#include "simulation/population.hpp"

#include "foundation/archive.hpp"
#include "foundation/heading.hpp"
#include "foundation/limits.hpp"
#include "simulation/placement.hpp"

#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

namespace ebertan::core {

void Population::make_bodies(Diagnostics& diagnostics) {
    constexpr size_t most_in_a_faulty_scenario = 50'000; // more would make its refusal slow
    std::vector<Cell> cells = place_npcs(scene_, movers_, scenario_, diagnostics);
    size_t count = 0;
    for (const GroupDefinition& group : scenario_.groups) {
        count += group.count;
    }
    if (count > most_in_a_faulty_scenario) {
        diagnostics.throw_if_failed();
    }
    cells.resize(count);
    reserve(cells.size());
    for (uint32_t index = 0; index < scenario_.groups.size(); ++index) {
        const GroupDefinition& group = scenario_.groups[index];
        for (uint32_t member = 0; member < group.count; ++member) {
            make_body(group.name_of_member(member), index, cells[scene_.roster.size()]);
        }
    }
}

NpcIndex Population::make_body(const std::string& name, uint32_t group, Cell cell) {
    const GroupDefinition& definition = *groups_[group].definition;
    return make_body(name, group, starting_place(scene_.space, definition, cell), definition.heading);
}

NpcIndex Population::make_body(const std::string& name, uint32_t group, const Place& place, float heading) {
    const GroupDefinition& definition = *groups_[group].definition;
    const NpcIndex npc = scene_.roster.add(name, definition.character, side_of(definition), place);
    scene_.roster.face(npc, as_heading(heading));
    entry_for(parts_, npc) = {group};
    enrol(npc);
    squads_.enlist(npc, definition.squad);
    steering_.set_carried(npc, scenario_.game.moves);
    steering_.forget(npc);
    if (scene_.roster[npc].is_placed) {
        walkers_.rest(npc);
    }
    return npc;
}

// With room for some more, so that the first whom a game adds does not move everyone.
void Population::reserve(size_t count) {
    const size_t room = count + count / 64;
    parts_.reserve(room);
    scene_.roster.reserve(room);
    perception_.reserve(room);
    post_.reserve(room);
    walkers_.reserve(room);
    combat_.reserve(room);
    tasks_.reserve(room);
    minds_.reserve(room);
}

void Population::enrol(NpcIndex npc) {

    perception_.enrol(npc);
    detail_.enrol(npc);
    walkers_.enrol(npc, group_of(npc).mover);
    combat_.enrol(npc, group_of(npc).actions);
    tasks_.enrol(npc);
    minds_.enrol(npc);
}

void Population::assign_roles(Diagnostics& diagnostics) {
    for (NpcIndex npc = 0; npc < parts_.size() && diagnostics.error_count() == 0; ++npc) {
        if (const Role* role = groups_[parts_[npc].group].role) {
            minds_.assign(npc, *role);
        }
        roles_.introduce(npc, group_of(npc).source, diagnostics);
    }
}

void Population::begin() {
    std::vector<NpcIndex> everyone(parts_.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    for (const NpcIndex npc : everyone) {
        give_tasks(npc);
    }
    minds_.start(everyone);
}

void Population::give_tasks(NpcIndex npc, size_t first) {
    const uint32_t group = parts_[npc].group;
    for (size_t index = 0, passed = 0; index < groups_[group].tasks.size(); ++index) {
        if (std::shared_ptr<const Task> task = groups_.task_of(group, index); task && passed++ >= first) {
            tasks_.give(npc, std::move(task));
        }
    }
}

bool Population::will_step(const Newcomer& newcomer) const {
    return !newcomer.game_moves && !scenario_.game.moves && steering_.uses_the_map();
}

Place Population::place_for(const Newcomer& newcomer) const {
    const Space& space = scene_.space;
    if (!newcomer.position && !space.contains(newcomer.cell)) {
        throw Nonsensical(space.outside("cell", newcomer.cell));
    }
    const Point point = newcomer.position.value_or(space.place_of(newcomer.cell).point);
    const bool needs_ground = will_step(newcomer) || (!newcomer.position && space.has_map());
    if (const std::string cause = bodies_.objection_to(point, newcomer.heading, !needs_ground);
        !cause.empty()) {
        throw Nonsensical(cause);
    }
    return newcomer.position || !space.has_map() ? space.place_of(point) : space.place_of(newcomer.cell);
}

// All that can be checked before any file is read.
void Population::check_room(const Newcomer& newcomer, const Place& place) const {
    const Roster& roster = scene_.roster;
    const Cell cell = place.cell;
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
    if (!newcomer.behaviour.name.empty() && will_step(newcomer) && !place.is_aloft &&
        roster.occupant(cell) != nobody) {
        throw Nonsensical(
            fmt::format("the cell {},{} is taken by {}", cell.x, cell.z, roster.name(roster.occupant(cell))));
    }
}

ebt_npc Population::add(const Newcomer& newcomer) {
    const Place place = place_for(newcomer);
    check_room(newcomer, place);
    const size_t known_movers = scenario_.movers.size();
    const auto can_stand = [&](uint32_t mover) {
        return mover < known_movers
                   ? movers_.use(mover).graph().can_stand(place.cell)
                   : StepGraph(scene_.terrain, scenario_.movers[mover], {}).can_stand(place.cell);
    };
    const Role* role = nullptr;
    const uint32_t index = groups_.group_for(newcomer.outfit, [&](const GroupDefinition& group) {
        if (!newcomer.behaviour.name.empty() && will_step(newcomer) && !place.is_aloft &&
            !can_stand(group.mover)) {
            throw Nonsensical(fmt::format("it cannot stand at {},{}", place.cell.x, place.cell.z));
        }
        role = roles_.chosen(newcomer.behaviour, scenario_.characters[group.character]);
    });

    const GroupDefinition& definition = *groups_[index].definition;
    const CharacterDefinition& character = scenario_.characters[definition.character];
    std::string name = newcomer.name;
    for (uint32_t number = scene_.roster.next_handle();
         name.empty() || scene_.roster.find_named(name) != nobody; ++number) {
        name = fmt::format("{}#{}", character.name, number);
    }
    const NpcIndex npc = make_body(name, index, place, newcomer.heading);
    steering_.set_carried(npc, newcomer.game_moves || scenario_.game.moves);
    parts_[npc].is_chosen = true;
    scene_.roster.change_side(npc, newcomer.side.value_or(side_of(definition)));

    scene_.events.add(EBT_EVENT_SPAWN, scene_.roster[npc]);
    roles_.give(npc, role, definition.source);
    return scene_.roster[npc].handle;
}

void Population::remove(NpcIndex npc) {
    stop_everything(npc);
    squads_.remove(npc);
    roles_.take_away(npc);
    scene_.roster.remove(npc);
    roles_.release_in_time();
}

void Population::set_behaviour(NpcIndex npc, const BehaviourChoice& choice) {
    const Role* role = roles_.chosen(choice, scene_.roster.character(npc));
    parts_[npc].is_chosen = true;
    roles_.take_away(npc);
    claims_.forget(npc);
    walkers_.stand(npc);
    steering_.forget(npc);
    places_.forget(npc);
    roles_.give(npc, role, group_of(npc).source);
    roles_.release_in_time();
}

void Population::stop_everything(NpcIndex npc) {
    minds_.stop(npc);
    perception_.forget(npc);
    walkers_.stand(npc);
    steering_.forget(npc);
    combat_.stop(npc);
    tasks_.drop_all(npc);
    claims_.forget(npc);
    places_.forget(npc);
}

void Population::bury(NpcIndex npc) {
    stop_everything(npc);
    squads_.fall(npc);
    if (const auto seconds = group_of(npc).respawn_seconds) {
        // It stays dead through one whole tick at least, so that those who aim at it notice.
        const Moment& now = scene_.now;
        respawn_at(now.tick + std::max(now.ticks_in(*seconds), 2U), npc);
    }
}

void Population::bury_again(std::span<const NpcIndex> npcs) {
    const auto is_among_them = [&](SavedPopulation::Respawn respawn) {
        return std::ranges::binary_search(npcs, index_in(respawn.second));
    };
    if (std::erase_if(respawns_, is_among_them) > 0) {
        std::ranges::make_heap(respawns_, std::greater<>());
    }
    for (const NpcIndex npc : npcs) {
        bury(npc);
    }
}

void Population::respawn_at(uint32_t tick, NpcIndex npc) {
    respawns_.emplace_back(tick, scene_.roster[npc].handle);
    std::push_heap(respawns_.begin(), respawns_.end(), std::greater<>());
}

void Population::send_to(NpcIndex npc, Cell cell) {
    Roster& roster = scene_.roster;
    const Place place = starting_place(scene_.space, group_of(npc), cell);
    place.is_exact || roster[npc].is_steered ? roster.put(npc, place, place.point) : roster.move(npc, cell);
    walkers_.halt(npc);
    steering_.forget(npc);
}

void Population::come_back(NpcIndex npc) {
    scene_.roster.revive(npc);
    squads_.rise(npc);
    scene_.events.add(EBT_EVENT_SPAWN, scene_.roster[npc]);
    give_tasks(npc);
}

void Population::revive(NpcIndex npc, float hp) {
    Roster& roster = scene_.roster;
    if (roster[npc].alive) {
        throw Nonsensical(fmt::format("{} is not dead", roster.name(npc)));
    }
    if (std::erase_if(respawns_, [&](SavedPopulation::Respawn respawn) {
            return respawn.second == roster[npc].handle;
        }) > 0) {
        std::ranges::make_heap(respawns_, std::greater<>());
    }
    roster.variables.set(npc, hp_variable, hp > 0 ? hp : roster.max_hp(npc));
    steering_.forget(npc);
    come_back(npc);
}

std::span<const NpcIndex> Population::respawn() {
    respawned_.clear();
    while (!respawns_.empty() && respawns_.front().first <= scene_.now.tick) {
        const NpcIndex npc = scene_.roster.find(respawns_.front().second);
        std::pop_heap(respawns_.begin(), respawns_.end(), std::greater<>());
        respawns_.pop_back();
        if (npc == nobody || scene_.roster[npc].alive) {
            continue;
        }
        if (const auto cell = place_again(scene_, movers_, group_of(npc), scene_.roster[npc].handle)) {
            scene_.roster.face(npc, as_heading(group_of(npc).heading));
            send_to(npc, *cell);
            scene_.roster.variables.reset(npc);
            come_back(npc);
            respawned_.push_back(npc);
        } else {
            respawn_at(scene_.now.tick + 1, npc);
        }
    }
    return respawned_;
}

SavedPopulation Population::save() const {
    SavedPopulation saved{.respawns = respawns_};
    std::unordered_map<const Role*, uint32_t> numbers;
    for (NpcIndex npc = 0; npc < parts_.size(); ++npc) {
        saved.parts.push_back({parts_[npc].group});
        if (!parts_[npc].is_chosen || !scene_.roster[npc].present) {
            continue;
        }
        const Role* role = minds_[npc].role;
        const auto [number, is_first] = numbers.try_emplace(role, numbers.size() + 1);
        saved.parts.back().choice = number->second;
        if (is_first) {
            saved.choices.push_back(role == nullptr ? BehaviourChoice() : *role->choice);
        }
        if (is_first && role != nullptr && !role->settings->npcs.empty()) {
            saved.named_npcs[number->second - 1] = role->settings->npcs;
        }
    }
    return saved;
}

void Population::load(const SavedPopulation& saved) {
    // Twice the limit, as a save also has the variables that a patch has dropped.
    require_sense((scene_.roster.variables.names().size() - 1) * saved.parts.size() <=
                  2 * limits::npc_variables.most);
    reserve(saved.parts.size());
    for (const SavedPopulation::Part part : saved.parts) {
        parts_.push_back({part.group, part.choice != 0});
    }
    respawns_ = saved.respawns;
}

void Population::transfer_bodies(Archive& archive) {
    std::vector<uint32_t> characters(parts_.size());
    for (NpcIndex npc = 0; npc < parts_.size(); ++npc) {
        characters[npc] = group_of(npc).character;
    }
    scene_.roster.transfer(archive, characters);
    for (NpcIndex npc = 0; archive.reading() && npc < parts_.size(); ++npc) {
        enrol(npc);
    }
}

void Population::enlist_anew() {
    for (NpcIndex npc = 0; squads_.is_in_use() && npc < parts_.size(); ++npc) {
        if (scene_.roster[npc].present) {
            squads_.enlist(npc, group_of(npc).squad);
        }
    }
}

std::vector<const Role*> Population::roles_for(const SavedPopulation& saved, Diagnostics& diagnostics) {
    const std::vector<const Role*> chosen = roles_.chosen(saved, diagnostics);
    std::vector<const Role*> roles(parts_.size());
    for (NpcIndex npc = 0; npc < parts_.size(); ++npc) {
        if (scene_.roster[npc].present) {
            roles[npc] =
                parts_[npc].is_chosen ? chosen[saved.parts[npc].choice - 1] : groups_[parts_[npc].group].role;
        }
    }
    return roles;
}

} // namespace ebertan::core
