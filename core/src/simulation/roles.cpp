#include "simulation/roles.hpp"

#include <algorithm>
#include <unordered_map>

namespace ebertan::core {

// A name means who bears it now. Once nobody does, it still means whom the world already takes it for.
ebt_npc Roles::npc_named(const std::string& name) const {
    const Roster& roster = scene_.roster;
    if (const NpcIndex npc = roster.find_named(name); npc != nobody) {
        return roster[npc].handle;
    }
    for (const Mind& mind : minds_.all()) {
        if (mind.role != nullptr && mind.role->settings->npcs.contains(name)) {
            return mind.role->settings->npcs.at(name);
        }
    }
    return roster.mentioned_as(name);
}

const Role* Roles::chosen(BehaviourChoice choice, const CharacterDefinition& character) {
    if (choice.name.empty()) {
        return nullptr;
    }
    if (choice.selector.empty()) {
        choice.selector = character.selector;
    }
    Diagnostics diagnostics;
    const Role* role = repertoire_.role_for(
        choice, groups_.surroundings([this](const std::string& name) { return npc_named(name); }), diagnostics);
    diagnostics.conclude(log_);
    return role;
}

std::vector<const Role*> Roles::chosen(const SavedPopulation& saved, Diagnostics& diagnostics) {
    std::vector<const Role*> roles(saved.choices.size());
    for (NpcIndex npc = 0; npc < saved.parts.size(); ++npc) {
        const uint32_t index = saved.parts[npc].choice - 1;
        if (index >= roles.size() || roles[index] != nullptr || saved.choices[index].name.empty() ||
            !scene_.roster[npc].present) {
            continue;
        }
        const auto as_saved = [&](const std::string& name) {
            const auto named = saved.named_npcs.find(index);
            return named != saved.named_npcs.end() && named->second.contains(name)
                       ? named->second.at(name)
                       : scene_.roster.mention(name).value_or(0);
        };
        roles[index] = repertoire_.role_for(saved.choices[index], groups_.surroundings(as_saved), diagnostics);
        stop_if_flooded(diagnostics);
    }
    return roles;
}

// Each NPC keeps its state and its memory, and senses other parameters from its next think.
void Roles::follow_names() {
    const Roster& roster = scene_.roster;
    std::unordered_map<const Role*, const Role*> successors;
    size_t replaced = 0;
    for (NpcIndex npc = 0; npc < minds_.all().size(); ++npc) {
        const Role*& role = minds_[npc].role;
        if (role == nullptr || role->settings->npcs.empty()) {
            continue;
        }
        const Behaviour::Surroundings now = groups_.surroundings([&](const std::string& name) {
            const NpcIndex bearer = roster.find_named(name);
            return bearer != nobody ? roster[bearer].handle : role->settings->npcs.at(name);
        });
        try {
            if (!successors.contains(role) && !now.agree_with(*role->settings)) {
                Diagnostics diagnostics;
                const Role* successor = repertoire_.role_like(*role, now, diagnostics);
                diagnostics.conclude(log_);
                successors[role] = successor;
                ++replaced;
            }
            role = successors.try_emplace(role, role).first->second;
            scene_.roster.wake(npc);
        } catch (const InputError& error) {
            minds_.fault(npc, error.what());
        }
    }
    release_in_time(replaced);
}

// One that no behaviour drives is a player.
void Roles::note_who_drives(NpcIndex npc) {
    walkers_.set_gives_way(npc, minds_[npc].is_driven());
    detail_.set_player(npc, !minds_[npc].is_driven());
}

void Roles::introduce(NpcIndex npc, const Source& asker, Diagnostics& diagnostics) {
    note_who_drives(npc);
    Selector* selector = minds_[npc].role == nullptr ? nullptr : minds_[npc].role->selector;
    if (selector == nullptr || selector->instance.descriptor().add == nullptr) {
        return;
    }
    const ebt_selector& described = selector->instance.descriptor();
    const ebt_fighter fighter = combat_.fighter(npc);
    setup_.run(described.name, asker, selector->footprint, diagnostics, [&] {
        return guarded_call("add", [&] {
            return described.add(selector->instance.get(), &fighter, scene_.roster.variables.maxima(npc));
        });
    });
}

// The NPC is in the world by now, so a selector that cannot take it on faults it.
void Roles::give(NpcIndex npc, const Role* role, const Source& asker) {
    if (role != nullptr) {
        minds_.assign(npc, *role);
    }
    Diagnostics diagnostics;
    introduce(npc, asker, diagnostics);
    try {
        diagnostics.conclude(log_);
    } catch (const InputError& error) {
        minds_.fault(npc, error.what());
    }
    if (scene_.roster[npc].alive) {
        minds_.start({&npc, 1});
    }
}

void Roles::take_away(NpcIndex npc) {
    losses_ += minds_[npc].role != nullptr && minds_[npc].role->choice ? 1 : 0;
    minds_.unassign(npc);
}

void Roles::suspend(NpcIndex npc, bool suspended) {
    minds_[npc].suspended = suspended;
    if (suspended) {
        walkers_.stand(npc);
    }
    note_who_drives(npc);
}

void Roles::release_in_time(size_t lost) {
    constexpr size_t roles_for_a_loss = 16;
    constexpr size_t npcs_for_a_loss = 256;
    losses_ += lost;
    if (losses_ > repertoire_.chosen_role_count() / roles_for_a_loss + minds_.all().size() / npcs_for_a_loss) {
        release_unused();
    }
}

void Roles::release_unused() {
    std::unordered_set<const Role*> in_use;
    for (const Mind& mind : minds_.all()) {
        if (mind.role != nullptr && mind.role->choice) {
            in_use.insert(mind.role);
        }
    }
    repertoire_.keep_only(in_use);
    losses_ = 0;
}

void Roles::hold_all(std::vector<std::shared_ptr<const BehaviourChoice>>& held) const {
    held.clear();
    for (const Mind& mind : repertoire_.chosen_role_count() == 0 ? std::span<const Mind>() : minds_.all()) {
        if (mind.role != nullptr && mind.role->choice && (held.empty() || held.back() != mind.role->choice)) {
            held.push_back(mind.role->choice);
        }
    }
}

} // namespace ebertan::core
