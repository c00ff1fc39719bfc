#include "world/casting.hpp"

#include "formats/scenario/group_reader.hpp"
#include "formats/scenario/world_size.hpp"
#include "foundation/archive.hpp"
#include "foundation/spelling.hpp"
#include "world/request_check.hpp"
#include "world/swaps.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

std::shared_ptr<const Task> task_from(const TaskDefinition& definition, Scene& scene) {
    std::vector<ebt_task_place> places;
    places.reserve(definition.places.size());
    for (const TaskPlace& place : definition.places) {
        places.push_back({sizeof(ebt_task_place), place.cell, place.within, place.wait_seconds,
                          place.heading ? 1U : 0U, place.heading.value_or(0)});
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
        .target = definition.target.empty() ? 0 : scene.roster.mention(definition.target, definition.source),
    };
    if (task.target != 0 && scene.roster.find(task.target) == nobody) {
        return nullptr; // it has been removed since
    }
    const auto is_on_map = [&](const TaskPlace& place) { return scene.terrain.grid().contains(place.cell); };
    if (!std::ranges::all_of(definition.places, is_on_map)) {
        return nullptr; // placing the NPCs has found that
    }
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
    const std::vector<std::string> states(described.states, described.states + described.state_count);
    for (const AnimationDefinition& animation : character.animations) {
        if (const auto nearest = nearest_name(animation.state, states);
            nearest && states[*nearest] != animation.state) {
            diagnostics.warning(animation.source, unknown_name("state", animation.state, states));
        }
    }
}

} // namespace

Casting::Casting(ScenarioDefinition& scenario, const Catalog& catalog, Host& host, Repertoire& repertoire)
    : scenario_(scenario), catalog_(catalog), host_(host), repertoire_(repertoire) {
    for (const GroupDefinition& definition : scenario.groups) {
        groups_.push_back({&definition});
    }
}

void Casting::set_up(Diagnostics& diagnostics) {
    constexpr Limit queue{most_tasks, "tasks for one NPC"};
    std::set<std::pair<uint32_t, const Behaviour*>> proofread; // by character
    for (Group& group : groups_) {
        const GroupDefinition& definition = *group.definition;
        if (definition.tasks.size() > most_tasks) {
            diagnostics.error(definition.tasks[most_tasks].source, queue.cause());
        }
        stop_if_flooded(diagnostics);
        for (const TaskDefinition& task : definition.tasks) {
            stop_if_flooded(diagnostics);
            diagnostics.attempt([&] { group.tasks.push_back(task_from(task, host_.systems.scene)); });
        }
        std::erase(group.tasks, nullptr);
        group.role = definition.behaviour ? repertoire_.role_for(*definition.behaviour, diagnostics) : nullptr;
        if (group.role != nullptr && proofread.emplace(definition.character, group.role->behaviour).second) {
            warn_of_misspelt_states(scenario_.characters[definition.character], *group.role->behaviour,
                                    diagnostics);
        }
    }
    for (Choice& choice : choices_) {
        choice.role = role_for(choice.named, diagnostics);
    }
}

uint32_t Casting::group_for(const Outfit& outfit, const Trial& trial) {
    if (const auto known = groups_by_outfit_.find(outfit); known != groups_by_outfit_.end()) {
        trial(*groups_[known->second].definition);
        return known->second;
    }
    groups_.push_back({&asked_for_.emplace_back(read(outfit, trial)), outfit});
    return groups_by_outfit_[outfit] = static_cast<uint32_t>(groups_.size() - 1);
}

// Adds what it reads to the scenario, and to the systems.
GroupDefinition Casting::read(const Outfit& outfit, const Trial& trial) {
    const size_t characters = scenario_.characters.size();
    const size_t action_sets = scenario_.action_sets.size();
    const size_t movers = scenario_.movers.size();
    GroupDefinition group;
    try {
        Diagnostics diagnostics;
        MoverReader mover_reader(scenario_.movers, host_.files, diagnostics);
        group = GroupReader(scenario_, mover_reader, host_.files, diagnostics).read(outfit);
        mover_reader.match_costs(scenario_.map.kinds);
        if (const MoverDefinition& last = scenario_.movers.back();
            scenario_.movers.size() > movers && last.hooks) {
            diagnostics.error(
                last.source,
                fmt::format(R"(a mover with hooks must be listed in the scenario, as <Mover file="{}"/>)",
                            last.name));
        }
        diagnostics.conclude(host_.logger);
        const Roster& roster = host_.systems.scene.roster;
        check_variable_count(scenario_, uint64_t{roster.size()} + 1, roster.variables.names().names());
        check_ground_size(scenario_.map.heights, scenario_.movers.size(), scenario_.movers.back().source);
        if (group.actions) { // a behaviour may look for them as it is set up
            for (const ActionDefinition& action : scenario_.action_sets[*group.actions].actions) {
                host_.systems.combat.action_names.add(action.name);
            }
        }
        trial(group);
    } catch (...) {
        scenario_.characters.resize(characters);
        scenario_.action_sets.resize(action_sets);
        scenario_.movers.resize(movers);
        throw;
    }
    Systems& systems = host_.systems;
    if (scenario_.characters.size() > characters) {
        systems.scene.roster.add_character(scenario_.characters.back());
    }
    if (scenario_.action_sets.size() > action_sets) {
        systems.combat.add_set(scenario_.action_sets.back());
    }
    if (scenario_.movers.size() > movers) {
        systems.movers.add(scenario_.movers.back());
    }
    return group;
}

uint32_t Casting::choice_for(BehaviourChoice choice, const GroupDefinition& group) {
    if (choice.selector.empty()) {
        choice.selector = scenario_.characters[group.character].selector;
    }
    if (const auto known = choices_by_name_.find(choice); known != choices_by_name_.end()) {
        return known->second;
    }
    Diagnostics diagnostics;
    const Role* role = role_for(choice, diagnostics);
    if (diagnostics.error_count() > 0) {
        repertoire_.forget_failures();
    }
    diagnostics.conclude(host_.logger);
    choices_.push_back({choice, role});
    return choices_by_name_[choice] = static_cast<uint32_t>(choices_.size() - 1);
}

const Role* Casting::role_for(const BehaviourChoice& choice, Diagnostics& diagnostics) {
    const Source asker{scenario_.source.file};
    BehaviourDefinition definition{.source = asker,
                                   .start = choice.start,
                                   .every = choice.every,
                                   .selector = choice.selector,
                                   .selector_source = asker};
    for (const auto& [name, text] : choice.parameters) {
        definition.parameters.push_back({asker, name, text});
    }
    if (choice.name.empty() ||
        !diagnostics.attempt([&] { retarget(definition, choice.name, catalog_, host_.files); })) {
        return nullptr;
    }
    return repertoire_.role_for(definition, diagnostics);
}

// The scenario's go by name. Gives the index here of each that was saved, or `absent`.
std::vector<uint32_t> Casting::transfer_groups(Archive& archive) {
    std::unordered_multimap<std::string_view, uint32_t> by_name;
    std::vector<uint32_t> indices(archive.count(groups_.size()));
    for (uint32_t saved = 0; saved < indices.size(); ++saved) {
        const Group* own = archive.reading() ? nullptr : &groups_[saved];
        if (archive.pass(own != nullptr && own->is_absent)) {
            indices[saved] = absent;
            continue;
        }
        if (const std::optional<Outfit> outfit = archive.pass(own == nullptr ? std::nullopt : own->outfit)) {
            indices[saved] = group_for(*outfit, [](const GroupDefinition& /*group*/) {});
            continue;
        }
        const std::string name = archive.pass(own == nullptr ? "" : own->definition->name);
        if (saved < scenario_.groups.size() && scenario_.groups[saved].name == name) {
            indices[saved] = saved;
            continue;
        }
        for (auto index = static_cast<uint32_t>(by_name.size()); index < scenario_.groups.size(); ++index) {
            by_name.emplace(scenario_.groups[index].name, index);
        }
        const auto moved = by_name.find(name);
        if (moved == by_name.end()) {
            throw Unreadable(fmt::format(R"(it needs the NPC "{}", which the scenario does not have)", name));
        }
        indices[saved] = moved->second;
    }
    // A group that the scenario has gained has no members, and may name others that have none.
    const std::set<uint32_t> listed(indices.begin(), indices.end());
    for (uint32_t index = 0; index < scenario_.groups.size(); ++index) {
        if (!listed.contains(index)) {
            scenario_.groups[index].tasks.clear();
            scenario_.groups[index].behaviour.reset();
            groups_[index].is_absent = true;
        }
    }
    return indices;
}

void Casting::transfer(Archive& archive, std::vector<Part>& parts, const Swaps& substitutes) {
    const std::vector<uint32_t> groups = transfer_groups(archive);
    uint32_t index = 0;
    archive.each(choices_, [&](Choice& choice) {
        archive(choice.named);
        archive.require(choice.named.has_sound_interval());
        choice.named.name = swapped(choice.named.name, substitutes);
        choices_by_name_.try_emplace(choice.named, index++);
    });
    archive.each(parts, [&](Part& part) {
        part.group = groups[archive.index(part.group, groups.size())];
        archive.require(part.group != absent);
        part.choice = archive.index(part.choice + 1, choices_.size() + 1) - 1;
    });
}

} // namespace ebertan::core
