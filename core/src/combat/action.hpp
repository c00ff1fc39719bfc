#pragma once

#include "definitions/character.hpp"
#include "foundation/name_table.hpp"
#include "roster/scene.hpp"

#include <memory>
#include <vector>

namespace ebertan::core {

struct Change {
    ebt_variable variable;
    float amount;
};

// An ActionDefinition with ids for its names, and ticks for its seconds.
struct Action {
    Action(const ActionDefinition& definition, NameTable& action_names, Scene& scene);

    [[nodiscard]] bool needs_target() const { return !on_target.empty(); }
    [[nodiscard]] bool is_attack() const;
    [[nodiscard]] bool affordable(const float* variables) const;

    ebt_action id;
    const Label* name;
    uint32_t set = 0; // the index of the one that it belongs to
    uint32_t ticks;
    float seconds;
    float range;
    float missile_speed; // cells a tick
    float success;
    float backfire;
    std::vector<Change> costs;
    std::vector<Change> on_caster;
    std::vector<Change> on_target;
    std::vector<Change> on_backfire;
    std::vector<StimulusDefinition> stimuli;
    bool is_the_games; // to resolve
};

// Some actions as plugins see them. A plugin may keep pointers into it, so it outlasts a reload with them.
struct ActionInfos {
    explicit ActionInfos(std::span<const Action> listed);
    ActionInfos(const ActionInfos&) = delete;
    ActionInfos& operator=(const ActionInfos&) = delete;

    std::vector<std::vector<ebt_effect>> effects;
    std::vector<ebt_action_info> actions;
};

// What one NPC can do. Two sets may give one name, and so one id, different meanings.
struct ActionSet {
    [[nodiscard]] const Action* find(ebt_action id) const;
    [[nodiscard]] std::vector<std::string> names() const;

    std::string file_name;
    std::vector<Action> actions;
    std::shared_ptr<const ActionInfos> infos; // of those
    float attack_range = 0;
};

} // namespace ebertan::core
