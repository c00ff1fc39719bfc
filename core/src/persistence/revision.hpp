#pragma once

#include "simulation/world.hpp"

#include <set>

namespace ebertan::core {

// What an edit of the scenario does to the NPCs of a running world. They go by name, and what play has changed
// stays: one that the game has removed does not come back, and one that has walked off is not fetched.
class Revision {
public:
    // `is_read_anew` is false if the scenario is the earlier one's own.
    Revision(const World& earlier, const ScenarioDefinition& scenario, bool is_read_anew);

    [[nodiscard]] bool keeps_the_npcs() const { return added_.empty() && removed_.empty(); }

    // Those that must be made again, as an NPC of theirs has other parameters or actions.
    [[nodiscard]] std::unordered_set<const Behaviour*>
    outdated_behaviours(const ScenarioDefinition& scenario) const;

    // The steps, in their order.

    // The earlier population, in the groups of the new world, which has these outfits.
    SavedPopulation regrouped(World& world, const std::set<Outfit>& outfits) const;
    // Once it has the earlier bodies. Throws InputError.
    void revise_bodies(World& world);
    // Once its groups are set up.
    void revise_tasks(World& world) const;
    // Once it has the earlier story.
    void revise_goals(World& world) const;

    // Whether its behaviour is to begin afresh.
    [[nodiscard]] bool starts_afresh(NpcIndex npc) const { return afresh_.contains(npc); }

private:
    struct Member {
        std::string name;
        uint32_t group;
        uint32_t number; // within it, from 0
    };

    void add(World& world, const Member& member);
    void revise_body(World& world, NpcIndex npc);
    void revise_selectors(const World& world, SavedPopulation& saved) const;

    const World& earlier_;

    bool is_read_anew_;
    std::vector<uint32_t> groups_; // by NPC: its group in the new scenario, or `Groups::absent`
    std::vector<Member> added_;
    std::vector<NpcIndex> removed_;
    std::set<NpcIndex> afresh_;
    std::map<const GroupDefinition*, uint32_t> placed_; // how many of each have been moved
};

} // namespace ebertan::core
