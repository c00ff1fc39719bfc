#pragma once

#include "walking/steering.hpp"

#include <mutex>

namespace ebertan::core {

// What an NPC's way between two places costs, in cells of plain ground. It counts links as walkers do.
class Ways {
public:
    struct Price {
        float cost = 0;       // `unlimited` if there is no way
        bool is_known = true; // or else it is the least that it could be
        uint64_t work = 0;    // nodes
    };

    Ways(const Scene& scene, const Walkers& walkers, Movers& movers, const ScenarioDefinition& scenario)
        : scene_(scene), walkers_(walkers), movers_(movers),
          algorithm_(scenario.navigation.algorithm_for_npcs()), are_the_games_(scenario.game.routes) {}

    [[nodiscard]] bool are_the_games() const { return are_the_games_; }
    [[nodiscard]] bool go_by_the_map() const { return !are_the_games_ && scene_.space.has_map(); }

    // Its cell; or one beside that, if its body has been pushed to where it cannot stand.
    [[nodiscard]] Cell footing_of(NpcIndex npc) const;

    // No way from that cell costs less if it takes a link.
    [[nodiscard]] Price least_by_links(NpcIndex npc, Cell from) const;

    // These two need no search. The first leaves links out, and the second costs 0 or `unlimited`.
    [[nodiscard]] float least(NpcIndex npc, const Place& from, const Place& to) const;
    [[nodiscard]] Price reach(NpcIndex npc, Cell from, Cell to) const;

    // Any thread may ask. It changes nothing that anyone does.
    [[nodiscard]] Price search(NpcIndex npc, const Place& from, const Place& to, uint32_t most_work) const;

private:
    [[nodiscard]] float speed_of(NpcIndex npc) const { return scene_.roster.character(npc).run_speed; }
    void add_walk(Pathfinder& paths, const Trip& trip, Price& price) const;

    const Scene& scene_;
    const Walkers& walkers_;
    Movers& movers_;
    PathAlgorithm algorithm_;
    bool are_the_games_;
    mutable std::mutex searching_; // a mover has one set of nodes
    mutable Steps steps_;
};

} // namespace ebertan::core
