#include "persistence/revision.hpp"

#include "foundation/heading.hpp"
#include "simulation/placement.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Whether it stands where the earlier definition put it, and the later would not.
bool is_misplaced(Cell cell, const GroupDefinition& before, const GroupDefinition& now) {
    const auto holds = [cell](const GroupDefinition& group) {
        return group.position ? group.position == cell : !group.area || group.area->contains(cell);
    };
    return holds(before) && !holds(now);
}

bool asks_the_same(const ebt_goal& first, const ebt_goal& second) {
    return std::string_view(first.event) == second.event && first.npc == second.npc &&
           first.radius == second.radius && (first.npc != 0 || first.cell == second.cell);
}

} // namespace

Revision::Revision(const World& earlier, const ScenarioDefinition& scenario, bool is_read_anew)
    : earlier_(earlier), is_read_anew_(is_read_anew) {
    const Roster& roster = earlier.state.scene.roster;
    const std::vector<GroupDefinition>& listed = earlier.content.scenario.groups;
    std::unordered_set<std::string> earlier_names;
    std::unordered_map<std::string, uint32_t> groups_by_member;
    for (uint32_t group = 0; is_read_anew && group < listed.size(); ++group) {
        for (uint32_t number = 0; number < earlier.groups[group].members && !earlier.groups[group].is_absent;
             ++number) {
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
        const bool has_other_parameters = !role->is_chosen() && before.behaviour && now.behaviour &&
                                          now.behaviour->name == before.behaviour->name &&
                                          now.behaviour->parameters != before.behaviour->parameters;
        if (has_other_parameters || now.actions != before.actions) {
            outdated.insert(role->behaviour);
        }
    }
    return outdated;
}

// One who is gone, or is to go, needs some group until its index is given out again.
SavedPopulation Revision::regrouped(World& world, const std::set<Outfit>& outfits) const {
    if (!is_read_anew_) {
        world.groups.take_members_of(earlier_.groups);
    }
    SavedPopulation saved = earlier_.population.save();
    for (NpcIndex npc = 0; npc < saved.parts.size(); ++npc) {
        uint32_t& group = saved.parts[npc].group;
        const Outfit outfit = earlier_.groups[group].outfit.value_or(Outfit());
        group = groups_[npc] != Groups::absent
                    ? groups_[npc]
                    : world.groups.group_for(outfits.contains(outfit) ? outfit : Outfit());
    }
    revise_selectors(world, saved);
    return saved;
}

// A behaviour that the game chose follows the selector of the character, unless it had another.
void Revision::revise_selectors(const World& world, SavedPopulation& saved) const {
    std::map<std::pair<uint32_t, std::string>, uint32_t> revised; // by the earlier choice, and the selector
    for (NpcIndex npc = 0; npc < saved.parts.size(); ++npc) {
        uint32_t& choice = saved.parts[npc].choice;
        const std::string& before = earlier_.state.scene.roster.character(npc).selector;
        const std::string& now =
            world.content.scenario.characters[world.groups[saved.parts[npc].group].definition->character]
                .selector;
        if (choice == 0 || before == now || saved.choices[choice - 1].selector != before) {
            continue;
        }
        const auto next = static_cast<uint32_t>(saved.choices.size());
        const auto [entry, is_new] = revised.try_emplace({choice, now}, next + 1);
        if (is_new) {
            saved.choices.push_back(saved.choices[choice - 1]);
            saved.choices.back().selector = now;
            saved.named_npcs[next] = saved.named_npcs[choice - 1];
        }
        choice = entry->second;
    }
}

// Those who come take no index of those who go, whose minds are yet to be passed over.
void Revision::revise_bodies(World& world) {
    Roster& roster = world.state.scene.roster;
    for (const NpcIndex npc : removed_) {
        if (roster[npc].alive) {
            roster.kill(npc);
        }
    }
    std::vector<NpcIndex> waiting;
    for (NpcIndex npc = 0; is_read_anew_ && npc < groups_.size(); ++npc) {
        if (!roster[npc].present || std::ranges::binary_search(removed_, npc)) {
            continue;
        }
        revise_body(world, npc);
        if (!roster[npc].alive && earlier_.population.group_of(npc).respawn_seconds !=
                                      world.population.group_of(npc).respawn_seconds) {
            waiting.push_back(npc);
        }
    }
    world.population.bury_again(waiting);
    for (const Member& member : added_) {
        add(world, member);
    }
    for (const NpcIndex npc : removed_) {
        roster.forget_mention(roster.name(npc));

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
        member.name, member.group,
        place_latecomer(scene, world.ground->movers, group, member.number, scene.roster.next_handle()));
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
    if (!body.alive) {
        return;
    }
    if (before.position == body.cell && body.heading == as_heading(before.heading)) {
        scene.roster.face(npc, as_heading(now.heading));
    }
    // A behaviour may have noted where it began.
    if (is_misplaced(body.cell, before, now)) {
        const Cell cell = place_latecomer(scene, world.ground->movers, now, placed_[&now]++, body.handle);
        world.population.send_to(npc, cell);
        scene.events.add(EBT_EVENT_MOVE, body);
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
        std::vector<std::shared_ptr<const Task>> before;
        if (!is_added) {
            before = earlier_.groups.tasks_of(earlier_.population.group_index_of(npc));
        }
        const auto now = world.groups.tasks_of(world.population.group_index_of(npc));
        const auto same =
            static_cast<size_t>(std::ranges::mismatch(before, now, {}, task_of, task_of).in1 - before.begin());
        for (const std::shared_ptr<const Task>& task : std::span(before).subspan(same)) {
            world.state.tasks.cancel(npc, *task);
        }
        world.population.give_tasks(npc, same);
    }
}

// A hero whose goals have changed is given its tasks again, as if it had just come to its state.
void Revision::revise_goals(World& world) const {
    const Story& before = earlier_.state.story;
    Story& story = world.state.story;
    std::map<ebt_npc, const Story::Thread*> by_hero;
    for (const Story::Thread& thread : before.threads()) {
        by_hero[thread.hero] = &thread;
    }
    for (Story::Thread& thread : story.threads()) {
        const Story::Thread* was = by_hero[thread.hero];
        if (was == nullptr || story.has_ended() ||
            (before.state_at(was->state).ordered == story.state_at(thread.state).ordered &&
             std::ranges::equal(before.goals(*was), story.goals(thread), asks_the_same))) {
            continue;
        }
        thread.wants_tasks = true;
        if (const NpcIndex hero = world.state.scene.roster.find_living(thread.hero); hero != nobody) {
            world.state.tasks.cancel_all_but(hero,
                                             world.groups.tasks_of(world.population.group_index_of(hero)));
        }
    }
}

} // namespace ebertan::core
