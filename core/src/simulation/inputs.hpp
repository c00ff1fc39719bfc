// Everything that a game can do to a world between ticks, as values, so that it can be recorded.
#pragma once

#include "definitions/deeds.hpp"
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
    void transfer(auto& archive) { archive(npc, position, heading); }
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

struct SetGameMoves {
    ebt_npc npc = 0;
    bool game_moves = false;

    void transfer(auto& archive) { archive(npc, game_moves); }
};

// The game's own array, which is not copied; or one that has been read.
struct Bodies {
    const ebt_body* first = nullptr;
    uint32_t count = 0;
    uint32_t stride = sizeof(ebt_body);
    std::vector<ebt_body> read = {};

    void transfer(Archive& archive);
};

struct Routes {
    std::vector<std::pair<uint32_t, std::vector<Point>>> by_request;

    void transfer(auto& archive) { archive(by_request); }
};

struct Hurt {
    ebt_npc victim = 0;
    ebt_npc attacker = 0;
    float amount = 0;

    void transfer(auto& archive) { archive(victim, attacker, amount); }
};

struct Heal {
    ebt_npc npc = 0;
    float amount = 0;

    void transfer(auto& archive) { archive(npc, amount); }
};

struct Revive {
    ebt_npc npc = 0;
    float hp = 0;

    void transfer(auto& archive) { archive(npc, hp); }
};

struct Interrupt {
    ebt_npc npc = 0;

    void transfer(auto& archive) { archive(npc); }
};

struct AddObject {
    std::string name;
    std::string tags;
    uint32_t slots = 0;
    Cell cell{};
    std::optional<Point> position;
    float radius = 0;

    void transfer(auto& archive) { archive(name, tags, slots, cell, position, radius); }
};

struct MoveObject {
    std::string name;
    Point position{};

    void transfer(auto& archive) { archive(name, position); }
};

struct RemoveObject {
    std::string name;

    void transfer(auto& archive) { archive(name); }
};

struct Claim {
    ebt_npc npc = 0;
    std::string object; // empty gives up what it holds

    void transfer(auto& archive) { archive(npc, object); }
};

struct SetSquad {
    ebt_npc npc = 0;
    std::string squad; // empty for none

    void transfer(auto& archive) { archive(npc, squad); }
};

// What is absent or 0 stays as it is.
struct ChangeSquad {
    std::string squad;
    std::optional<uint32_t> formation;
    float spacing = 0;
    std::optional<uint32_t> tokens;
    float token_seconds = 0;
    ebt_npc leader = 0;

    void transfer(auto& archive) { archive(squad, formation, spacing, tokens, token_seconds, leader); }
};

struct WriteBoard {
    std::string squad; // empty for the side's
    uint32_t side = 0;
    BoardWrite written;

    void transfer(auto& archive) { archive(squad, side, written); }
};

struct AskPlace {
    ebt_npc npc = 0;
    PlaceQuestion question;

    void transfer(auto& archive) { archive(npc, question); }
};

struct Strike {
    ebt_npc victim = 0;
    ebt_npc attacker = 0;
    std::string action;

    void transfer(auto& archive) { archive(victim, attacker, action); }
};

} // namespace input

// Recordings store the index, so new kinds go at the end.
using Input =
    std::variant<input::Remove, Newcomer, input::SetBehaviour, input::Suspend, input::Move, input::Cast,
                 input::Hit, input::GiveTask, input::CancelTasks, input::SetVariable, Message, Stimulus,
                 input::Raise, MapEdit, input::SetCost, input::PreparePaths, input::SetGameMoves, input::Bodies,
                 input::Routes, input::Hurt, input::Heal, input::Revive, input::Interrupt, input::AddObject,
                 input::MoveObject, input::RemoveObject, input::Claim, input::SetSquad, input::ChangeSquad,
                 input::WriteBoard, input::AskPlace, input::GiveStatus, input::ClearStatus, input::Strike>;

// Gives a newcomer's handle, or a cast's answer. Throws Nonsensical or InputError, and has then changed
// nothing.
uint32_t apply_input(World& world, Input& input);

void transfer_input(Archive& archive, Input& input);

// Each throws Nonsensical.
void require_map(const World& world);
const Action& action_named(const Combat& combat, NpcIndex npc, std::string_view name);
uint32_t mover_named(const World& world, std::string_view name);
TerrainKind kind_named(const World& world, std::string_view name);
PathAlgorithm algorithm_of(uint32_t algorithm);

} // namespace ebertan::core
