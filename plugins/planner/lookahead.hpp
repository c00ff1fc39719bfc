// Brings a real fight to the table. The first move is played out with the true numbers of both fighters, and
// the table rates what follows.
#pragma once

#include "duel_table.hpp"

namespace planner {

// A fighter as it is now.
struct Duellist {
    Style style;
    float hp;
    float mana;
    float might;        // multiplies the listed damage that it does to the other
    float disarmed = 0; // the seconds for which a status keeps it from attacking
};

class Lookahead {
public:
    Lookahead(const DuelTable& table, const Duellist& self, const Duellist& enemy);

    // The move's healing must be what the fighter would really gain. The forecast has what else it does.
    [[nodiscard]] float value_of(const Move& move, const ebt_forecast& forecast) const;

private:
    [[nodiscard]] float value_after(Situation situation, float to_others, float free_seconds) const;

    const DuelTable& table_;
    Duellist self_;
    Duellist enemy_;
    float own_hp_worth_ = 1; // in the table's hp, which is lost to blows like its own
};

} // namespace planner
