#include "simulation/groups.hpp"

#include "assembly/stand_ins.hpp"
#include "foundation/spelling.hpp"
#include "services/request_check.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

std::shared_ptr<const Task> task_from(const TaskDefinition& definition, Scene& scene) {
    std::vector<ebt_task_place> places;
    places.reserve(definition.places.size());
    for (const TaskPlace& place : definition.places) {
        places.push_back({sizeof(ebt_task_place), place.cell, place.within, place.wait_seconds,
                          place.heading ? 1U : 0U, place.heading.value_or(0), place.spot.point ? 1U : 0U,
                          place.spot.point.value_or(Point{})});
    }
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
    };
    if (!definition.target.empty()) {
        scene.roster.mention(definition.target, definition.source);
    }
    const auto is_on_map = [&](const TaskPlace& place) { return scene.space.contains(place.cell); };
    if (!std::ranges::all_of(definition.places, is_on_map)) {
        return nullptr; // checking the places has found that
    }
    try {
        return places.empty() && !definition.target.empty() ? std::make_shared<const Task>(task, places)
                                                            : checked_task(scene, &task);
    } catch (const Nonsensical& nonsense) {
        throw InputError(definition.source, nonsense.what());
    }
}

// A character may serve several behaviours, so only a near miss is suspect.
void warn_of_misspelt_states(const CharacterDefinition& character, const Behaviour& behaviour,
                             Diagnostics& diagnostics) {
    const ebt_behaviour& described = behaviour.descriptor();
    const std::vector<std::string> states(described.states, described.states + described.state_count);
    for (const AnimationDefinition& animation : character.animations) {
        if (const auto nearest = nearest_name(animation.state, states);
            nearest && states[*nearest] != animation.state) {
            diagnostics.warning(animation.source, unknown_name("state", animation.state, states));
        }
    }
}

} // namespace

Groups::Groups(Content& content, Scene& scene, Combat& combat, Movers& movers)
    : content_(content), scene_(scene), combat_(combat), movers_(movers) {
    for (const GroupDefinition& definition : content.scenario.groups) {
        groups_.push_back({&definition});
        scene.roster.variables.enlist(definition.character);
        if (definition.actions) {
            combat.enlist(*definition.actions);
        }
    }
    movers.define(content.scenario.movers);
    for (uint32_t mover = 0; mover < content.listed_movers; ++mover) {
        movers.enlist(mover);
    }
}

uint32_t Groups::group_for(const Outfit& outfit, const Trial& trial) {
    const ScenarioDefinition& scenario = content_.scenario;
    auto known = by_outfit_.find(outfit);
    if (known != by_outfit_.end()) {
        trial(*groups_[known->second].definition);
    } else {
        const GroupDefinition& definition = content_.group_for(
            outfit, scene_.roster.size(), scene_.roster.variables.names().names(),
            [&](const GroupDefinition& group) {
                if (group.actions) { // a behaviour may look for them as it is set up
                    for (const ActionDefinition& action : scenario.action_sets[*group.actions].actions) {
                        combat_.action_names.add(action.name);
                    }
                }
                trial(group);
            });
        scene_.roster.define(scenario.characters);
        combat_.define(scenario.action_sets);
        movers_.define(scenario.movers);
        groups_.push_back({&definition, outfit});
        known = by_outfit_.emplace(outfit, size() - 1).first;
    }
    const uint32_t index = known->second;
    if (std::ranges::find(outfitted_, index) == outfitted_.end()) {
        outfitted_.push_back(index);
        movers_.enlist(groups_[index].definition->mover);
        scene_.roster.variables.enlist(groups_[index].definition->character);
        if (const std::optional<uint32_t>& actions = groups_[index].definition->actions) {
            combat_.enlist(*actions);
        }
    }
    return index;
}

uint32_t Groups::group_for_the_departed(const Outfit& outfit) {
    try {
        return group_for(outfit);
    } catch (const InputError&) {
        return group_for({});
    }
}

std::shared_ptr<const Task> Groups::task_of(uint32_t group, size_t index) const {
    const std::shared_ptr<const Task>& task = groups_[group].tasks[index];
    const std::string& target = groups_[group].definition->tasks[index].target;
    if (target.empty()) {
        return task;
    }
    const NpcIndex npc = scene_.roster.find_named(target);
    return npc == nobody ? nullptr : task->with_target(scene_.roster[npc].handle);
}

std::vector<std::shared_ptr<const Task>> Groups::tasks_of(uint32_t group) const {
    std::vector<std::shared_ptr<const Task>> tasks(groups_[group].tasks.size());
    for (size_t index = 0; index < tasks.size(); ++index) {
        tasks[index] = task_of(group, index);
    }
    std::erase(tasks, nullptr);
    return tasks;
}

void Groups::take_members_of(const Groups& earlier) {
    for (uint32_t index = 0; index < content_.scenario.groups.size(); ++index) {
        groups_[index].members = earlier[index].members;
        groups_[index].is_absent = earlier[index].is_absent;
    }
}

Behaviour::Surroundings
Groups::surroundings(const std::function<ebt_npc(const std::string&)>& npc_named) const {
    const auto find_npc = [this, npc_named](std::string_view name, const Source& asker) {
        const ebt_npc npc = npc_named(std::string(name));
        return npc != 0 ? npc : throw InputError(asker, unknown_name("NPC", name, scene_.roster.names()));
    };
    return {{has_stand_in_ground(content_.scenario) ? nullptr : &scene_.space, find_npc,
             &content_.scenario.known_names},
            npc_named};
}

void Groups::set_up(Repertoire& repertoire, Diagnostics& diagnostics) {
    constexpr Limit queue{most_tasks, "tasks for one NPC"};
    const Behaviour::Surroundings listed =
        surroundings([&](const std::string& name) { return scene_.roster.mention(name).value_or(0); });
    std::set<std::pair<uint32_t, const Behaviour*>> proofread; // by character
    for (Group& group : groups_) {
        const GroupDefinition& definition = *group.definition;
        if (group.is_absent) { // it has no members, and may name others that have none
            continue;
        }
        if (definition.tasks.size() > most_tasks) {
            diagnostics.error(definition.tasks[most_tasks].source, queue.cause());
        }
        stop_if_flooded(diagnostics);
        for (const TaskDefinition& task : definition.tasks) {
            stop_if_flooded(diagnostics);
            group.tasks.emplace_back();
            diagnostics.attempt([&] { group.tasks.back() = task_from(task, scene_); });
        }
        group.role =
            definition.behaviour ? repertoire.role_for(*definition.behaviour, listed, diagnostics) : nullptr;
        if (group.role != nullptr && proofread.emplace(definition.character, group.role->behaviour).second) {
            warn_of_misspelt_states(content_.scenario.characters[definition.character], *group.role->behaviour,
                                    diagnostics);
        }
    }
}

SavedGroups Groups::save() const {
    SavedGroups saved;
    for (uint32_t index = 0; index < content_.scenario.groups.size(); ++index) {
        const Group& group = groups_[index];
        saved.groups.push_back({group.is_absent, std::nullopt, group.definition->name});
        saved.members.push_back({!group.definition->position, group.members});
    }
    for (const uint32_t index : outfitted_) {
        saved.groups.push_back({.outfit = groups_[index].outfit});
    }
    return saved;
}

// Several may have one name, as an <NPC> and a <Spawn> can. Its own kind counts first, and then its own place.
uint32_t Groups::listed_as(const SavedGroups& saved, uint32_t index,
                           const std::multimap<std::string_view, uint32_t>& by_name) const {
    const std::string& name = saved.groups[index].name;
    const auto [first, end] = by_name.equal_range(name);
    if (first == end) {
        throw Unreadable(fmt::format(R"(it needs the NPC "{}", which the scenario does not have)", name));
    }
    const auto likeness = [&](const auto& entry) {
        const bool is_spawned = !groups_[entry.second].definition->position;
        return std::pair(index < saved.members.size() && saved.members[index].are_spawned == is_spawned,
                         entry.second == index);
    };
    return std::ranges::max_element(first, end, {}, likeness)->second;
}

std::vector<uint32_t> Groups::load(const SavedGroups& saved, const SavedPopulation& population) {
    std::multimap<std::string_view, uint32_t> by_name;
    for (uint32_t index = 0; index < content_.scenario.groups.size(); ++index) {
        by_name.emplace(groups_[index].definition->name, index);
        groups_[index].is_absent = true;
    }
    std::vector<bool> is_worn(saved.groups.size());
    for (const SavedPopulation::Part part : population.parts) {
        require_sense(part.group < saved.groups.size() && !saved.groups[part.group].is_absent);
        is_worn[part.group] = is_worn[part.group] || part.choice != 0;
    }

    std::vector<uint32_t> indices(saved.groups.size(), absent);
    for (uint32_t index = 0; index < indices.size(); ++index) {
        if (const std::optional<Outfit>& outfit = saved.groups[index].outfit) {
            indices[index] = is_worn[index] ? group_for(*outfit) : group_for_the_departed(*outfit);
        } else if (!saved.groups[index].is_absent) {
            indices[index] = listed_as(saved, index, by_name);
            Group& group = groups_[indices[index]];
            group.is_absent = false;
            group.members = index < saved.members.size() ? saved.members[index].count : group.members;
        }
    }
    return indices;
}

} // namespace ebertan::core
