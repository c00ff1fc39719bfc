// What a character is and can do, as plain data. Each default here is what a file that omits it means.
#pragma once

#include "foundation/diagnostics.hpp"
#include "foundation/hash.hpp"

#include <ebertan/plugin.h>

#include <cstdint>
#include <string>
#include <vector>

namespace ebertan::core {

enum class CharacterType : uint8_t { Villager = 1, Guard, Enemy, Boss, Beast };

// The variables to which the rules of combat and sight give a meaning. A character may lack any but hp.
namespace variable_names {
inline constexpr const char* hp = "hp";
inline constexpr const char* level = "level";
inline constexpr const char* power = "power";
inline constexpr const char* defense = "defense";
inline constexpr const char* live = "live";
inline constexpr const char* kill = "kill";
inline constexpr const char* torch = "torch";           // the radius of its light, in cells
inline constexpr const char* visibility = "visibility"; // scales the range at which it is seen
} // namespace variable_names

struct VariableDefinition {
    std::string name;
    float start = 0; // from 0 to `maximum`
    float maximum = 0;
    float regain = 0; // a second, always; negative drains
    float rest = 0;   // a second more, while the character rests
    bool is_public = true;
};

inline constexpr float highest_speed = 1000; // cells a second

struct SensesDefinition {
    float sight = 14;          // cells, 0 to 1,000
    float eye_height = 1.7F;   // world units above the ground
    float looks = 10;          // a second
    uint32_t listed = 8;       // 1 to 32
    float field_of_view = 360; // degrees
    bool has_own_eye_height = false;
    float notice_seconds = 0; // for an enemy at the edge of its sight; with 0 it notices at once
    float fade_seconds = 5;   // from fully aware to not at all
    float through_walls = 1;  // the share of its radius that a stimulus carries from behind one
};

struct AnimationDefinition {
    Source source;
    std::string state;
    Label name;
};

struct CharacterDefinition {
    Source source;
    std::string name;
    CharacterType type = CharacterType::Enemy;
    uint32_t side = 0;                         // 0 to 65,535
    std::vector<VariableDefinition> variables; // hp among them, with a maximum above 0
    float walk_speed = 2;                      // cells a second
    float run_speed = 3.75F;
    float turn_rate = 720; // degrees a second
    SensesDefinition senses;
    std::string mover; // as written, for the NPCs that name none; may be empty
    Source mover_source;
    std::string selector; // likewise
    Source selector_source;
    std::vector<AnimationDefinition> animations;
};

struct VariableChange {
    std::string variable;
    float amount = 0;

    bool operator==(const VariableChange&) const = default;
};

struct StimulusDefinition {
    std::string kind;
    float radius = 0;
    float value = 1;

    bool operator==(const StimulusDefinition&) const = default;
};

struct StatusDefinition {
    Source source;
    std::string name;
    float seconds = 0;                   // 0 is until it is cleared
    uint32_t blocks = 0;                 // EBT_BLOCKS_*
    std::vector<VariableChange> changes; // while it lasts
    bool is_on_caster = false;           // of the action that gives it

    // One in an action then means what its name does elsewhere.
    [[nodiscard]] bool is_bare() const { return blocks == 0 && changes.empty(); }

    bool operator==(const StatusDefinition&) const = default;
};

struct AreaDefinition {
    float radius = 0;  // cells; 0 is no area
    float cone = 0;    // degrees, from the caster; 0 is a circle around the target
    uint32_t hits = 0; // EBT_HITS_*

    bool operator==(const AreaDefinition&) const = default;
};

struct ActionDefinition {
    Source source;
    std::string name;
    float seconds = 0;       // from its start to its outcome; 0 is instant
    float range = 12;        // cells; only for an action with effects on a target
    float missile_speed = 0; // cells a second; with 0, the effects land at once
    float success = 1;       // what is left of 1 after this and `backfire` is the chance of a fizzle
    float backfire = 0;
    std::vector<VariableChange> costs;       // amounts of 0 or more, paid at the start
    std::vector<VariableChange> on_caster;   // when it works
    std::vector<VariableChange> on_target;   // likewise
    std::vector<VariableChange> on_backfire; // to the caster
    std::vector<StimulusDefinition> stimuli; // at the caster, when it works
    bool is_the_games = false;               // to resolve: `on_target` is only what behaviours expect of it
    float cooldown = 0;                      // seconds from one start to the next
    bool is_interruptible = false;           // by damage
    AreaDefinition area;
    std::vector<StatusDefinition> statuses; // when it works

    bool operator==(const ActionDefinition&) const = default;
};

inline constexpr size_t most_actions = 10'000; // in one set

struct ActionSetDefinition {
    Source source;
    std::vector<ActionDefinition> actions;
    std::vector<StatusDefinition> statuses; // those outside any action

    // Those, and then the actions'.
    void for_each_status(const auto& visit) const {
        for (const StatusDefinition& status : statuses) {
            visit(status);
        }
        for (const ActionDefinition& action : actions) {
            for (const StatusDefinition& status : action.statuses) {
                visit(status);
            }
        }
    }

    bool operator==(const ActionSetDefinition&) const = default;
};

} // namespace ebertan::core
