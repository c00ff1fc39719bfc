#pragma once

#include "world/repertoire.hpp"

namespace ebertan::core {

// What one NPC is made of.
struct Part {
    static constexpr uint32_t own = UINT32_MAX;

    uint32_t group = 0;
    uint32_t choice = own; // a behaviour that the game chose, or else the group's own
};

// What NPCs are made of: the scenario's groups, and the outfits and behaviours that the game has asked for
// since. Each is read and set up once. What throws InputError leaves nothing that a game could notice.
class Casting {
public:
    struct Group {
        const GroupDefinition* definition;
        std::optional<Outfit> outfit = std::nullopt; // for one that the game asked for
        std::vector<std::shared_ptr<const Task>> tasks = {};
        const Role* role = nullptr;
        bool is_absent = false; // the scenario gained it after this world began
    };

    Casting(ScenarioDefinition& scenario, const Catalog& catalog, Host& host, Repertoire& repertoire);

    [[nodiscard]] const Group& group(uint32_t index) const { return groups_[index]; }

    // Once everyone exists, as a task or a parameter may name any NPC.
    void set_up(Diagnostics& diagnostics);

    // `trial` may refuse the group by throwing. It runs before the systems get what was newly read for it.
    using Trial = std::function<void(const GroupDefinition&)>;
    uint32_t group_for(const Outfit& outfit, const Trial& trial);
    uint32_t choice_for(BehaviourChoice choice, const GroupDefinition& group);

    // Null for a character that nothing drives.
    [[nodiscard]] const Role* role_of(Part part) const {
        return part.choice == Part::own ? groups_[part.group].role : choices_[part.choice].role;
    }

    // Reading makes the groups, and leaves the behaviours to `set_up`.
    void transfer(Archive& archive, std::vector<Part>& parts, const Swaps& substitutes);

private:
    static constexpr uint32_t absent = UINT32_MAX;

    struct Choice {
        BehaviourChoice named;
        const Role* role = nullptr;
    };

    GroupDefinition read(const Outfit& outfit, const Trial& trial);
    const Role* role_for(const BehaviourChoice& choice, Diagnostics& diagnostics);
    std::vector<uint32_t> transfer_groups(Archive& archive);

    ScenarioDefinition& scenario_;
    const Catalog& catalog_;
    Host& host_;
    Repertoire& repertoire_;
    std::deque<GroupDefinition> asked_for_;
    std::deque<Group> groups_;
    std::map<Outfit, uint32_t> groups_by_outfit_;
    std::vector<Choice> choices_;
    std::map<BehaviourChoice, uint32_t> choices_by_name_;
};

} // namespace ebertan::core
