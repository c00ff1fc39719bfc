#pragma once

#include "assembly/content.hpp"
#include "assembly/functions.hpp"
#include "assembly/role.hpp"

#include <set>
#include <unordered_set>

namespace ebertan::core {

// Turns what a scenario or a game says of behaviours, selectors, hooks and functions into running ones: finds
// them or has a loader make them, creates each once, and configures a behaviour for each role.
class Repertoire {
public:
    // What the world before a reload passes on. Each part is taken over if its files and library are the same.
    struct Bequest {
        const Repertoire* earlier = nullptr;
        bool npcs_are_the_same = true;
        std::unordered_set<const Behaviour*> withheld = {};
    };

    // Code that a mover or the story calls on.
    template <class Descriptor>
    struct Hooks {
        const Descriptor* descriptor = nullptr; // null if it cannot be had
        Footprint* footprint = nullptr;
        bool is_the_games = false;
    };

    Repertoire(const Content& content, Setup& setup) : content_(content), setup_(setup) {}
    Repertoire(const Repertoire&) = delete;
    Repertoire& operator=(const Repertoire&) = delete;

    // First of all. The bequest must last until `end_bequest`.
    void begin(Bequest bequest, Diagnostics& diagnostics);
    void end_bequest() { bequest_ = {}; }
    // Last of all, while the host still answers: a plugin may call on it as it is destroyed.
    void end();

    // Each gives null, with the reasons in `diagnostics`, if it cannot be had. A scenario's role lasts as long
    // as this object.
    const Role* role_for(const BehaviourDefinition& definition, const Behaviour::Surroundings& surroundings,
                         Diagnostics& diagnostics);
    const Role* role_for(const BehaviourChoice& choice, const Behaviour::Surroundings& surroundings,
                         Diagnostics& diagnostics);
    // The same role, with the NPCs that its parameters name in these surroundings.
    const Role* role_like(const Role& role, const Behaviour::Surroundings& surroundings,
                          Diagnostics& diagnostics);
    std::optional<uint32_t> behaviour_asked_as(const std::string& name, Diagnostics& diagnostics);

    Hooks<ebt_mover_hooks> hooks_for(const MoverDefinition& mover, Diagnostics& diagnostics);
    Hooks<ebt_task_script> task_script_for(const HooksDefinition& definition, Diagnostics& diagnostics);

    // Whether movers' hooks would be the same in this content, which has the same movers.
    [[nodiscard]] bool has_the_hooks_of(const Content& later) const;

    // False if no parameter that the game has given names this NPC.
    [[nodiscard]] bool may_name(std::string_view npc) const { return named_npcs_.contains(npc); }

    [[nodiscard]] size_t chosen_role_count() const { return chosen_.size(); }
    // Lets go of the roles that a game chose and that are not among these, and of settings that no role has.
    void keep_only(const std::unordered_set<const Role*>& in_use);

    [[nodiscard]] const Functions& functions() const { return *functions_; }
    // In the order of their first use.
    [[nodiscard]] const std::vector<std::shared_ptr<Behaviour>>& behaviours() const { return behaviours_; }

private:
    using Making = std::pair<const void*, std::filesystem::path>; // a descriptor; or a loader, and a file

    struct LoadedHooks {
        Making making;
        Library library; // which keeps its code there
        std::unique_ptr<Script> script = nullptr;
        Footprint footprint = {};
    };

    bool takes_over(const Footprint& footprint);

    template <class Descriptor>
    Hooks<Descriptor> hooks_for(std::vector<Descriptor> Offers::* kind, std::string_view noun,
                                const std::string& user, const HooksDefinition& definition,
                                Diagnostics& diagnostics);
    std::shared_ptr<LoadedHooks> load_hooks(const std::string& user, const HooksDefinition& definition,
                                            LoadedHooks wanted, const Found<ebt_loader>& loader,
                                            Diagnostics& diagnostics);
    Selector* selector_for(const BehaviourDefinition& definition, Diagnostics& diagnostics);

    std::optional<uint32_t> behaviour_for(BehaviourDefinition definition, Diagnostics& diagnostics);
    [[nodiscard]] std::filesystem::path machine_file_of(const BehaviourDefinition& definition) const;
    std::shared_ptr<Behaviour> inherited_behaviour(const Making& making);
    std::shared_ptr<Behaviour> scripted(const HooksDefinition& definition, const Found<ebt_loader>& loader,
                                        Diagnostics& diagnostics);
    std::optional<Role> configure(uint32_t behaviour, const BehaviourDefinition& definition,
                                  const Behaviour::Surroundings& surroundings, Diagnostics& diagnostics);

    const Role* keep(Role role, const BehaviourChoice& choice);

    const Content& content_;
    Setup& setup_;
    Bequest bequest_;

    std::shared_ptr<Functions> functions_ = std::make_shared<Functions>();
    std::map<std::string, std::shared_ptr<LoadedHooks>> hooks_; // by who calls on them
    std::map<const ebt_selector*, std::shared_ptr<Selector>> selectors_;
    std::vector<std::shared_ptr<Behaviour>> behaviours_;

    // What has been asked for before, so that 100,000 <NPC> elements share the work. Unset where it failed.
    std::map<Making, std::optional<uint32_t>> made_;
    std::map<std::string, uint32_t> asked_;
    std::map<std::vector<std::string>, std::optional<Role>> listed_; // by all that the definition says
    // NOLINTNEXTLINE(modernize-use-transparent-functors): the wrappers must be converted to be compared
    std::multimap<std::reference_wrapper<const BehaviourChoice>, Role, std::less<BehaviourChoice>> chosen_;
    std::set<std::string, std::less<>> named_npcs_; // by those of `chosen_`
};

} // namespace ebertan::core
