#pragma once

#include "level.hpp"

#include <map>

namespace ebertan::bench {

// Plays a game that is hard on paths. All its guards are sent on long trips at once. Gates shut and open, cells
// are edited in bursts, 30 guards head into a yard whose gate a player blocks, some head for the pen, and waves
// of guards take the place of others. Meanwhile a few couriers keep asking for short trips.
class Troubles {
public:
    Troubles(const Level& level, World& world, uint32_t guards);

    // Before and after each tick.
    void stir();
    void observe();

    // The ticks from asking until it has a path or is refused one, or until now.
    [[nodiscard]] std::vector<uint32_t> waits(bool of_short_trips) const;

private:
    struct Asked {
        uint32_t tick;
        bool is_short;
    };

    void send_far(ebt_npc npc);
    void notice_halts();
    void replace_some();
    void swing_gates();
    void set_wall(ebt_cell cell, bool stands);

    const Level& level_;
    World& world_;
    Dice dice_;
    std::vector<ebt_npc> travellers_;
    std::vector<ebt_npc> couriers_;
    std::vector<ebt_npc> hopefuls_; // who are sent to the pen
    std::vector<ebt_cell> shut_;
    std::map<ebt_npc, Asked> waiting_;
    std::vector<std::pair<Asked, uint32_t>> waited_;
};

} // namespace ebertan::bench
