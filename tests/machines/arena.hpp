// A stage for the shipped machines, with puppets to put them in the situations that a test needs.
#pragma once

#include "support/stage.hpp"

namespace ebertan::test {

constexpr uint32_t seconds(uint32_t count) {
    return count * 30;
}

using Names = std::vector<std::string>;

// The characters Weakling (100 hp), Equal (1,000), Snail (a slow Equal) and Giant (100,000) are of side 1, have
// no levels, and regain nothing but energy.
class Arena : public Stage {
public:
    Arena();

    [[nodiscard]] Names states_entered(const std::string& name) const;
    [[nodiscard]] Names casts(const std::string& name) const;
    [[nodiscard]] bool alive(const std::string& name) const { return npc(name).alive != 0; }
    [[nodiscard]] float distance_to(const std::string& name, ebt_cell cell) const;

    bool run_until_state(const std::string& name, const std::string& state, uint32_t most_ticks);

    // Writes a character of side 1. `more` is further children of its <NPC>.
    void write_character(const std::string& name, const std::string& attributes, const std::string& more = "");

    // Writes `actions/Blow.xml`, whose one action, Blow, takes this much of a variable at once and for sure.
    void write_blow(float amount, const std::string& variable = "hp");
};

std::string task_xml(ebt_cell place, uint32_t time_limit = 0);

// BasicFSM with the Spells. It thinks on every second tick, so the puppets have taken aim by its first think.
std::string rival_xml(const std::string& name, ebt_cell cell, const std::string& character,
                      const std::string& more = "", const std::string& start = "Stand");

// A puppet of side 9. It aims at `victim` if there is one, walks any task in `more`, and casts Blow once if
// `more` gives it that action.
std::string puppet_xml(const std::string& name, ebt_cell cell, const std::string& character,
                       const std::string& victim = "", const std::string& more = "");

inline const std::string with_blow = "<Actions>Blow</Actions>";

// Giants who stand six cells west of (32, 32) and aim at `victim`.
std::string attackers_xml(int count, const std::string& victim);

// A puppet of side 1 near (32, 32) who casts Blow on `victim`. Unless rewritten, that takes all its energy.
std::string drainer_xml(const std::string& victim);

std::string shipped_machine();

} // namespace ebertan::test
