// What a machine file says: each state's successors and actions, and the thresholds between the states.
#pragma once

#include <ebertan/plugin.hpp>

#include <bitset>

namespace basic_fsm {

// From the calmest to the most urgent.
enum class State : uint8_t { Stand, Go, Conflict, Defense, RunAway, Weakness };
inline constexpr std::array state_names{"Stand", "Go", "Conflict", "Defense", "RunAway", "Weakness"};

using StateSet = std::bitset<state_names.size()>;
using Ticks = uint32_t;

struct StateRules {
    StateSet successors;
    std::vector<ebt_action> actions;
    bool all_actions = false;
    float damage = 1;
    float healing = 1;
    float caution = 1; // multiplies the fear of an NPC in this state
    Ticks hold = 0;    // before it gives way to a calmer state
};

struct Thresholds {
    float hurt = 0; // shares of the maximum hp
    float nearly_dead = 0;
    float exhausted = 0; // shares of the maximum energy
    float tired = 0;
    float rested = 0;
    float mobbed = 0;      // attackers for each friend
    float level_worth = 0; // what a level adds to a fighter's strength, as a share
    float closeness = 0;   // a share of the attack range
    float hurry = 0;       // seconds left on the task
    Ticks review = 0;
    Ticks remember = 0;
    Ticks patience = 0;
    Ticks strafe = 0;
};

class Machine {
public:
    // Reads the file that the parameter `machine` names. A fault in it fails the load.
    Machine(ebertan::Setup setup, ebertan::Parameters parameters);

    [[nodiscard]] const StateRules& rules(State state) const { return rules_[static_cast<size_t>(state)]; }
    [[nodiscard]] bool allows(State from, State to) const {
        return from == to || rules(from).successors[static_cast<size_t>(to)];
    }

    Thresholds thresholds;
    ebt_variable energy;
    ebt_variable level;
    ebt_variable live;
    ebt_variable kill;

private:
    std::array<StateRules, state_names.size()> rules_;
};

} // namespace basic_fsm
