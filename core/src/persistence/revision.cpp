#include "persistence/revision.hpp"

#include "foundation/heading.hpp"
#include "simulation/placement.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

namespace ebertan::core {

Revision::Revision(const World& earlier, const ScenarioDefinition& scenario, bool is_read_anew)
    : earlier_(earlier), is_read_anew_(is_read_anew) {
    const Roster& roster = earlier.state.scene.roster;
    const std::vector<GroupDefinition>& listed = earlier.content.scenario.groups;
    std::unordered_set<std::string> earlier_names;
    std::unordered_map<std::string, uint32_t> groups_by_member;
    for (uint32_t group = 0; is_read_anew && group < listed.size(); ++group) {
        for (uint32_t number = 0; number < listed[group].count && !earlier.groups[group].is_absent; ++number) {
            earlier_names.insert(listed[group].name_of_member(number));
        }
    }
    for (uint32_t group = 0; is_read_anew && group < scenario.groups.size(); ++group) {
        for (uint32_t number = 0; number < scenario.groups[group].count; ++number) {
            const std::string name = scenario.groups[group].name_of_member(number);
            groups_by_member[name] = group;
            if (!earlier_names.contains(name)) {
                added_.push_back({name, group, number});
            }
        }
    }
    for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
        const uint32_t group = earlier.population.group_index_of(npc);
        groups_.push_back(group < listed.size() && !is_read_anew ? group : Groups::absent);
        if (group >= listed.size() || !is_read_anew || !roster[npc].present) {
            continue;
        }
        if (const auto found = groups_by_member.find(roster.name(npc)); found != groups_by_member.end()) {
            groups_.back() = found->second;
        } else {
            removed_.push_back(npc);
        }
    }
}

std::unordered_set<const Behaviour*> Revision::outdated_behaviours(const ScenarioDefinition& scenario) const {
    std::unordered_set<const Behaviour*> outdated;
    for (NpcIndex npc = 0; is_read_anew_ && npc < groups_.size(); ++npc) {
        const Role* role = earlier_.state.minds[npc].role;
        if (role == nullptr || groups_[npc] == Groups::absent) {
            continue;
        }
        const GroupDefinition& before = earlier_.population.group_of(npc);
        const GroupDefinition& now = scenario.groups[groups_[npc]];
        const bool has_other_parameters = !role->choice && before.behaviour && now.behaviour &&
                                          now.behaviour->name == before.behaviour->name &&
                                          now.behaviour->parameters != before.behaviour->parameters;
        if (has_other_parameters || now.actions != before.actions) {
            outdated.insert(role->behaviour);
        }
    }
    return outdated;
}

// One who is gone, or is to go, needs some group until its index is given out again.
SavedPopulation Revision::regrouped(World& world) const {
    for (uint32_t group = 0; !is_read_anew_ && group < world.content.scenario.groups.size(); ++group) {
        if (earlier_.groups[group].is_absent) {
            world.groups.leave_out(group);
        }
    }
    SavedPopulation saved = earlier_.population.save();
    for (NpcIndex npc = 0; npc < saved.parts.size(); ++npc) {
        uint32_t& group = saved.parts[npc].group;
        group = groups_[npc] != Groups::absent
                    ? groups_[npc]
                    : world.groups.group_for(earlier_.groups[group].outfit.value_or(Outfit()));
    }
    return saved;
}

// Those who come take no index of those who go, whose minds are yet to be passed over.
void Revision::revise_bodies(World& world) {
    Roster& roster = world.state.scene.roster;
    for (const NpcIndex npc : removed_) {
        if (roster[npc].alive) {
            roster.kill(npc);
        }
    }
    for (NpcIndex npc = 0; is_read_anew_ && npc < groups_.size(); ++npc) {
        if (roster[npc].present && !std::ranges::binary_search(removed_, npc)) {
            revise_body(world, npc);
        }
    }
    for (const Member& member : added_) {
        add(world, member);
    }
    for (const NpcIndex npc : removed_) {
        roster.forget_mention(roster.name(npc));
        world.state.poses.forget(npc);
        world.population.remove(npc);
    }
}

void Revision::add(World& world, const Member& member) {
    Scene& scene = world.state.scene;
    const GroupDefinition& group = world.content.scenario.groups[member.group];
    if (scene.roster.find_named(member.name) != nobody) {
        throw InputError(group.source,
                         fmt::format(R"(the game has already added an NPC named "{}")", member.name));
    }
    if (index_in(scene.roster.next_handle()) >= most_npcs) {
        throw InputError(group.source, fmt::format("a world holds at most {} NPCs", most_npcs));
    }
    const NpcIndex npc = world.population.make_body(
        member.name, member.group, place_latecomer(scene, world.ground->movers, group, member.number));
    scene.roster.forget_mention(member.name);
    scene.events.add(EBT_EVENT_SPAWN, scene.roster[npc]);
    afresh_.insert(npc);
}

void Revision::revise_body(World& world, NpcIndex npc) {
    Scene& scene = world.state.scene;
    const Body& body = scene.roster[npc];
    const GroupDefinition& before = earlier_.population.group_of(npc);
    const GroupDefinition& now = world.population.group_of(npc);
    if (body.side == earlier_.population.side_of(before) && body.side != world.population.side_of(now)) {
        scene.roster.change_side(npc, world.population.side_of(now));
    }
    if (!body.alive || before.position != body.cell) {
        return;
    }
    if (body.heading == as_heading(before.heading)) {
        scene.roster.face(npc, as_heading(now.heading));
    }
    // A behaviour may have noted where it began.
    if (now.position && now.position != before.position) {
        const Cell cell = place_latecomer(scene, world.ground->movers, now, 0);
        world.state.poses.put(npc, point_at(scene.terrain, cell), body.heading);
        afresh_.insert(npc);
    }
}

// Tasks stay as they are, done or under way, up to the first that differs.
void Revision::revise_tasks(World& world) const {
    const Roster& roster = world.state.scene.roster;
    const auto task_of = [](const std::shared_ptr<const Task>& task) -> const Task& { return *task; };
    for (NpcIndex npc = 0; is_read_anew_ && npc < roster.size(); ++npc) {
        if (!roster[npc].alive) {
            continue;
        }
        const bool is_added = npc >= groups_.size() || !earlier_.state.scene.roster[npc].present;
        std::span<const std::shared_ptr<const Task>> before;
        if (!is_added) {
            before = earlier_.groups[earlier_.population.group_index_of(npc)].tasks;
        }
        const std::vector<std::shared_ptr<const Task>>& now =
            world.groups[world.population.group_index_of(npc)].tasks;
        const auto same =
            static_cast<size_t>(std::ranges::mismatch(before, now, {}, task_of, task_of).in1 - before.begin());
        for (const std::shared_ptr<const Task>& task : before.subspan(same)) {
            world.state.tasks.cancel(npc, *task);
        }
        world.population.give_tasks(npc, same);
    }
}

} // namespace ebertan::core
