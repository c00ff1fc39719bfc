#pragma once

#include "definitions/character.hpp"
#include "foundation/name_table.hpp"
#include "roster/scene.hpp"

#include <map>
#include <memory>
#include <vector>

namespace ebertan::core {

struct Change {
    ebt_variable variable;
    float amount;
};

// What a status does. Its bearers share it, and keep it as it was through a reload.
struct Status {
    [[nodiscard]] bool is_harmful() const;

    std::string name;
    uint32_t blocks = 0; // EBT_BLOCKS_*
    std::vector<Change> changes;
};

// A status, and for how long it is given.
struct Dose {
    std::shared_ptr<const Status> status;
    float seconds = 0; // FLT_MAX is until it is cleared
};

using DosesByName = std::map<std::string, Dose, std::less<>>;

Dose dose_of(const StatusDefinition& definition, Variables& variables);

[[nodiscard]] float amount_of(std::span<const Change> changes, ebt_variable variable);

// An ActionDefinition with ids for its names, and ticks for its seconds.
struct Action {
    // `meanings` are for the statuses that it only names.
    Action(const ActionDefinition& definition, NameTable& action_names, Scene& scene,
           const DosesByName& meanings);

    [[nodiscard]] bool has_area() const { return area.radius > 0; }
    [[nodiscard]] bool touches_others() const { return !on_target.empty() || !target_doses.empty(); }

    // An area that spares enemies can do without.
    [[nodiscard]] bool needs_target() const {
        return has_area() ? (area.hits & EBT_HITS_ENEMIES) != 0 : touches_others();
    }

    // Whether its changes to variables are all there is to weigh.
    [[nodiscard]] bool is_plain() const {
        return !has_area() && !is_interruptible && caster_doses.empty() && target_doses.empty();
    }

    [[nodiscard]] bool is_attack() const;
    [[nodiscard]] bool hinders() const; // its target, by a status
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
    bool is_interruptible;
    float cooldown; // seconds
    AreaDefinition area;
    std::vector<Dose> caster_doses;
    std::vector<Dose> target_doses;
};

// Some actions as plugins see them. A plugin may keep pointers into it, so it outlasts a reload with them.
struct ActionInfos {
    explicit ActionInfos(std::span<const Action> listed);
    ActionInfos(const ActionInfos&) = delete;
    ActionInfos& operator=(const ActionInfos&) = delete;

    std::vector<std::vector<ebt_effect>> effects;
    std::vector<ebt_action_info> actions;
};

// The attack that does the most damage over time, in listed hp. All is 0 if there is none.
struct MainAttack {
    float a_second = 0;
    float damage = 0;
    float seconds = 0; // at least a tick
    float success = 0;
};

// What one NPC can do. Two sets may give one name, and so one id, different meanings.
struct ActionSet {
    [[nodiscard]] const Action* find(ebt_action id) const;
    [[nodiscard]] std::vector<std::string> names() const;

    std::string file_name;
    std::vector<Action> actions;
    std::vector<ebt_action> ids{0};           // of none, and then of those
    std::shared_ptr<const ActionInfos> infos; // of those
    float attack_range = 0;
    MainAttack main_attack;
    DosesByName statuses; // its file's, and its actions'
};

} // namespace ebertan::core
