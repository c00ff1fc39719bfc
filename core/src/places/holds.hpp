#pragma once

#include "minds/minds.hpp"

#include <set>

namespace ebertan::core {

// The places that NPCs have been given, so that nobody else is sent there.
class Holds {
public:
    Holds(const Scene& scene, const Minds& minds) : scene_(scene), minds_(minds) {}

    // In place of any that it has.
    void give(NpcIndex npc, Point position);
    void release(NpcIndex npc);

    // Lets go of one that has lapsed.
    std::optional<Point> place_held_by(NpcIndex npc);

    // Whether anyone holds a place less than `apart` cells from this one. Adds how many it has looked at.
    bool any_near(const Place& place, float apart, uint64_t& looked_at);

    auto state() { return std::tie(held_, by_cell_); }
    void transfer(Archive& archive);

private:
    struct Hold {
        Point position{};
        uint32_t since = 0; // a tick

        void transfer(Archive& archive) { archive(position, since); }
    };

    using Key = std::tuple<int32_t, int32_t, NpcIndex>; // a row, a column, and the holder

    [[nodiscard]] Key key_of(NpcIndex npc, const Hold& hold) const;
    [[nodiscard]] bool has_lapsed(NpcIndex npc, const Hold& hold) const;

    const Scene& scene_;
    const Minds& minds_;
    std::map<NpcIndex, Hold> held_;
    std::set<Key> by_cell_;
};

} // namespace ebertan::core
