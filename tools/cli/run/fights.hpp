#pragma once

#include "run/census.hpp"

#include <functional>

namespace ebertan::cli {

struct Fighter {
    ebt_npc npc;
    float health = 1; // the share of its hp that the last blow left it
    bool fled = false;
    bool died = false;
    ebt_npc killer = 0;
    std::string last_blow; // the action that hit it last; empty if the game reported the hit
};

struct Fight {
    uint32_t first_tick = 0;
    uint32_t last_tick = 0;
    ebt_cell cell{}; // of the last blow
    std::vector<Fighter> fighters;
};

// A state's name is its behaviour's own affair, but some are usual enough to put into words.
bool means_flight(std::string_view state);

// Gathers blows into fights: all who strike one another without a long pause are in the same one.
class Fights {
public:
    explicit Fights(const Census& census) : census_(&census) {}

    void follow(const ebt_event& event);

    // Ends and returns the fights that pass a test.
    std::vector<Fight> end(const std::function<bool(const Fight&)>& is_over);

private:
    std::vector<Fight>::iterator fight_of(ebt_npc npc);
    Fighter* find(ebt_npc npc);
    void follow_hit(const ebt_event& event);

    const Census* census_;
    std::vector<Fight> fights_;
};

} // namespace ebertan::cli
