// A whole scenario, as plain data. Each default here is what a file that omits it means.
#pragma once

#include "definitions/character.hpp"
#include "definitions/game.hpp"
#include "definitions/known_names.hpp"
#include "definitions/map.hpp"
#include "definitions/squad.hpp"
#include "definitions/story.hpp"
#include "foundation/cell.hpp"

#include <map>
#include <optional>

namespace ebertan::core {

inline constexpr uint32_t most_npcs = 2'000'000;

struct TaskPlace {
    Source source;
    Cell cell{};
    float wait_seconds = 0;
    float within = 0;
    std::optional<float> heading = std::nullopt;
    std::optional<uint32_t> object = std::nullopt; // that it was given as; an index into the scenario's
    Spot spot = {};

    bool operator==(const TaskPlace&) const = default;
};

struct TaskDefinition {
    Source source;
    std::vector<TaskPlace> places; // at least one, unless it has a target
    bool ordered = true;
    bool loops = false;
    float seconds = 0; // 0 is no limit
    std::string kind;
    std::string target; // an NPC's name
    double value = 0;

    bool operator==(const TaskDefinition&) const = default;
};

// As written: only the behaviour knows the parameter's type.
struct ParameterText {
    Source source;
    std::string name;
    std::string text;

    bool operator==(const ParameterText&) const = default;
};

struct BehaviourDefinition {
    Source source;
    std::string name;             // as written in <FSM>, <Tree> or <Script>
    std::filesystem::path script; // the file or folder that it names; empty for <FSM>
    std::string engine;           // empty picks one by the file's extension
    std::string start;            // empty is the behaviour's first state
    uint32_t every = 1;           // thinks on every n-th tick
    std::vector<ParameterText> parameters;
    std::string selector; // empty is the rating selector
    Source selector_source;

    bool operator==(const BehaviourDefinition&) const = default;
};

// One <NPC>, or the many of a <Spawn>, which are named `name`1, `name`2 and so on.
struct GroupDefinition {
    Source source;
    std::string name;
    uint32_t count = 1;
    std::optional<Cell> position;    // set for an <NPC>, and only then
    std::optional<Area> area;        // of a <Spawn>; without one, the whole map
    Source place_source;             // of the position or the area; empty if that could not be read
    uint32_t character = 0;          // an index into the scenario's
    std::optional<uint32_t> actions; // likewise
    std::optional<uint32_t> side;    // in place of the character's
    uint32_t mover = 0;              // an index into the scenario's
    float heading = 0;
    std::optional<BehaviourDefinition> behaviour;
    std::vector<TaskDefinition> tasks;
    std::optional<float> respawn_seconds; // the dead come back: at the position, or on a free cell of the area
    Spot spot = {};                       // of the position; an area has at most a height
    std::string squad = {};
    Source squad_source = {};

    // Counted from 0.
    [[nodiscard]] std::string name_of_member(uint32_t member) const {
        return position ? name : name + std::to_string(member + 1);
    }
};

// The cause, for a group that has room for only so many.
inline std::string too_few_cells(const GroupDefinition& group, uint64_t free_cells) {
    return "there are only " + std::to_string(free_cells) + " free cells for the " +
           std::to_string(group.count) + " NPCs named " + group.name;
}

// What a game makes an NPC of, by name. Each may be empty.
struct Outfit {
    std::string character;
    std::string actions;
    std::string mover;

    auto operator<=>(const Outfit&) const = default;
    void transfer(auto& archive) { archive(character, actions, mover); }
};

// A behaviour as a game names it. With an empty name there is none.
struct BehaviourChoice {
    std::string name;
    std::string start;
    std::string selector;
    uint32_t every = 1;
    std::vector<std::pair<std::string, std::string>> parameters;

    [[nodiscard]] bool has_sound_interval() const { return every >= 1 && every <= UINT16_MAX; }

    auto operator<=>(const BehaviourChoice&) const = default;
    void transfer(auto& archive) { archive(name, start, selector, every, parameters); }
};

// The NPCs that some names in parameters were taken to mean.
using NamedNpcs = std::map<std::string, ebt_npc>;

// The names that have ids, in the order of those.
struct Vocabulary {
    std::vector<std::string> variables;
    std::vector<std::string> actions;

    void transfer(auto& archive) { archive(variables, actions); }
};

// Pairs of behaviours' names: whoever would have the first gets the second.
using Swaps = std::vector<std::pair<std::string, std::string>>;

enum class Relation : uint8_t { Enemy = 1, Ally = 2, Neutral = 4 };

struct SidesDefinition {
    uint32_t first = 0;
    uint32_t second = 0;
    Relation relation = Relation::Enemy;
};

// Damage is multiplied by (evenness + the attacker's level + power) ÷ (evenness + the victim's level +
// defense).
struct CombatDefinition {
    float evenness = 20; // above 0; the higher, the less a difference in strength matters
};

// The weights of the rating selector. A rating is a cost, in hp.
struct RatingDefinition {
    float wounds = 1.5F;  // of being nearly dead, in multiples of the chooser's maximum hp
    float survivor = 1;   // of the enemy still living, likewise
    float shortage = 600; // of having none left of a variable that actions cost
    float second = 5;     // of each second spent casting
};

// For NPCs farther than `beyond` cells from every player.
struct DetailDefinition {
    float beyond = 0;
    uint32_t think = 1;        // multiplies the ticks between thinks
    uint32_t look = 1;         // and between looks
    float awake_seconds = 3;   // of full detail, after a hit or a message
    bool anyone_wakes = false; // for that long; or else only a player or the game does
};

// What a script engine is to allow a script.
struct ScriptLimits {
    uint32_t work = 100'000;               // loop turns and calls in one think
    uint64_t memory = uint64_t{64} << 20U; // bytes for each lane

    bool operator==(const ScriptLimits&) const = default;
};

struct ScenarioDefinition {
    Source source;
    std::string title; // by default, the file's name without its extension
    uint64_t seed = 1;
    uint32_t tick_rate = 30; // 1 to 1,000
    float time_limit = 600;  // seconds
    MapDefinition map;
    std::vector<MoverDefinition> movers =
        std::vector<MoverDefinition>(1); // the first has no name, and goes wherever there is ground
    NavigationDefinition navigation;
    std::vector<CharacterDefinition> characters;
    std::vector<ActionSetDefinition> action_sets;
    std::vector<StatusDefinition> statuses; // its own, beside those of the action sets
    std::vector<GroupDefinition> groups;    // in the file's order; no two NPCs get one name
    std::vector<SidesDefinition> sides;
    std::vector<SquadDefinition> squads;
    std::vector<DetailDefinition> detail; // nearest first
    CombatDefinition combat;
    RatingDefinition rating;
    ScriptLimits scripts;
    std::string lasting_engine; // for the scripts of lasting actions; if empty, their extensions tell
    std::vector<ObjectDefinition> objects;
    StoryDefinition story;
    GameParts game;
    KnownNames known_names;

    // For a recording that was made by version 1 of the simulation, which knew neither heights nor smooth
    // motion, and in which being moved ended a walk.
    bool has_first_rules = false;
};

} // namespace ebertan::core
