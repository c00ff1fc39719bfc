// Everything that a game can do to a world between ticks, as values, so that it can be recorded.
#pragma once

#include "simulation/world.hpp"

#include <variant>

namespace ebertan::core {
namespace input {

struct Remove {
    ebt_npc npc = 0;
    void transfer(auto& archive) { archive(npc); }
};

struct SetBehaviour {
    ebt_npc npc = 0;
    BehaviourChoice behaviour;
    void transfer(auto& archive) { archive(npc, behaviour); }
};

struct Suspend {
    ebt_npc npc = 0;
    bool suspended = false;
    void transfer(auto& archive) { archive(npc, suspended); }
};

struct Move {
    ebt_npc npc = 0;
    ebt_point position{};
    float heading = 0;
    void transfer(auto& archive) { archive(npc, position.x, position.y, position.z, heading); }
};

struct Cast {
    ebt_npc npc = 0;
    std::string action;
    ebt_npc target = 0;
    void transfer(auto& archive) { archive(npc, action, target); }
};

struct Hit {
    uint32_t missile = 0;
    ebt_npc npc = 0;
    void transfer(auto& archive) { archive(missile, npc); }
};

struct GiveTask {
    ebt_npc npc = 0;
    std::shared_ptr<const Task> task;
    uint32_t how = 0;
    void transfer(auto& archive) {
        archive(npc, how);
        transfer_task(archive, task);
    }
};

struct CancelTasks {
    ebt_npc npc = 0;
    void transfer(auto& archive) { archive(npc); }
};

struct SetVariable {
    ebt_npc npc = 0;
    std::string name;
    float value = 0;
    void transfer(auto& archive) { archive(npc, name, value); }
};

struct Raise {
    std::string object;
    std::string event;
    ebt_npc npc = 0;
    void transfer(auto& archive) { archive(object, event, npc); }
};

struct SetCost {
    std::string mover; // empty for that of NPCs which have none
    std::string kind;
    float cost = 0;
    void transfer(auto& archive) { archive(mover, kind, cost); }
};

struct PreparePaths {
    std::string mover;
    uint32_t algorithm = 0;
    void transfer(auto& archive) { archive(mover, algorithm); }
};

} // namespace input

// Recordings store the index, so new kinds go at the end.
using Input = std::variant<input::Remove, Newcomer, input::SetBehaviour, input::Suspend, input::Move,
                           input::Cast, input::Hit, input::GiveTask, input::CancelTasks, input::SetVariable,
                           Message, Stimulus, input::Raise, MapEdit, input::SetCost, input::PreparePaths>;

// Gives a newcomer's handle, or a cast's answer. Throws Nonsensical or InputError, and has then changed
// nothing.
uint32_t apply_input(World& world, Input& input);

void transfer_input(Archive& archive, Input& input);

// Each throws Nonsensical.
uint32_t mover_named(const World& world, std::string_view name);
TerrainKind kind_named(const World& world, std::string_view name);
PathAlgorithm algorithm_of(uint32_t algorithm);

} // namespace ebertan::core
