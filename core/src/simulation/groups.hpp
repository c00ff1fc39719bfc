#pragma once

#include "assembly/repertoire.hpp"
#include "combat/combat.hpp"
#include "ground/paths/movers.hpp"
#include "simulation/saved_population.hpp"

#include <deque>

namespace ebertan::core {

// What NPCs are made of: the scenario's groups, and then one for each outfit that the game has asked for.
class Groups {
public:
    static constexpr uint32_t absent = UINT32_MAX;

    struct Group {
        const GroupDefinition* definition;
        std::optional<Outfit> outfit = std::nullopt;         // for one that the game asked for
        std::vector<std::shared_ptr<const Task>> tasks = {}; // as its definition's, but without their targets
        const Role* role = nullptr;
        uint32_t members =
            definition->count;  // as it had when they were made, which may have been before a save
        bool is_absent = false; // the scenario gained it after the save that this world was loaded from
    };

    Groups(Content& content, Scene& scene, Combat& combat, Movers& movers);

    [[nodiscard]] const Group& operator[](uint32_t index) const { return groups_[index]; }
    [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(groups_.size()); }
    // Null if its target has left the world.
    [[nodiscard]] std::shared_ptr<const Task> task_of(uint32_t group, size_t index) const;
    // Its tasks, but for those whose target has left the world.
    [[nodiscard]] std::vector<std::shared_ptr<const Task>> tasks_of(uint32_t group) const;
    // For the successor of a world with the same scenario.
    void take_members_of(const Groups& earlier);

    // `trial` may refuse the group by throwing. What throws leaves nothing that a game could notice.
    using Trial = std::function<void(const GroupDefinition&)>;
    uint32_t group_for(const Outfit& outfit, const Trial& trial = [](const GroupDefinition& /*group*/) {});

    // For an outfit that nobody has any more, and whose files may be gone.
    uint32_t group_for_the_departed(const Outfit& outfit);

    // Those that `group_for` has given in this run, in the order of their first use.
    [[nodiscard]] std::span<const uint32_t> outfitted() const { return outfitted_; }

    // Once everyone exists, as a task or a parameter may name any NPC.
    void set_up(Repertoire& repertoire, Diagnostics& diagnostics);

    // For the parameters of a role. `npc_named` gives 0 for a name that nobody has.
    [[nodiscard]] Behaviour::Surroundings
    surroundings(const std::function<ebt_npc(const std::string&)>& npc_named) const;

    auto state() { return std::tie(outfitted_); }

    // In the order of the scenario's, and then of `outfitted`.
    [[nodiscard]] SavedGroups save() const;
    // The scenario's go by name. Gives the index here of each that is saved, or `absent`.
    std::vector<uint32_t> load(const SavedGroups& saved, const SavedPopulation& population);

private:
    [[nodiscard]] uint32_t listed_as(const SavedGroups& saved, uint32_t index,
                                     const std::multimap<std::string_view, uint32_t>& by_name) const;

    Content& content_;
    Scene& scene_;
    Combat& combat_;
    Movers& movers_;
    std::deque<Group> groups_;
    std::map<Outfit, uint32_t> by_outfit_;
    std::vector<uint32_t> outfitted_;
};

} // namespace ebertan::core
